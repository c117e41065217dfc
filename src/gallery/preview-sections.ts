import type { Content } from "../content/systems/index.js";
import type { Mode } from "../engine/game.js";
import { entriesOf } from "../engine/records.js";

/** The sections that `preview` shows, and the mode whose screen shows each. An id in two means the first. */
const SHOWN_IN = {
  events: "campaign",
  bosses: "night",
  catalysts: "lab",
  patterns: "travel",
  enemies: "night",
  cards: "night",
  characters: "campaign",
  recipes: "campaign",
  favours: "campaign",
  endings: "campaign",
  recruitable: "night",
} as const satisfies Partial<Record<keyof Content, Mode>>;

export type PreviewedSection = keyof typeof SHOWN_IN;

export interface Previewable {
  section: PreviewedSection;
  mode: Mode;
  id: string;
  /** What `preview` is given to show it: its id, or `section/id` if an earlier section has that id too. */
  name: string;
}

export function previewables(content: Content): Previewable[] {
  const taken = new Set<string>();
  return entriesOf(SHOWN_IN).flatMap(([section, mode]) =>
    content[section].map(({ id }) => {
      const name = taken.has(id) ? `${section}/${id}` : id;
      taken.add(id);
      return { section, mode, id, name };
    }),
  );
}
