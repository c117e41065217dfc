// Text with `{names}` in it. The loader's checks, the generated types and the translator all read it here.
import {
  isDateElement,
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  isTimeElement,
  type MessageFormatElement,
  parse,
  TYPE,
} from "@formatjs/icu-messageformat-parser";

/** One use of a name in a template. */
export interface Use {
  name: string;
  /** `number` is a plural, an ordinal or a formatted number. */
  as: "value" | "number" | "select" | "date";
  /** The cases of a select, without `other`. */
  cases: string[];
}

/** Only a text that chooses between cases is ICU. In any other, a brace outside a `{name}` is a plain character. */
export function hasCases(template: string): boolean {
  return /\{\s*[^\s{},]+\s*,\s*(plural|select|selectordinal)\s*,/.test(template);
}

/** Throws a SyntaxError if the text is not a valid ICU message. */
export function parseIcu(template: string): MessageFormatElement[] {
  // Writers' apostrophes are never ICU's quotation marks.
  return parse(template.replaceAll("'", "''"), { ignoreTag: true, shouldParseSkeletons: true });
}

export function usesIn(elements: readonly MessageFormatElement[]): Use[] {
  return elements.flatMap((element): Use[] => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const name = element.value;
    if (isDateElement(element) || isTimeElement(element)) return [{ name, as: "date", cases: [] }];
    if (!isSelectElement(element) && !isPluralElement(element))
      return [{ name, as: element.type === TYPE.number ? "number" : "value", cases: [] }];
    const own: Use = isSelectElement(element)
      ? { name, as: "select", cases: Object.keys(element.options).filter((word) => word !== "other") }
      : { name, as: "number", cases: [] };
    return [own, ...Object.values(element.options).flatMap(({ value }) => usesIn(value))];
  });
}

/** A `{name}` in a text that has no cases. */
export const PLACEHOLDER = /\{([\p{L}\p{N}_]+)\}/gu;

/** Every name that the translator will fill in. Throws as `parseIcu` does. */
export function usesOf(template: string): Use[] {
  if (hasCases(template)) return usesIn(parseIcu(template));
  return [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => ({ name, as: "value", cases: [] }));
}
