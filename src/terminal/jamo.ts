import { disassemble } from "es-hangul";

// The standard two-set Korean keyboard.
const JAMO = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
const KEYS = "qwertyuiopasdfghjklzxcvbnmqwertop";

/** The keys that were pressed to give this one: with a Korean input method on, `가` was r then k. */
export function keysBehind(key: string): string[] {
  if (!/^[ㄱ-ㅣ가-힣]$/.test(key)) return [key.toLowerCase()];
  return [...disassemble(key)].map((jamo) => KEYS[JAMO.indexOf(jamo)] ?? jamo);
}
