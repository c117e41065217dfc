// Languages that packs add. A translation stands beside the content and never changes it, so it changes no hash.
import { createHash } from "node:crypto";
import type { Text } from "../engine/entries.js";
import type { Keymap } from "./controls.js";
import { type FoundText, textsIn } from "./texts.js";
import { createTranslator, LANGUAGES, type Language, type Messages, type Translator } from "./translator.js";

export interface Translation {
  text: string;
  /** The `sourceHash` of what was translated. Without it, the translation is never stale. */
  from?: string | undefined;
}

/** By language tag, and then by the `keyOf` each text. */
export type Languages = Record<string, Record<string, Translation>>;

interface Translatable {
  messages: Messages;
  languages: Languages;
}

/** `pt_br` is `pt-BR`. Undefined if it is not a language tag. */
export function languageTag(typed: string): string | undefined {
  try {
    return /^[a-z]{2,3}([-_]|$)/i.test(typed)
      ? Intl.getCanonicalLocales(typed.replaceAll("_", "-"))[0]
      : undefined;
  } catch {
    return undefined;
  }
}

export function installedLanguages({ languages }: Pick<Translatable, "languages">): string[] {
  return [...new Set([...LANGUAGES, ...Object.keys(languages)])];
}

export function keyOf({ path }: FoundText): string {
  return path.join("/");
}

/** What a translator works from: the English, or the Korean where there is none. */
export function sourceOf({ en, ko }: Text): string {
  return en ?? ko ?? "";
}

export function sourceHash(source: string): string {
  return createHash("sha1").update(source).digest("hex").slice(0, 8);
}

export interface TranslatedText extends FoundText {
  translation: Translation | undefined;
  /** The source has changed since it was translated, so the translation is not shown. */
  isStale: boolean;
}

/** Every text of the content, with its translation into this language. */
export function translatedTexts(content: Translatable, tag: string): TranslatedText[] {
  const table = new Map(Object.entries(content.languages[tag] ?? {}));
  // A choice or a variant that has moved within its entry is found again by its source.
  const placeOf = (key: string, from: string | undefined): string => `${key.split("/", 2)} ${from}`;
  const moved = new Map([...table].map(([key, each]) => [placeOf(key, each.from), each]));
  return textsIn(content).map((found) => {
    const [key, hash] = [keyOf(found), sourceHash(sourceOf(found.text))];
    const own = table.get(key);
    const fresh = own && (own.from ?? hash) === hash ? own : moved.get(placeOf(key, hash));
    return { ...found, translation: fresh ?? own, isStale: !fresh && own !== undefined };
  });
}

/** A language's own name for itself. */
export function nameOfLanguage(tag: string): string {
  return new Intl.DisplayNames([tag, "en"], { type: "language" }).of(tag) ?? tag;
}

function wordsIn(content: Translatable, tag: string): Map<Text, string> {
  const words = new Map<Text, string>();
  const ownName = content.messages["settings.this-language"];
  if (ownName) words.set(ownName, nameOfLanguage(tag));
  for (const { text, translation, isStale } of translatedTexts(content, tag))
    if (translation && !isStale) words.set(text, translation.text);
  return words;
}

/** Kept because a translator is made again at each change of settings, and `wordsIn` walks all the content. */
const known = new WeakMap<Translatable, Map<string, Map<Text, string>>>();

/** The translator of any installed language. One that is not installed, like a text that it lacks, falls back to English. */
export function translatorFor(content: Translatable, tag: string, keymap: Keymap = {}): Translator {
  const base: Language = /^ko(-|$)/.test(tag) ? "ko" : "en";
  const installed = installedLanguages(content);
  if (!Object.hasOwn(content.languages, tag))
    return createTranslator(content.messages, base, keymap, { installed });
  const byTag = known.get(content) ?? new Map<string, Map<Text, string>>();
  const words = byTag.get(tag) ?? wordsIn(content, tag);
  known.set(content, byTag.set(tag, words));
  return createTranslator(content.messages, base, keymap, { installed, tag, words });
}
