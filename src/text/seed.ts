import type { Translator } from "../content/translator.js";
import { clip } from "../terminal/text.js";
import type { Spans } from "./spans.js";
import { gold, prose } from "./spans.js";
import { THEME } from "./theme.js";

/** In cells. A drawn seed and a day's seed always fit; a typed one may be a sentence. */
const LONGEST = 18;

export function seedNote(t: Translator, seed: string): string {
  return t("common.seed", { seed: clip(seed, LONGEST) });
}

/** A share code under its heading, broken wherever the width ends. */
export function shareLines(t: Translator, code: string, width: number): Spans[] {
  const rows = Array.from({ length: Math.ceil(code.length / width) }, (_, row) =>
    code.slice(row * width, (row + 1) * width),
  );
  return [
    ...prose(t("common.share", { mode: code.split(":")[0] ?? "" }), width, THEME.dim),
    ...rows.map(gold),
  ];
}
