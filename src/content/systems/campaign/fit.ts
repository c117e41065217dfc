// Text that would not fit an 80×24 screen.

import { TYPE } from "@formatjs/icu-messageformat-parser";
import { scriptOf } from "../../../engine/campaign/story/script.js";
import type { StoryContent } from "../../../engine/campaign/types.js";
import type { Text } from "../../../engine/entries.js";
import { best } from "../../../engine/numbers.js";
import { keysOf } from "../../../engine/records.js";
import { widthOf, wrap } from "../../../terminal/text.js";
import { EVENT_WIDTH } from "../../event-box.js";
import type { Finding, Path } from "../../system.js";
import { type Part, parseIcu } from "../../template.js";
import { LANGUAGES } from "../../translator.js";

const INSIDE = EVENT_WIDTH - 4;
/** Beside a title stands its kind, and beside a label its check. */
const BESIDE = 20;
/** What a placeholder is taken to be: as wide as a long name. */
const A_NAME = "x".repeat(15);
const NAME_WIDTHS = { recipes: 21, rivals: 17, work: 19, characters: 17, districts: 16 } as const;

function longestOf(parts: readonly Part[]): string {
  const readings = parts.map((part) => {
    if (part.type === TYPE.literal) return part.value;
    if (part.type !== TYPE.select && part.type !== TYPE.plural)
      return part.type === TYPE.pound ? "000" : A_NAME;
    return best(
      Object.values(part.options).map(({ value }) => longestOf(value)),
      widthOf,
    );
  });
  return readings.join("");
}

function longestReading(template: string): string {
  const parts = template.includes("{") ? parseIcu(template) : undefined;
  return parts ? longestOf(parts) : template;
}

function tooLong(
  at: Pick<Finding, "section" | "id">,
  path: Path,
  text: Text | undefined,
  width: number,
  rows: number,
): Finding[] {
  return LANGUAGES.flatMap((language) => {
    const needed = wrap(longestReading(text?.[language] ?? ""), width).length;
    if (needed <= rows) return [];
    return [
      {
        ...at,
        path: [...path, language],
        code: rows === 1 ? "too-wide" : "too-tall",
        params: { width, rows, needed },
      },
    ];
  });
}

export function overflowing(content: Omit<StoryContent, "dice">): Finding[] {
  const events = content.events.flatMap((event) => {
    const at = { section: "events", id: event.id };
    // Text is paged, so only what must fit on one line is checked.
    const labels = scriptOf(event).turns.flatMap(({ turn: { choices = [] }, path }) =>
      choices.flatMap(({ label }, index) =>
        tooLong(at, [...path, "choices", index, "label"], label, INSIDE - BESIDE, 1),
      ),
    );
    return [...tooLong(at, ["title"], event.title, INSIDE - BESIDE, 1), ...labels];
  });
  const endings = content.endings.flatMap(({ id, title, text }) => [
    ...tooLong({ section: "endings", id }, ["title"], title, 36, 1),
    ...tooLong({ section: "endings", id }, ["text"], text, 36, 8),
  ]);
  const names = keysOf(NAME_WIDTHS).flatMap((section) =>
    content[section].flatMap(({ id, name }) =>
      tooLong({ section, id }, ["name"], name, NAME_WIDTHS[section], 1),
    ),
  );
  const goals = content.favours.flatMap(({ id, goal }) =>
    tooLong({ section: "favours", id }, ["goal"], goal, 60, 1),
  );
  return [...events, ...endings, ...names, ...goals];
}
