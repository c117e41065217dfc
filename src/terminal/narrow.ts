import stringWidth from "string-width";

const STAND_INS: [glyphs: string, ascii: string][] = [
  ["─━═—–╌┄", "-"],
  ["│┃║┆╎", "|"],
  ["╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛", "+"],
  ["█▓▇▉▊■", "#"],
  ["░·…▁", "."],
  ["▒", ":"],
  ["▂▃▄", "_"],
  ["▅▆▀", "="],
  ["▲△↑", "^"],
  ["▼▽↓", "v"],
  ["→▶▷►▸›≥»", ">"],
  ["←◀◁◄‹≤«", "<"],
  ["×✗✕", "x"],
  ["○◇□☆♡", "o"],
  ["‘’", "'"],
  ["“”", '"'],
  ["₩", "W"],
  ["÷╱", "/"],
  ["╲", "\\"],
  ["≈", "~"],
  ["±✓", "+"],
];

const narrowed = new Map(STAND_INS.flatMap(([glyphs, ascii]) => [...glyphs].map((glyph) => [glyph, ascii])));

/** ASCII for a symbol that some CJK terminals draw two cells wide. Hangul stays as it is. */
export function narrow(glyph: string): string {
  let standIn = narrowed.get(glyph);
  if (standIn === undefined) {
    const isLetter = /^[ -~\p{L}]/u.test(glyph) && stringWidth(glyph, { ambiguousIsNarrow: false }) === 1;
    const bare = /^[ -~]/.exec(glyph.normalize("NFD"))?.[0];
    standIn = isLetter || stringWidth(glyph) === 2 ? glyph : (bare ?? "*");
    narrowed.set(glyph, standIn);
  }
  return standIn;
}
