// How hard the party hits. It follows the hero's build, so that a recruit matters as much at the summit as at the gate.
import { memoUnder } from "../../../memo.js";
import { buildOf } from "../../climb/build.js";
import type { ClimbContent } from "../../climb/content.js";
import { powerOf } from "../../climb/power.js";
import type { Kit } from "../../climb/state.js";
import type { Ally, Foe } from "../field.js";
import type { Fight } from "../fight.js";

const heroPower = memoUnder(powerOf);

/** What a blow that content gives as `base` comes to, from this member. */
export function allyDamage(
  content: ClimbContent,
  kit: Kit,
  { level, perks }: Pick<Ally, "level" | "perks">,
  base: number,
): number {
  const { power, leastPower, damagePerLevel } = content.nightRules.allies;
  const trained = 100 + damagePerLevel * (level - 1) + perks.damage + buildOf(content, kit).stats.allyDamage;
  return Math.max(
    1,
    Math.round((base * Math.max(leastPower, heroPower(content, kit)) * trained) / (100 * power)),
  );
}

/** What a member's role and kindred add to a blow that has landed. */
export function afterAllyBlow({ rules }: Fight, foe: Foe, ally: Ally): void {
  if (ally.role === "hexer") foe.hexed = Math.max(foe.hexed, rules.allies.hexer.lasts);
  if (foe.phase < 0 && foe.hp * 100 < foe.fullHp * ally.perks.execute) foe.hp = 0;
}
