import type { Unlock } from "../../engine/lab/content.js";
import { nextUnlock } from "../../engine/lab/progress.js";
import type { LabProgress } from "../../engine/lab/state.js";
import { bar } from "../meters.js";
import { dim, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { Describer } from "./describer.js";

/** All that an unlock opens, in a sentence. */
export function contentsOf(words: Describer, { archetypes, vials, decks, beakers }: Unlock): string {
  const { content, t } = words;
  return [
    ...archetypes.map((id) => t("lab.opens.archetype", { name: t(`lab.archetype.${id}`) })),
    ...decks.map((id) => t("lab.opens.deck", { name: words.name(content.decks, id) })),
    ...vials.map((id) => t("lab.opens.vial", { name: words.name(content.vials, id) })),
    ...beakers.map((id) => words.name(content.beakers, id)),
  ].join(", ");
}

/** How far it is to the next unlock. */
export function progressLine({ content, t }: Describer, progress: LabProgress): Spans {
  const next = nextUnlock(content, progress);
  if (!next) return dim(t("lab.all-open"));
  const { points } = progress;
  return [
    bar(points / next.points, 10, THEME.spirit),
    " ",
    t("lab.next-unlock", { points, needed: next.points, name: t.text(next.name) }),
  ];
}
