// The owners and starting districts that play opens.
import type { Entry } from "../entries.js";
import { conditionHolds } from "./terms.js";
import type { Campaign, CampaignContent, Story } from "./types.js";

type Opening = Entry & { opens?: Story["condition"] | undefined };
type Section = "characters" | "districts";

/** How the profile and a new game name one. */
export const unlockKey = (section: Section, id: string): string => `${section}/${id}`;

function locks({ characters, districts }: CampaignContent): { key: string; opens: Story["condition"] }[] {
  const of = (section: Section, all: readonly Opening[]) =>
    all.flatMap(({ id, opens }) => (opens ? [{ key: unlockKey(section, id), opens }] : []));
  return [...of("characters", characters), ...of("districts", districts)];
}

export function stillLocked(content: CampaignContent, opened: readonly string[]): string[] {
  return locks(content).flatMap(({ key }) => (opened.includes(key) ? [] : key));
}

/** Those whose condition holds of this game now. */
export function openedBy(campaign: Campaign): string[] {
  return locks(campaign.content).flatMap(({ key, opens }) => (conditionHolds(campaign, opens) ? key : []));
}

/** The usual one, and those that say what opens them. Any other is only for branches. */
export function startingDistricts({ districts, shopRules }: CampaignContent): CampaignContent["districts"] {
  return districts.filter(({ id, opens }) => id === shopRules.start.district || opens !== undefined);
}
