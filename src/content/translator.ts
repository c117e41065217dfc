import type { Text } from "../engine/entries.js";
import type { Refusal } from "../engine/game.js";
import type { Message, Params, Say } from "../engine/messages.js";
import { type Control, type Keymap, nameOfKey, namingKeys } from "./controls.js";
import { compile, type Fill, grouped } from "./fill.js";
import { chooseParticles } from "./particles.js";

export { grouped };

export const LANGUAGES = ["ko", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Messages = Record<string, Text>;

/** Called with a key, it gives that message. A param whose name ends in "Won" is shown as money. */
export interface Translator extends Say {
  /** The language that is shown: one of `installed`. */
  tag: string;
  installed: readonly string[];
  /** The built-in language that gives numbers their units, and the texts that a translation lacks. */
  language: Language;
  has(key: string): boolean;
  /** A message that may not exist, because its key is made from an id that a pack can add. */
  find(key: string, params?: Params): string | undefined;
  /** A message that was chosen earlier, such as a `Failure`. */
  message(message: Message): string;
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

export function signed(value: number, show: (size: number) => string = grouped): string {
  return `${value < 0 ? "-" : "+"}${show(Math.abs(value))}`;
}

// Largest first. Each has the message `won.large-<rank>`.
const UNITS: Record<Language, [rank: 1 | 2 | 3, size: number][]> = {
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

/** What packs add. `translatorFor` in languages.ts makes it. */
interface AddedLanguage {
  installed?: readonly string[];
  tag?: string;
  /** The translation of each text that has one. */
  words?: ReadonlyMap<Text, string>;
}

export function createTranslator(
  messages: Messages,
  language: Language,
  keymap: Keymap = {},
  { installed = LANGUAGES, tag = language, words: translated }: AddedLanguage = {},
): Translator {
  const compiled = new Map<string, Fill>();

  function fill(written: string, locale: string, params: Params): string {
    if (!written.includes("{")) return written;
    const filler = compiled.get(written) ?? compile(namingKeys(keymap, written), locale);
    compiled.set(written, filler);
    return filler(params);
  }

  function text(words: Text, params: Params = {}): string {
    const shown = Object.entries(params).map(([name, value]) => [
      name,
      name.endsWith("Won") ? won(Number(value)) : value,
    ]);
    const translation = translated?.get(words);
    const template = translation ?? words[language] ?? words.ko ?? words.en ?? "";
    return chooseParticles(fill(template, translation ? tag : language, Object.fromEntries(shown)));
  }

  const has = (key: string): boolean => Object.hasOwn(messages, key);

  function find(key: string, params?: Params): string | undefined {
    const words = has(key) ? messages[key] : undefined;
    return words && text(words, params);
  }

  function t(key: string, params?: Params): string {
    const found = find(key, params);
    if (found === undefined) throw new Error(`There is no message "${key}"`);
    return found;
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

  const refusal = ({ code, params }: Refusal): string => find(`refusal.${code}`, params) ?? code;

  const message = ({ key, params }: Message): string => t(key, params);

  const key = (control: Control): string => nameOfKey(keymap, control);

  return Object.assign(t, {
    tag,
    installed,
    language,
    has,
    find,
    message,
    text,
    key,
    refusal,
    won,
    wonShort,
  });
}
