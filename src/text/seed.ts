import type { Translator } from "../content/translator.js";
import { clip } from "../terminal/text.js";

/** In cells. A drawn seed and a day's seed always fit; a typed one may be a sentence. */
const LONGEST = 18;

export function seedNote(t: Translator, seed: string): string {
  return t("common.seed", { seed: clip(seed, LONGEST) });
}
