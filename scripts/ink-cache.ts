// Ink tokenizes and measures every line of the screen again on each update, which took nine tenths
// of a key press. The build, and the tests, give it these in place of the two packages it does that
// with: the same functions, remembering recent lines.
import { stripVTControlCharacters } from "node:util";
import * as ansi from "@alcalzone/ansi-tokenize";
import { widthOf } from "../src/terminal/text.js";

/** Lines: about two screens. Each costs a few KB once it is tokenized. */
const REMEMBERED = 160;

function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  let [recent, older] = [new Map<string, Result>(), new Map<string, Result>()];
  return (text) => {
    const result = recent.get(text) ?? older.get(text) ?? work(text);
    if (recent.size >= REMEMBERED) [recent, older] = [new Map(), recent];
    recent.set(text, result);
    return result;
  };
}

function sameStyle({ styles: a }: ansi.StyledChar, { styles: b }: ansi.StyledChar): boolean {
  if (a === b || a.length + b.length === 0) return true;
  return a.length === b.length && a.every(({ code }, index) => code === b[index]?.code);
}

/** Neighbours share their styles, and a repeated character is one object, which keeps the remembered lines small. */
function compact(characters: ansi.StyledChar[]): ansi.StyledChar[] {
  let last: ansi.StyledChar | undefined;
  return characters.map((character) => {
    if (!last || !sameStyle(last, character)) last = character;
    else if (last.value !== character.value) last = { ...character, styles: last.styles };
    return last;
  });
}

/** Ink only ever passes its tokens straight to `styledCharsFromTokens`, so that step is done here too. */
export const tokenize: (line: string) => ansi.StyledChar[] = remembering((line) =>
  compact(ansi.styledCharsFromTokens(ansi.tokenize(line))),
);

export function styledCharsFromTokens(styled: ansi.StyledChar[]): ansi.StyledChar[] {
  return styled;
}

/** Styles are compared once for each run, not for each character. */
export function styledCharsToString(characters: ansi.StyledChar[]): string {
  const runs: ansi.StyledChar[] = [];
  for (const character of characters) {
    const run = runs.at(-1);
    if (run && sameStyle(run, character)) run.value += character.value;
    else runs.push({ ...character });
  }
  return ansi.styledCharsToString(runs);
}

// `widthOf` spares ordinary text the emoji pattern of string-width.
const measure: (text: string) => number = remembering((text) => widthOf(stripVTControlCharacters(text)));
export default measure;
