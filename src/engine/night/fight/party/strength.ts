// How hard the party hits. It follows the hero's build, so that a recruit matters as much at the summit as at the gate.
import { memoUnder } from "../../../memo.js";
import { clamp, sum } from "../../../numbers.js";
import { buildOf } from "../../climb/build.js";
import type { ClimbContent } from "../../climb/content.js";
import { powerOf } from "../../climb/power.js";
import { type Climb, type Kit, OTHER_SOURCES } from "../../climb/state.js";
import type { Ally, Foe } from "../field.js";
import type { Fight } from "../fight.js";

const heroPower = memoUnder((content: ClimbContent, kit: Kit) => powerOf(content, kit));

/** Bounds on how hard the party tries, as a multiple of what its actions are written for. */
const [LEAST_EFFORT, MOST_EFFORT] = [0.1, 8];

type Member = Pick<Ally, "level" | "perks">;

/** Percent. */
function trainingOf(content: ClimbContent, kit: Kit, { level, perks }: Member): number {
  const { damagePerLevel } = content.nightRules.allies;
  return 100 + damagePerLevel * (level - 1) + perks.damage + buildOf(content, kit).stats.allyDamage;
}

/** The percent of the hero's damage that a member deals without being commanded. */
export function shareOfHero(content: ClimbContent, kit: Kit, member: Member & Pick<Ally, "role">): number {
  return (content.nightRules.allies.shares[member.role] * trainingOf(content, kit, member)) / 100;
}

/** Damage in this stage. */
export function dealtBy({ dealt }: Pick<Climb, "dealt">): { hero: number; party: number; moves: number } {
  const [party = 0, moves = 0] = [dealt[OTHER_SOURCES.party], dealt[OTHER_SOURCES.moves]];
  return { hero: sum(Object.values(dealt), (it) => it) - party - moves, party, moves };
}

/**
 * What the party's actions are multiplied by just now. It rises steeply while the party is under its share of what the
 * hero has really dealt, and falls while it is over, so the share holds whatever the build, the enemy or the crowd.
 */
export function effortOf({ content, night, climb, field }: Fight): number {
  const { hero, party } = dealtBy(climb);
  const share = sum(field.allies, (ally) => (ally.hp > 0 ? shareOfHero(content, night.kit, ally) : 0));
  // A little on both sides keeps the first blows of a stage from swinging it.
  const slack = 1 + heroPower(content, night.kit) / 4;
  const behind = ((hero * share) / 100 + slack) / (party + slack);
  const squared = behind * behind;
  return clamp(squared * squared * squared * squared, LEAST_EFFORT, MOST_EFFORT);
}

/** What a blow that content gives as `base` comes to on average, from this member. */
export function allyDamage(content: ClimbContent, kit: Kit, member: Member, base: number): number {
  const { power, leastPower } = content.nightRules.allies;
  const trained = trainingOf(content, kit, member);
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
