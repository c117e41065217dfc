import type { Context } from "../app/context.js";
import { playableContent } from "../app/packs.js";
import { readCompiled } from "../content/built-in.js";
import type { Content } from "../content/systems/index.js";
import { isRecord } from "../engine/json.js";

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
  const content = await playableContent(packs);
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
