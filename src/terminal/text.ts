// Text measured in terminal cells. A Hangul syllable takes two.
import stringWidth from "string-width";
import { splitGraphemes } from "unicode-segmenter/grapheme";

const CONTROLS = /(?!\n)[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
const EVERY_CONTROL = new RegExp(CONTROLS, "gu");
// Characters that are always one whole grapheme, so that the segmenter can be skipped.
const SIMPLE =
  /^[ -~\u00a1-\u00ac\u00ae-\u00ff\u2010-\u2027\u20a9\u2190-\u22ff\u2500-\u25fc\u3131-\u3163가-힣]*$/;
/** Of those, the ones from here on are Hangul. */
const FIRST_WIDE = 0x3131;

export function hasControls(text: string): boolean {
  return CONTROLS.test(text);
}

/** The text with anything that a terminal would obey made visible instead. */
export function inert(text: string): string {
  return SIMPLE.test(text) ? text : text.replace(/[\t\n]/g, " ").replace(EVERY_CONTROL, "\ufffd");
}

export function graphemes(text: string): string[] {
  return SIMPLE.test(text) ? text.split("") : [...splitGraphemes(text)];
}

/** Symbols that have been measured, since a meter is drawn at every frame. Each is one code unit, which bounds it. */
const symbolWidths = new Map<string, number>();

export function glyphWidth(glyph: string): number {
  if (glyph.length !== 1) return stringWidth(glyph);
  if (SIMPLE.test(glyph)) return glyph.charCodeAt(0) >= FIRST_WIDE ? 2 : 1;
  const width = symbolWidths.get(glyph) ?? stringWidth(glyph);
  symbolWidths.set(glyph, width);
  return width;
}

export function widthOf(text: string): number {
  let width = 0;
  if (SIMPLE.test(text))
    for (let at = 0; at < text.length; at++) width += text.charCodeAt(at) >= FIRST_WIDE ? 2 : 1;
  else for (const glyph of splitGraphemes(text)) width += glyphWidth(glyph);
  return width;
}

/** The longest start of the text that fits, never cutting a wide glyph in half. */
export function take(text: string, width: number): string {
  let kept = "";
  let room = width;
  for (const glyph of graphemes(text)) {
    room -= glyphWidth(glyph);
    if (room < 0) break;
    kept += glyph;
  }
  return kept;
}

export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width < 1 ? "" : `${take(text, width - 1)}…`;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Breaks lines at spaces, in Korean as in English. Only a word longer than a line is split. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const word of paragraph.split(" ")) {
      const joined = line === "" ? word : `${line} ${word}`;
      if (widthOf(joined) <= width) {
        line = joined;
        continue;
      }
      if (line !== "") lines.push(line);
      line = word;
      while (width >= 2 && widthOf(line) > width) {
        const head = take(line, width);
        if (head === "") break;
        lines.push(head);
        line = line.slice(head.length);
      }
    }
    return [...lines, line];
  });
}
