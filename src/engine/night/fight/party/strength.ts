// How hard the party hits. It follows the hero's build, so that a recruit matters as much at the summit as at the gate.
import { memoUnder } from "../../../memo.js";
import { buildOf } from "../../climb/build.js";
import type { ClimbContent } from "../../climb/content.js";
import { powerOf } from "../../climb/power.js";
import type { Kit } from "../../climb/state.js";
import type { Ally, Foe } from "../field.js";
import type { Fight } from "../fight.js";

const heroPower = memoUnder(powerOf);

/** What a blow that content gives as `base` comes to on average, from this member. */
export function allyDamage(
  content: ClimbContent,
  kit: Kit,
  { level, perks }: Pick<Ally, "level" | "perks">,
  base: number,
): number {
  const { power, leastPower, damagePerLevel } = content.nightRules.allies;
  const trained = 100 + damagePerLevel * (level - 1) + perks.damage + buildOf(content, kit).stats.allyDamage;
  const exact = (base * Math.max(leastPower, heroPower(content, kit)) * trained) / (100 * power);
  return Math.max(1, Math.round(exact * 10) / 10);
}

/** One such blow. Its tenths are rounded up on that share of ticks, so that a small perk counts on a small blow. */
export function allyBlow({ content, night, field }: Fight, ally: Ally, base: number): number {
  return Math.floor(allyDamage(content, night.kit, ally, base) + ((field.tick * 7 + field.nextId) % 10) / 10);
}

/** What a member's role and kindred add to a blow that has landed. */
export function afterAllyBlow({ rules }: Fight, foe: Foe, ally: Ally): void {
  if (ally.role === "hexer") foe.hexed = Math.max(foe.hexed, rules.allies.hexer.lasts);
  if (foe.phase < 0 && foe.hp * 100 < foe.fullHp * ally.perks.execute) foe.hp = 0;
}
