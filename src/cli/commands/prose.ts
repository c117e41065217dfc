import type { Context } from "../../app/context.js";
import { translatedTexts } from "../../content/languages.js";
import { textsIn } from "../../content/texts.js";
import { LANGUAGES } from "../../content/translator.js";
import { printJson } from "../print.js";
import { writtenIn } from "../written-in.js";

/** Every text as Markdown, for proofreading: Korean and English, or the one language given with `--lang`. */
export async function prose(context: Context, paths: string[]): Promise<void> {
  const { lang, json } = context.options;
  const { content, written } = await writtenIn(context, paths);
  const translated = lang === undefined ? [] : translatedTexts(content, lang);
  const added = new Map(
    translated.map(({ text, translation, isStale }) => [text, isStale ? undefined : translation]),
  );
  const sections = [...written].map(([name, entries]) => ({
    name,
    texts: [...entries]
      .flatMap(([id, entry]) => textsIn(entry, [id]))
      .map(({ path, text }): Record<string, string | undefined> => {
        const translation = added.get(text);
        return { at: path.join("."), ...text, ...(lang && translation && { [lang]: translation.text }) };
      }),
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
