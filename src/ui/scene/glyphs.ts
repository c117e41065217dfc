// ASCII art, mirrored and at twice its size.
import type { Sprite } from "../../engine/entries.js";
import { memoBy } from "../../engine/memo.js";
import { glyphKey, widest } from "./sprites.js";

const MIRRORED = new Map(
  ["<>", "()", "[]", "{}", "/\\", "bd", "pq", "`'"].flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]),
);

export const mirrored = (glyph: string): string => MIRRORED.get(glyph) ?? glyph;

/** Four cells, top row first, and the glyphs that they stand for. Any other glyph fills all four. */
const STROKES: [cells: string, glyphs: string][] = [
  [" // ", "/"],
  ["\\  \\", "\\"],
  ["| | ", "|!"],
  ["  __", "_"],
  ["__  ", "-"],
  ["~~  ", "~"],
  ["/ \\ ", "({"],
  [" \\ /", ")}"],
  [".''.", "<"],
  ["'..'", ">"],
  ['|"|_', "["],
  ['"|_|', "]"],
  ["/\\  ", "^"],
  ["  \\/", "v"],
  ["/\\||", "A"],
  ["\\/||", "Y"],
  ["||\\/", "VUu"],
  ["__||", "n"],
  ["()  ", "o"],
  ["/\\\\/", "O0"],
  ["\\//\\", "xX*"],
  ["   .", ".,"],
  [" '  ", "'`"],
  ['""  ', '"'],
  [":  :", ":;"],
];
const DOUBLED = new Map(STROKES.flatMap(([cells, glyphs]) => [...glyphs].map((glyph) => [glyph, cells])));

/** A glyph as two rows of two. A line stays one glyph thick. */
export const doubledGlyph = (glyph: string): string => DOUBLED.get(glyph) ?? glyph.repeat(4);

/** Three different letters in a row are a word on a sign, which is spaced out so that it can still be read. */
function isInWord(line: string, column: number): boolean {
  return [...line.matchAll(/[A-Za-z0-9]{3,}|[A-Z]( [A-Z]){3,}/g)].some(
    ({ 0: word, index }) => column >= index && column < index + word.length && new Set(word).size > 2,
  );
}

function doubledAt(line: string, column: number, width: number): string {
  const glyph = line[column] ?? " ";
  if (isInWord(line, column)) return `  ${glyph} `;
  // Uprights keep to the outer side, so that a symmetrical figure stays so.
  return glyph === "|" && column * 2 >= width ? " | |" : doubledGlyph(glyph);
}

/** A sprite's ASCII art, with the palette key of every glyph in `tint`. */
export interface GlyphArt {
  ascii: string[];
  tint: string[];
}

export const glyphArtOf = memoBy(
  (sprite: Sprite): GlyphArt => ({
    ascii: sprite.ascii,
    tint: sprite.ascii.map((line, row) => [...line].map((_, at) => glyphKey(sprite, at, row)).join("")),
  }),
);

export const doubled = memoBy(({ ascii, tint }: GlyphArt): GlyphArt => {
  const width = widest(ascii);
  const half = (line: string, from: number): string =>
    [...line].map((_, at) => doubledAt(line, at, width).slice(from, from + 2)).join("");
  return {
    ascii: ascii.flatMap((line) => [half(line, 0), half(line, 2)]),
    tint: tint.map((line) => line.replace(/./g, "$&$&")).flatMap((line) => [line, line]),
  };
});
