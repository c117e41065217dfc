import type { Translator } from "../content/translator.js";
import type { Roll } from "../engine/dice.js";
import { plain, type Spans } from "../text/spans.js";

/** The width to ask wording helpers for: no paragraph is broken, since a reader would pause there. */
export const WIDE = 900;

/** Borders, bars and pointers, which a screen reader would spell out one by one. */
const DRAWING = /[\u2500-\u259f◀▶›■◆]/g;

/** A line made for the screen, as it should be read aloud. What space kept apart, commas do. */
export function spoken(t: Translator, line: Spans): string {
  return plain(line)
    .replace(DRAWING, " ")
    .replaceAll("▲", "+")
    .replaceAll("▼", "-")
    .replaceAll("✓", ` ${t("plain.have")}`)
    .replace(/(?<=\p{L}) {2,}(?=[-+~₩$]*\d)/gu, " ")
    .split(/ {2,}| *· +/)
    .map((part) => part.trim())
    .filter(Boolean)
    .reduce((said, part) => (said === "" ? part : `${said}${/[.,:!?]$/.test(said) ? "" : ","} ${part}`), "");
}

/** Several lines as the sentences of one. */
export function sentences(t: Translator, lines: readonly Spans[]): string {
  const said = lines.map((line) => spoken(t, line)).filter(Boolean);
  return said.map((line) => (/[.:!?…]["'”]?$/.test(line) ? line : `${line}.`)).join(" ");
}

export function rolled(t: Translator, roll: Roll | number | undefined): Spans {
  if (typeof roll !== "object") return roll !== undefined && t("dice.rolled", { roll });
  return t("plain.rolled", {
    roll: roll.roll,
    chance: roll.chance,
    result: t(`dice.${roll.extreme ?? (roll.success ? "success" : "failure")}`),
  });
}
