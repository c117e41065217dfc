import type { Context } from "../../app/context.js";
import { packPaths, playableContent } from "../../app/packs.js";
import { SYSTEMS } from "../../content/systems/index.js";
import type { Text } from "../../engine/entries.js";
import { padEnd } from "../../terminal/text.js";
import { printJson } from "../print.js";

interface Listed {
  id: string;
  name?: Text;
  title?: Text;
}

/** Scripts may rely on these keys, so they are there even when nothing is counted under them. */
const COUNT_KEYS = (
  "events recipes endings materials reactions vials catalysts vouchers bossRules decks stakes " +
  "travelStages patterns souvenirs nightStages enemies bosses cards items traits heroes recruitable cues tunes"
).split(" ");

export async function catalog({ options, t }: Context): Promise<void> {
  const content = await playableContent(packPaths(options));
  const listed = ({ id, name, title }: Listed) => ({ id, name: t.text(name ?? title ?? {}) });
  const lists = Object.entries(content).flatMap(([section, entries]: [string, unknown]) =>
    Array.isArray(entries) ? [[section, entries.map(listed)] as const] : [],
  );
  const counts: Record<string, number> = Object.assign(
    Object.fromEntries(COUNT_KEYS.map((key) => [key, 0])),
    Object.fromEntries(lists.map(([section, entries]) => [section, entries.length])),
    ...SYSTEMS.map((system) => system.counts?.(content)),
  );
  if (options.json) {
    printJson({ counts, entries: Object.fromEntries(lists) });
    return;
  }
  for (const [section, entries] of lists) {
    const width = Math.max(0, ...entries.map(({ id }) => id.length)) + 2;
    const lines = entries.map(({ id, name }) =>
      `  ${padEnd(id, width)}${name.replaceAll("\n", " ")}`.trimEnd(),
    );
    process.stdout.write(`${[`${section} (${entries.length})`, ...lines].join("\n")}\n`);
  }
}
