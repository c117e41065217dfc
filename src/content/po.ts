// PO files, which translators' tools read and write. `msgctxt` is a text's key, and `msgid` its source.
import { type GetTextTranslation, po } from "gettext-parser";
import { hasControls } from "../terminal/text.js";
import {
  keyOf,
  languageTag,
  sourceHash,
  sourceOf,
  type TranslatedText,
  type Translation,
  translatedTexts,
} from "./languages.js";
import type { Complaint, Problem } from "./problem.js";
import type { Content } from "./systems/index.js";
import { translationFaults } from "./systems/languages.js";
import { textsIn } from "./texts.js";
import { LANGUAGES } from "./translator.js";
import { Source } from "./yaml/source.js";

/** In place of a hash, for a translation that its translator has marked as needing work. */
const FUZZY = "fuzzy";

const HEADER_NOTE = [
  "Midnight Fryer. Keep each {name} as it is. Plurals and selects are ICU messages, with your language's own cases.",
  "An empty or fuzzy entry is shown in English. Install this file with: midnight-fryer translate import FILE",
].join("\n");

function entryOf(found: TranslatedText, tag: string): GetTextTranslation {
  const { text, translation, isStale } = found;
  const builtIn = LANGUAGES.find((language) => language === tag);
  const hasKoreanNote = tag !== "ko" && text.en !== undefined && text.ko !== undefined;
  return {
    msgctxt: keyOf(found),
    msgid: sourceOf(text),
    msgstr: [translation?.text ?? (builtIn && text[builtIn]) ?? ""],
    comments: { ...(hasKoreanNote && { extracted: `ko: ${text.ko}` }), ...(isStale && { flag: FUZZY }) },
  };
}

/** Every text, with the translations that are installed. A stale one is marked fuzzy. */
export function writePo(content: Content, tag: string, version: string): string {
  const header = { "": { "": { msgid: "", msgstr: [""], comments: { translator: HEADER_NOTE } } } };
  const entries = translatedTexts(content, tag).map((found) => entryOf(found, tag));
  const file = po.compile({
    charset: "utf-8",
    headers: {
      "Project-Id-Version": `midnight-fryer ${version}`,
      Language: tag.replaceAll("-", "_"),
      "MIME-Version": "1.0",
      "Content-Type": "text/plain; charset=UTF-8",
      "Content-Transfer-Encoding": "8bit",
    },
    translations: {
      ...header,
      ...Object.fromEntries(entries.map((entry) => [entry.msgctxt, { [entry.msgid]: entry }])),
    },
  });
  return `${file.toString("utf8").trimEnd()}\n`;
}

export interface PoFile {
  /** Undefined only with an error among `problems`. */
  tag: string | undefined;
  /** By key. Undefined for an entry that is empty, or that only repeats a built-in text. */
  translations: Map<string, Translation | undefined>;
  problems: Problem[];
}

function parse(source: Source): ReturnType<typeof po.parse> | undefined {
  try {
    return po.parse(source.text, { validation: true });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const line = "lineNumber" in error ? Number(error.lineNumber) : 1;
    source.report(source.offsetOfLine(line - 1), { code: "bad-po", params: { detail: error.message } });
    return undefined;
  }
}

/** The parser keeps no places, so an entry's translation is looked for in the text. */
function offsetOfEntry({ text }: Source, key: string): number {
  return Math.max(0, text.indexOf("msgstr", Math.max(0, text.indexOf(`"${key}"`))));
}

/** Reads a PO file, and checks each translation against the text of `content` that it is for. */
export function readPo(file: string, text: string, content: Content): PoFile {
  const problems: Problem[] = [];
  const source = new Source(file, text.replace(/\r\n?/g, "\n").normalize("NFC"), problems);
  const parsed = parse(source);
  const tag = languageTag(parsed?.headers?.Language ?? "");
  const translations: PoFile["translations"] = new Map();
  if (parsed && !tag)
    source.report(Math.max(0, source.text.indexOf('"Language:')), { code: "po-without-language" });
  const originals = new Map(textsIn(content).map((found) => [keyOf(found), found.text]));
  const builtIn = LANGUAGES.find((language) => language === tag);
  for (const { msgctxt: key, msgid, msgstr, comments } of Object.values(parsed?.translations ?? {}).flatMap(
    (group) => Object.values(group),
  )) {
    if (msgid === "") continue;
    if (!key) {
      source.report(offsetOfEntry(source, msgid), { code: "po-without-context", severity: "warning" });
      continue;
    }
    const written = (msgstr[0] ?? "").replaceAll("\t", "  ").replace(/\n+$/, "");
    const original = originals.get(key);
    const isNew = written.trim() !== "" && !(builtIn && original?.[builtIn] === written);
    const from = comments?.flag?.includes(FUZZY) ? FUZZY : sourceHash(msgid);
    translations.set(key, isNew ? { text: written, from } : undefined);
    const complaints: Complaint[] = hasControls(written + key)
      ? [{ code: "control-code" }]
      : translationFaults(written, original && sourceOf(original) === msgid ? original : { en: msgid });
    for (const complaint of complaints) source.report(offsetOfEntry(source, key), complaint);
  }
  return { tag, translations, problems };
}
