import { type Document, parseAllDocuments, visit, type YAMLError } from "yaml";
import type { Complaint, PlainProblemCode } from "../problem.js";
import { LIMITS } from "./limits.js";
import type { Source } from "./source.js";

export interface Parsed {
  documents: Document[];
  /** Ids in the parts that could not be parsed, so that references to them raise no second problem. */
  lostIds: string[];
}

const ODD_INDENTS: Record<string, PlainProblemCode> = {
  "\t": "tab-indent",
  "\u3000": "wide-space-indent",
  "\u00a0": "no-break-space-indent",
};

type Mistake = Complaint & { offset: number };

/** Whether an offset is inside a well-formed block of text or a quoted one, where any character is text. */
function isInText(documents: Document[], offset: number): boolean {
  let found = false;
  for (const document of documents) {
    visit(document, {
      Scalar(_key, { type, range }) {
        const [from = 0, to = 0] = range ?? [];
        if (type === "PLAIN" || offset <= from || offset >= to) return undefined;
        found = !document.errors.some(({ pos }) => pos[0] >= from && pos[0] <= to);
        return visit.BREAK;
      },
    });
  }
  return found;
}

/** What pasting brings along, which the parser would report as something else, or not at all. */
function strayCharacters(source: Source, lines: string[]): Mistake[] {
  return lines.flatMap((line, index): Mistake | [] => {
    const odd = /^( *(?:- +)*-?)([\t\u3000\u00a0])\s*[^\s#]/.exec(line);
    const code = ODD_INDENTS[odd?.[2] ?? ""];
    if (odd && code) return { offset: source.offsetOfLine(index) + (odd[1] ?? "").length, code };
    const key = /^[ -]*[\w.-]+:(?=[\u3000\u00a0])/.exec(line);
    if (key) return { offset: source.offsetOfLine(index) + key[0].length, code: "odd-space-after-colon" };
    if (line.startsWith("```")) return { offset: source.offsetOfLine(index), code: "markdown-fence" };
    return [];
  });
}

/** The parser recurses, so nesting is measured before it runs. */
function deepNesting(source: Source): number | undefined {
  for (const [index, line] of source.lines.entries()) {
    const indent = /^[ ?-]*/.exec(line)?.[0].length ?? 0;
    if (indent > LIMITS.nesting * 4 && line.trim() !== "") return source.offsetOfLine(index);
  }
  let depth = 0;
  for (const bracket of source.text.matchAll(/[[\]{}]|\n(?= {0,2}[^ [{\n])/g)) {
    if (bracket[0] === "\n") depth = 0;
    else depth = Math.max(0, depth + ("[{".includes(bracket[0]) ? 1 : -1));
    if (depth > LIMITS.nesting * 4) return bracket.index;
  }
  return undefined;
}

function rootCause(source: Source, error: YAMLError): Mistake {
  const offset = error.pos[0];
  const { excerpt, line } = source.placeOf(offset);
  if (error.code === "DUPLICATE_KEY") return { offset, code: "duplicate-key" };
  if (error.code === "MISSING_CHAR" && /quote/.test(error.message)) {
    const opened = source.lines.findLastIndex(
      (text, index) => index < line && /: +("[^"]*|'[^']*)$/.test(text),
    );
    return { offset: opened < 0 ? offset : source.offsetOfLine(opened), code: "open-quote" };
  }
  if (/end with a [}\]]/.test(error.message)) {
    const unclosed = (text: string): boolean => text.split(/[[{]/).length > text.split(/[\]}]/).length;
    const opened = source.lines.findLastIndex((text, index) => index < line && unclosed(text));
    if (opened >= 0) {
      const column = source.lines[opened]?.search(/[[{]/) ?? 0;
      const hidden = / #/.test(source.lines[opened] ?? "");
      return { offset: source.offsetOfLine(opened) + column, code: hidden ? "needs-quotes" : "open-bracket" };
    }
  }
  const startsWithSyntax = /: +(\{\w+\}|\[[^\]]*\]|\*\S+|"[^"]*"|'[^']*'|[@`%])\s*[^\s,}\]]/.test(excerpt);
  const hasSecondColon = /^[\s-]*[\w.-]+: +[^{["'].*: /.test(excerpt);
  const bracesInBraces = /\{.*: [^"']*\{\w+\}/.test(excerpt);
  if (startsWithSyntax || hasSecondColon || bracesInBraces) return { offset, code: "needs-quotes" };
  if (
    ["BAD_INDENT", "BLOCK_AS_IMPLICIT_KEY", "MULTILINE_IMPLICIT_KEY", "MISSING_CHAR"].includes(error.code)
  ) {
    return { offset, code: "bad-indent" };
  }
  return { offset, code: "syntax", params: { detail: error.message } };
}

/** The lines of the entry that holds `at`, or all lines if no entry does. */
function entryAround(lines: string[], at: number): [from: number, to: number] {
  const firstItem = lines.find((line) => /^ *- /.test(line));
  const item = new RegExp(`^ {${firstItem?.indexOf("-") ?? 0}}- `);
  const begins = (line: string): boolean => item.test(line) || /^(\w|---)/.test(line);
  const from = lines.findLastIndex((line, index) => index <= at && begins(line));
  if (!item.test(lines[from] ?? "")) return [0, lines.length];
  const to = lines.findIndex((line, index) => index > at && begins(line));
  return [from, to < 0 ? lines.length : to];
}

function idsIn(lines: string[]): string[] {
  return [...lines.join("\n").matchAll(/\bid: *["']?([^\s,"'}]+)/g)].map((match) => match[1] ?? "");
}

/**
 * One slip makes a parser report many errors. So the first is named, its entry is blanked, and the
 * file is parsed again: each mistake is named once, and the other entries are still checked.
 */
export function parseSource(source: Source): Parsed {
  const tooDeep = deepNesting(source);
  if (tooDeep !== undefined) {
    source.report(tooDeep, { code: "too-deep", params: { limit: LIMITS.nesting } });
    return { documents: [], lostIds: idsIn(source.lines) };
  }
  const lines = [...source.lines];
  const lostIds: string[] = [];
  for (let round = 0; round < LIMITS.syntaxErrors; round++) {
    const documents = [...parseAllDocuments(lines.join("\n"), { prettyErrors: false, logLevel: "silent" })];
    const [error] = documents.flatMap((document) => document.errors);
    const stray = strayCharacters(source, lines).find(({ offset }) => !isInText(documents, offset));
    const mistake = stray ?? (error && rootCause(source, error));
    if (!mistake) return { documents, lostIds };
    source.report(mistake.offset, mistake);
    const [from, to] = entryAround(lines, source.placeOf(mistake.offset).line - 1);
    lostIds.push(...idsIn(lines.slice(from, to)));
    // Same length, so that offsets still point into the real file.
    for (let index = from; index < to; index++) lines[index] = " ".repeat(lines[index]?.length ?? 0);
  }
  return { documents: [], lostIds: idsIn(source.lines) };
}
