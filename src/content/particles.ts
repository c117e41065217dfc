import { josa } from "es-hangul";

type Pair = Parameters<typeof josa.pick>[1];

/** How writers spell a particle that depends on the word before it, in either order. */
const PAIRS: Record<string, Pair> = {
  "이(가)": "이/가",
  "가(이)": "이/가",
  "을(를)": "을/를",
  "를(을)": "을/를",
  "은(는)": "은/는",
  "는(은)": "은/는",
  "과(와)": "와/과",
  "와(과)": "와/과",
  "아(야)": "아/야",
  "(으)로": "으로/로",
  "으로(로)": "으로/로",
  "이에요(예요)": "이에요/예요",
};

const escaped = Object.keys(PAIRS).map((spelling) => spelling.replace(/[()]/g, "\\$&"));
// "(이)" covers 이나, 이랑, 이라 and 이다, which all gain 이 after a final consonant.
const PARTICLE = new RegExp(`${escaped.join("|")}|\\(이\\)`, "g");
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
  if (!sentence.includes("(")) return sentence;
  return sentence.replace(PARTICLE, (spelling: string, at: number) => {
    const sound = lastSound(sentence.slice(0, at));
    const pair = PAIRS[spelling];
    if (pair) return josa.pick(sound, pair);
    return josa.pick(sound, "이/가") === "이" ? "이" : "";
  });
}
