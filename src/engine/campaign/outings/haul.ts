// What an outing earns is a list of effects, so that one list is promised, handed over and described.
import { isRecord } from "../../json.js";
import type { Cast } from "../../shop/cast.js";
import { knows } from "../../shop/store/products.js";
import type { Campaign, CampaignDraft, Story } from "../types.js";
import type { Away, Deed } from "./state.js";

export type Haul = Story["effects"];

/** Terms whose argument is an amount for each stat or line. */
const TABLES = ["exp", "stat", "research"];

/** `percent` of each amount. A modifier keeps its strength and lasts for less; what cannot be divided stays whole. */
export function scaled(haul: Haul, percent: number): Haul {
  const part = (amount: unknown): number => Math.round((Number(amount) * percent) / 100);
  return haul.flatMap(Object.entries).flatMap(([term, argument]): Haul => {
    if (typeof argument === "number") return part(argument) === 0 ? [] : [{ [term]: part(argument) }];
    if (term === "modifier") {
      const timed = argument as NonNullable<Haul[number]["modifier"]>;
      return [{ modifier: timed.map((each) => ({ ...each, days: Math.max(1, part(each.days)) })) }];
    }
    if (term === "learn") return [{ learn: { ...argument, mastery: part(argument.mastery) } }];
    if (!TABLES.includes(term)) return [{ [term]: argument }];
    const amounts = Object.entries(argument).map(([key, amount]) => [key, part(amount)] as const);
    return amounts
      .filter(([, amount]) => amount !== 0)
      .map(([key, amount]) => ({ [term]: { [key]: amount } }));
  });
}

/** Adds to the haul. Amounts of one thing become one amount. */
export function earn({ haul }: Away, more: Haul): void {
  for (const [term, argument] of scaled(more, 100).flatMap(Object.entries)) {
    const held = haul.find((effect) => term in effect) as Record<string, unknown> | undefined;
    const sofar = held?.[term];
    if (held && typeof sofar === "number") held[term] = sofar + argument;
    else if (isRecord(sofar) && TABLES.includes(term)) {
      for (const [key, amount] of Object.entries<number>(argument))
        sofar[key] = Number(sofar[key] ?? 0) + amount;
    } else haul.push({ [term]: argument });
  }
}

/** The first of these recipes that is not known, or else practice at the last. */
export function lesson(
  campaign: Campaign,
  recipes: readonly { id: string }[],
  { mastery, practice }: { mastery: number; practice: number },
): Haul {
  const fresh = recipes.find(({ id }) => !knows(campaign, id));
  const recipe = (fresh ?? recipes.at(-1))?.id;
  return recipe === undefined ? [] : [{ learn: { recipe, mastery: fresh ? mastery : practice } }];
}

export function noteDeed(
  { campaignState: { outings }, log }: CampaignDraft,
  what: Deed["what"],
  cast: Cast,
): void {
  const deed: Deed = { type: "deed", what, cast };
  outings.deeds[what]++;
  outings.away?.deeds.push(deed);
  log.push(deed);
}

export function hasDone({ deeds }: Away, ...any: Deed["what"][]): boolean {
  return deeds.some(({ what }) => any.includes(what));
}
