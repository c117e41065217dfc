import { IntlMessageFormat } from "intl-messageformat";
import type { Text } from "../engine/entries.js";
import type { Params, Refusal } from "../engine/game.js";
import { type Control, type Keymap, nameOfKey, namingKeys } from "./controls.js";
import { chooseParticles } from "./particles.js";

export const LANGUAGES = ["ko", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Messages = Record<string, Text>;

export interface Translator {
  /** A message from content, by its key. A param whose name ends in "Won" is shown as money. */
  (key: string, params?: Params): string;
  language: Language;
  has(key: string): boolean;
  /** A text field of any content. */
  text(text: Text, params?: Params): string;
  /** The key that the player has for a control. */
  key(control: Control): string;
  /** Why an action was refused. */
  refusal(refusal: Refusal): string;
  /** Exact: ₩3,425,000, or 342만 5,000원. */
  won(amount: number): string;
  /** Rounded to fit a narrow column: ₩3.42M, or 342만. */
  wonShort(amount: number): string;
}

export function grouped(value: number): string {
  const [whole = "", fraction] = String(value).split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

export function signed(value: number, show: (size: number) => string = grouped): string {
  return `${value < 0 ? "-" : "+"}${show(Math.abs(value))}`;
}

export const USES_PLURALS = /\{\w+, *(plural|select|selectordinal),/;

export function compilePlurals(template: string, language: Language): IntlMessageFormat {
  // Writers' apostrophes are never ICU's quotation marks.
  return new IntlMessageFormat(template.replaceAll("'", "''"), language, undefined, { ignoreTag: true });
}

// Largest first. Each has the message `won.large-<rank>`.
const UNITS: Record<Language, [rank: number, size: number][]> = {
  ko: [
    [3, 1e12],
    [2, 1e8],
    [1, 1e4],
  ],
  en: [
    [3, 1e9],
    [2, 1e6],
    [1, 1e3],
  ],
};

export function createTranslator(messages: Messages, language: Language, keymap: Keymap = {}): Translator {
  const plurals = new Map<string, IntlMessageFormat>();

  function fill(template: string, params: Params): string {
    if (!USES_PLURALS.test(template)) {
      return template.replace(/\{(\w+)\}/g, (whole: string, name: string) => {
        const value = Object.hasOwn(params, name) ? params[name] : undefined;
        return typeof value === "number" ? grouped(value) : (value ?? whole);
      });
    }
    const compiled = plurals.get(template) ?? compilePlurals(template, language);
    plurals.set(template, compiled);
    return String(compiled.format(params));
  }

  function text(words: Text, params: Params = {}): string {
    const shown = Object.entries(params).map(([name, value]) => [
      name,
      name.endsWith("Won") ? won(Number(value)) : value,
    ]);
    const template = namingKeys(keymap, words[language] ?? words.ko ?? words.en ?? "");
    return chooseParticles(fill(template, Object.fromEntries(shown)));
  }

  const has = (key: string): boolean => Object.hasOwn(messages, key);

  function t(key: string, params?: Params): string {
    const message = has(key) ? messages[key] : undefined;
    if (!message) throw new Error(`There is no message "${key}"`);
    return text(message, params);
  }

  function won(amount: number): string {
    if (amount < 0) return `-${won(-amount)}`;
    let rest = Math.round(amount);
    // Korean writes a price in digits, and a larger sum in 만 and 억.
    if (language === "en" || rest < 1e5) return t("won.exact", { amount: rest });
    const parts = UNITS.ko.flatMap(([unit, size]) => {
      const many = Math.floor(rest / size);
      rest -= many * size;
      return many > 0 ? [t(`won.large-${unit}`, { amount: many })] : [];
    });
    return [...parts, t("won.exact", { amount: rest > 0 ? rest : "" })].join(" ");
  }

  function wonShort(amount: number): string {
    if (amount < 0) return `-${wonShort(-amount)}`;
    const unit = UNITS[language].find(([, size]) => amount >= size);
    if (!unit) return t("won.exact", { amount: Math.round(amount) });
    const many = amount / unit[1];
    return t(`won.large-${unit[0]}`, {
      amount: many >= 100 ? Math.round(many) : Number(many.toPrecision(3)),
    });
  }

  const refusal = ({ code, params }: Refusal): string => t(`refusal.${code}`, params);

  const key = (control: Control): string => nameOfKey(keymap, control);

  return Object.assign(t, { language, has, text, key, refusal, won, wonShort });
}
