import type { Context } from "../app/context.js";
import { packPaths, playableContent } from "../app/packs.js";
import { readCompiled } from "../content/built-in.js";
import type { Content } from "../content/systems/index.js";
import { LANGUAGES } from "../content/translator.js";
import { isRecord } from "../engine/json.js";
import { isOneOf } from "../engine/records.js";

function byKey(section: unknown): Map<string, unknown> {
  const pairs = Array.isArray(section)
    ? section.map((entry) => [entry.id, entry] as const)
    : Object.entries(isRecord(section) ? section : {});
  return new Map(pairs);
}

/** Entries by section and id: those that the packs add or change, or with no packs, all the built-in ones. */
export async function writtenIn(
  { options }: Context,
  paths: string[],
): Promise<{ content: Content; written: Map<string, Map<string, unknown>> }> {
  const packs = [...options.content, ...paths];
  const { lang = "en" } = options;
  // A further language is in the installed packs, whose own entries are not asked for.
  const { languages } = isOneOf(LANGUAGES, lang)
    ? readCompiled().content
    : await playableContent(packPaths(options));
  const loaded = await playableContent(packs);
  const content = { ...loaded, languages: { ...languages, ...loaded.languages } };
  const builtIn: Record<string, unknown> = packs.length > 0 ? { ...readCompiled().content } : {};
  const sections = Object.entries(content).map(([name, section]) => {
    const before = byKey(builtIn[name]);
    const changed = [...byKey(section)].filter(
      ([id, entry]) => JSON.stringify(entry) !== JSON.stringify(before.get(id)),
    );
    return [name, new Map(changed)] as const;
  });
  return { content, written: new Map(sections) };
}
