// Text with `{names}` in it. The loader's checks, the generated types and the translator all read it here.
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

export type Part = MessageFormatElement;

/** One use of a name in a template. */
export interface Use {
  name: string;
  /** `number` is a plural, an ordinal or a formatted number. */
  as: "value" | "number" | "select" | "date";
  /** The cases of a select, without `other`. */
  cases: string[];
}

/** A `{name}` on its own. A name may be any id. */
export const PLACEHOLDER = /\{ *([\p{L}\p{N}_][\p{L}\p{N}_.-]*) *\}/gu;

/** Whether it has a plural, a select or a format. In any other text, a stray brace is a plain character. */
export function needsIcu(template: string): boolean {
  return /\{\s*[^\s{},]+\s*,\s*(plural|select|selectordinal|number|date|time)\s*[,}]/.test(template);
}

/** Applies `change` to every part, however deep in a plural or a select. */
export function mapParts(parts: readonly Part[], change: (part: Part) => Part): Part[] {
  return parts.map((part) => {
    if (part.type !== TYPE.plural && part.type !== TYPE.select) return change(part);
    const options = Object.entries(part.options).map(([word, { value }]) => [
      word,
      { value: mapParts(value, change) },
    ]);
    return change({ ...part, options: Object.fromEntries(options) });
  });
}

// Ids have hyphens and dots, which ICU allows in no name or case. Private-use letters stand in while it parses.
const [HYPHEN, DOT] = ["\uf8f0", "\uf8f1"];
const hideMarks = (template: string): string =>
  template.replace(/::[^}]*|(?<=[\p{L}\p{N}_])[.-]/gu, (mark) => ({ "-": HYPHEN, ".": DOT })[mark] ?? mark);
const showMarks = (text: string): string => text.replaceAll(HYPHEN, "-").replaceAll(DOT, ".");

function withMarks(part: Part): Part {
  if (part.type === TYPE.pound) return part;
  if (part.type !== TYPE.select) return { ...part, value: showMarks(part.value) };
  const options = Object.entries(part.options).map(([word, option]) => [showMarks(word), option]);
  return { ...part, value: showMarks(part.value), options: Object.fromEntries(options) };
}

/** Undefined if the text is not a valid ICU message. */
export function parseIcu(template: string): Part[] | undefined {
  try {
    // Writers' apostrophes are never ICU's quotation marks.
    return mapParts(parse(hideMarks(template).replaceAll("'", "''"), { ignoreTag: true }), withMarks);
  } catch {
    return undefined;
  }
}

export function usesIn(parts: readonly Part[]): Use[] {
  return parts.flatMap((part): Use[] => {
    switch (part.type) {
      case TYPE.argument:
        return [{ name: part.value, as: "value", cases: [] }];
      case TYPE.number:
        return [{ name: part.value, as: "number", cases: [] }];
      case TYPE.date:
      case TYPE.time:
        return [{ name: part.value, as: "date", cases: [] }];
      case TYPE.plural:
      case TYPE.select: {
        const cases = part.type === TYPE.select ? Object.keys(part.options) : [];
        const own: Use = {
          name: part.value,
          as: part.type === TYPE.select ? "select" : "number",
          cases: cases.filter((word) => word !== "other"),
        };
        return [own, ...Object.values(part.options).flatMap(({ value }) => usesIn(value))];
      }
      default:
        return [];
    }
  });
}

/** Every name that the translator will fill in. Undefined if a plural or a select is malformed. */
export function usesOf(template: string): Use[] | undefined {
  if (!template.includes("{")) return [];
  const parts = parseIcu(template);
  if (parts || needsIcu(template)) return parts && usesIn(parts);
  return [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => ({ name, as: "value", cases: [] }));
}
