// The `{names}` that the story's text can use.
import type { CampaignContent } from "../../../engine/campaign/types.js";
import { entriesOf, tableOf } from "../../../engine/records.js";
import { SEASONS, WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import type { Placeholders } from "../../placeholders.js";
import { allFlagsSet } from "./links.js";

export const FIXED_PLACEHOLDERS: Placeholders = {
  ...tableOf(["staff", "regular", "rivalOwner", "cash"], () => "text" as const),
  ...tableOf(["day", "daysLeft", "sold", "regulars", "times"], () => "number" as const),
  season: SEASONS,
  weekday: WEEKDAYS,
};

/** Each shows a name from this section, and a `select` on it takes that section's ids. */
export const NAMED_PLACEHOLDERS = {
  owner: "characters",
  name: "characters",
  rival: "rivals",
  product: "recipes",
  recipe: "recipes",
  branch: "districts",
  city: "travelStages",
  stage: "nightStages",
  spirit: "recruitable",
  reaction: "reactions",
} as const;

export function placeholdersOf(content: CampaignContent): Placeholders {
  const named = entriesOf(NAMED_PLACEHOLDERS).map(([name, list]) => [
    name,
    content[list].map(({ id }) => id),
  ]);
  const own = { ...Object.fromEntries(named), ...FIXED_PLACEHOLDERS };
  const counters = tableOf(
    content.counters.map(({ id }) => id),
    () => "number",
  );
  // Twice, so that the game's own names are listed first and also win over a flag of the same name.
  return Object.assign(
    {},
    own,
    tableOf([...allFlagsSet(content)], () => ["yes", "no"]),
    counters,
    own,
  );
}
