import { josa } from "es-hangul";

type Pair = Parameters<typeof josa.pick>[1];

/** Each particle's form after a final consonant, its form after a vowel, and es-hangul's name for the two. */
const PARTICLES: [closed: string, open: string, pair: Pair][] = [
  ["이", "가", "이/가"],
  ["을", "를", "을/를"],
  ["은", "는", "은/는"],
  ["과", "와", "와/과"],
  ["아", "야", "아/야"],
  ["으로", "로", "으로/로"],
  ["이에요", "예요", "이에요/예요"],
];

/** Writers put a pair in either order, as 이(가), (이)가 or 이/가. */
function spellings(spell: (first: string, second: string) => string): [string, Pair][] {
  return PARTICLES.flatMap(([closed, open, pair]) => [
    [spell(closed, open), pair],
    [spell(open, closed), pair],
  ]);
}

const CLEAR = new Map([...spellings((a, b) => `${a}(${b})`), ["(으)로", "으로/로"] as const]);
/** These can also be ordinary text, as in 길이/가격, so they count only at the end of a word. */
const AT_WORD_END = new Map([...spellings((a, b) => `${a}/${b}`), ...spellings((a, b) => `(${a})${b}`)]);

const anyOf = (pairs: Map<string, Pair>): string => [...pairs.keys()].join("|").replace(/[()]/g, "\\$&");
const PARTICLE = new RegExp(
  [
    anyOf(CLEAR),
    `(?<=\\S)(?:${anyOf(AT_WORD_END)})(?=(?:는|도|의|만|서|써|부터)?(?![가-힣]))`,
    // 이나, 이랑, 이라 and 이다 all gain their 이 after a final consonant: (이)랑, or 이랑/랑.
    "\\(이\\)",
    "(?<=\\S)이(나|랑|라|라고|라는|다|며|면)/(?=\\1)",
  ].join("|"),
  "g",
);
const DIGITS = "영일이삼사오육칠팔구";

/** A Hangul syllable that ends as `word` does when read aloud. */
function lastSound(word: string): string {
  const spoken = word.replace(/%$/, "트").replace(/[^\p{L}\p{N}]+$/u, "");
  const last = spoken.at(-1) ?? "";
  if (/[가-힣]/.test(last)) return last;
  if (/\d/.test(last)) return DIGITS.charAt(Number(last));
  if (/(l|le)$/i.test(spoken)) return "일";
  return /(m|n|ng|ck|[aeiou][pt])$/i.test(spoken) ? "인" : "이";
}

/** Turns each `이(가)` and its like into the form that fits the word before it. */
export function chooseParticles(sentence: string): string {
  if (!/[(/][가-힣]/.test(sentence)) return sentence;
  return sentence.replace(PARTICLE, (spelling: string, _ending: string | undefined, at: number) => {
    const sound = lastSound(sentence.slice(0, at));
    const pair = CLEAR.get(spelling) ?? AT_WORD_END.get(spelling);
    if (pair) return josa.pick(sound, pair);
    return josa.pick(sound, "이/가") === "이" ? "이" : "";
  });
}
