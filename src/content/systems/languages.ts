import { z } from "zod";
import type { Text } from "../../engine/entries.js";
import { problem } from "../fields.js";
import { keyOf, type Languages, languageTag, translatedTexts } from "../languages.js";
import { checkTranslation, readTemplate } from "../placeholders.js";
import type { Complaint } from "../problem.js";
import { type ContentSystem, type Finding, table } from "../system.js";
import type { Messages } from "../translator.js";

const tag = z.string().refine((typed) => languageTag(typed) === typed, problem("bad-language"));
const translation = z.strictObject({ text: z.string(), from: z.string().optional() });

/** What would show wrongly in a translation of `original`. */
export function translationFaults(written: string, original: Text): Complaint[] {
  const uses = readTemplate(written);
  return Array.isArray(uses) ? checkTranslation(uses, original) : [uses];
}

function malformed({ languages }: { languages: Languages }): Finding[] {
  return Object.entries(languages).flatMap(([tag, texts]) =>
    Object.entries(texts).flatMap(([key, { text }]): Finding[] => {
      const uses = readTemplate(text);
      return Array.isArray(uses) ? [] : [{ ...uses, section: "languages", path: [tag, key, "text"] }];
    }),
  );
}

function staleOrWrong(content: { languages: Languages; messages?: Messages }): Finding[] {
  return Object.keys(content.languages).flatMap((tag) =>
    translatedTexts({ messages: {}, ...content }, tag).flatMap((found) => {
      const { translation, isStale, text } = found;
      const stale: Complaint = { code: "stale-translation", params: { tag }, severity: "warning" };
      const complaints = isStale ? [stale] : translation ? translationFaults(translation.text, text) : [];
      return complaints.map((each) => ({ ...each, section: "languages", path: [tag, keyOf(found), "text"] }));
    }),
  );
}

export const languages: ContentSystem<{ languages: Languages }> = {
  sections: { languages: table(z.record(tag, z.record(z.string(), translation)), { asWritten: true }) },
  check: malformed,
  verify: staleOrWrong,
};
