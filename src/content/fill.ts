// Puts values into a template. A name that has no value is left as it was written, and never throws.
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import type { Params } from "../engine/messages.js";
import { mapParts, needsIcu, PLACEHOLDER, parseIcu, usesIn } from "./template.js";

export type Fill = (params: Params) => string;

let numberFormat: Intl.NumberFormat | undefined;

/** With a comma between thousands, as both languages write numbers. */
export function grouped(value: number): string {
  // Making the format takes about 15 ms, which a first screen with only small numbers is spared.
  if (Math.abs(value) < 1000) return String(value);
  numberFormat ??= new Intl.NumberFormat("en", { maximumFractionDigits: 20 });
  return numberFormat.format(value);
}

function valueIn(params: Params, name: string): string | number {
  return (Object.hasOwn(params, name) ? params[name] : undefined) ?? `{${name}}`;
}

function shown(params: Params, name: string): string {
  const value = valueIn(params, name);
  return typeof value === "number" ? grouped(value) : value;
}

/** Where a name shows as words, a `select` on it chooses by the id given under this param. */
export const idParam = (name: string): string => `${name} id`;

/** Intl's objects are slow to make, and few are ever asked for. */
function memoize<Given extends unknown[], Made>(make: (...given: Given) => Made): (...given: Given) => Made {
  const made = new Map<string, Made>();
  return (...given) => {
    const key = JSON.stringify(given);
    const found = made.get(key) ?? make(...given);
    made.set(key, found);
    return found;
  };
}

/** A plural follows its language, but its `#` is written as every other number on the screen is. */
const FORMATTERS: Formatters = {
  getPluralRules: memoize((locale, options) => new Intl.PluralRules([String(locale), "en"], options)),
  getNumberFormat: memoize(
    (_locale, options) => new Intl.NumberFormat("en", options as Intl.NumberFormatOptions),
  ),
  getDateTimeFormat: (...given) => new Intl.DateTimeFormat(...given),
};

/** `locale` chooses the plural rules. */
export function compile(template: string, locale: string): Fill {
  const parts = needsIcu(template) ? parseIcu(template) : undefined;
  if (!parts) return (params) => template.replace(PLACEHOLDER, (_whole, name: string) => shown(params, name));
  // ICU writes a plain `{n}` with no commas, so it is given the finished text under a name of its own.
  const format = new IntlMessageFormat(
    mapParts(parts, (part) => (part.type === TYPE.argument ? { ...part, value: `=${part.value}` } : part)),
    locale,
    undefined,
    { formatters: FORMATTERS },
  );
  const uses = usesIn(parts);
  return (params) => {
    const values = uses.map(({ name, as }) =>
      as === "value"
        ? [`=${name}`, shown(params, name)]
        : [name, params[idParam(name)] ?? valueIn(params, name)],
    );
    return String(format.format(Object.fromEntries(values)));
  };
}
