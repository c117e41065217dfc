// Text that would not fit an 80×24 screen.

import type { StoryContent } from "../../../engine/campaign/types.js";
import type { Text } from "../../../engine/entries.js";
import { keysOf } from "../../../engine/records.js";
import { wrap } from "../../../terminal/text.js";
import { EVENT_WIDTH, FACE } from "../../event-box.js";
import type { Finding, Path } from "../../system.js";
import { LANGUAGES } from "../../translator.js";
import { resultsOf } from "./links.js";

const INSIDE = EVENT_WIDTH - 4;
/** Beside a title stands its kind, and beside a label its check. */
const BESIDE = 20;
/** Rows of a dialog that are left for text and choices, once borders and the effects have theirs. */
const ROWS = 14;
/** What a placeholder is taken to be: as wide as a long name. */
const A_NAME = "x".repeat(15);
const NAME_WIDTHS = { recipes: 21, rivals: 17, work: 19, characters: 17, districts: 16 } as const;

function tooLong(
  at: Pick<Finding, "section" | "id">,
  path: Path,
  text: Text | undefined,
  width: number,
  rows: number,
): Finding[] {
  return LANGUAGES.flatMap((language) => {
    const needed = wrap((text?.[language] ?? "").replace(/\{\w+\}/g, A_NAME), width).length;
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
    const choices = event.choices ?? [];
    return [
      ...tooLong(at, ["title"], event.title, INSIDE - BESIDE, 1),
      ...choices.flatMap(({ label }, index) =>
        tooLong(at, ["choices", index, "label"], label, INSIDE - BESIDE, 1),
      ),
      ...resultsOf(event).flatMap(({ result, path }) =>
        path.length === 0
          ? tooLong(
              at,
              ["text"],
              result.text,
              INSIDE - (event.face ? FACE.columns + FACE.gap : 0),
              ROWS - choices.length,
            )
          : tooLong(at, [...path, "text"], result.text, INSIDE, ROWS),
      ),
    ];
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
