import type { Context } from "../../app/context.js";
import { LANGUAGES } from "../../content/translator.js";
import type { Text } from "../../engine/entries.js";
import { printJson } from "../print.js";
import { writtenIn } from "../written-in.js";

function textsIn(value: unknown, at: string): (Text & { at: string })[] {
  if (typeof value !== "object" || value === null) return [];
  const fields = Object.entries(value);
  const isText =
    fields.length > 0 &&
    fields.every(([key, words]) => (key === "ko" || key === "en") && typeof words === "string");
  return isText ? [{ at, ...value }] : fields.flatMap(([key, inner]) => textsIn(inner, `${at}.${key}`));
}

/** Every text as Markdown, for proofreading: both languages, or the one given with `--lang`. */
export async function prose(context: Context, paths: string[]): Promise<void> {
  const { lang, json } = context.options;
  const { written } = await writtenIn(context, paths);
  const sections = [...written].map(([name, entries]) => ({
    name,
    texts: [...entries].flatMap(([id, entry]) => textsIn(entry, id)),
  }));
  if (json) {
    printJson({
      texts: sections.flatMap(({ name, texts }) => texts.map((text) => ({ section: name, ...text }))),
    });
    return;
  }
  for (const { name, texts } of sections.filter((section) => section.texts.length > 0)) {
    const lines = texts.flatMap((text) => [
      `- \`${text.at}\``,
      ...(lang ? [lang] : LANGUAGES).map(
        (language) => `  - ${language}: ${text[language]?.replaceAll("\n", "\n    ") ?? "-"}`,
      ),
    ]);
    process.stdout.write(`# ${name}\n\n${lines.join("\n")}\n\n`);
  }
}
