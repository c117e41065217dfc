import { disassemble } from "es-hangul";

/** The characters of other alphabets' standard layouts, and the US keys that they are on. */
const LAYOUTS: [characters: string, keys: string][] = [
  // Korean (two-set)
  ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ", "qwertyuiopasdfghjklzxcvbnmqwertop"],
  // Russian, and the letters that Ukrainian and Belarusian add
  ["йцукенгшщзхъфывапролджэячсмитьбюїієґў", "qwertyuiop[]asdfghjkl;'zxcvbnm,.]s'\\o"],
  // Greek
  ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
  // Hebrew
  ["קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."],
  // Arabic
  ["ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ", "qwertyuiop[]asdfghjkl;'zxcvbnm,./"],
];

const KEY_OF = new Map(
  LAYOUTS.flatMap(([characters, keys]) => [...characters].map((character, at) => [character, keys[at]])),
);

/** The US keys that were pressed to give this one: `й` was q, and with a Korean input method `가` was r then k. */
export function keysBehind(key: string): string[] {
  const parts = /^[ㄱ-ㅣ가-힣]$/.test(key) ? [...disassemble(key)] : [key.toLowerCase()];
  return parts.map((part) => KEY_OF.get(part) ?? part);
}
