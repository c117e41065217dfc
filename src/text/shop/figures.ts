import { signed, type Translator } from "../../content/translator.js";
import { bad, good, type Spans } from "../spans.js";

/** A change, marked by an arrow as well as by colour. Nothing for no change. */
export function trend(by: number, show: (size: number) => string): Spans {
  if (by === 0) return "";
  return by > 0 ? good(`▲${show(by)}`) : bad(`▼${show(-by)}`);
}

export function profitFigure(won: number, show: Translator["won"]): Spans {
  return (won < 0 ? bad : good)(signed(won, show));
}

export const points = (size: number): string => size.toFixed(1);
