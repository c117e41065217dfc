// What it takes to keep a grip on a soul. A friendly kind has no trick, and only needs the hero near.
import type { Field } from "../field.js";
import { PX, side } from "../space.js";
import type { HuntRules } from "./content.js";
import type { Quarry } from "./state.js";

/** Ticks for which a charge is shown before it begins. */
const REARING = 36;

/** Ticks until the soul next makes for a new place. The first time is as it is tied, unless it must rear first. */
export function ticksToBeat({ lasts, struggles }: HuntRules, { role, left, trick }: Quarry): number {
  const every = Math.max(1, struggles[role].every);
  const first = trick === "charge" ? every >> 1 : 1;
  return (((first - (lasts - left)) % every) + every) % every;
}

export function isRearing(rules: HuntRules, quarry: Quarry): boolean {
  const isUnderWay = quarry.step === "tied" && quarry.held < rules.hold;
  return quarry.trick === "charge" && isUnderWay && ticksToBeat(rules, quarry) <= REARING;
}

/** Pixels from the soul within which the grip can grow. */
export function reachOf({ reach }: HuntRules, { trick }: Quarry): number {
  return trick === "bolt" ? reach >> 1 : reach;
}

export function isHolding(rules: HuntRules, { hero }: Pick<Field, "hero">, quarry: Quarry): boolean {
  if (quarry.trick === "brace") return hero.vx * side(quarry.x, hero.x) > 0;
  return !quarry.slipped && Math.abs(quarry.x - hero.x) <= reachOf(rules, quarry) * PX;
}
