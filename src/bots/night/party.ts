// What the playing bots do with a party: whom to take, and when to give a command.
import { barriersOn, canBreak } from "../../engine/night/barriers.js";
import type { Ally } from "../../engine/night/fight/field.js";
import { isOpen, isReady, lifts } from "../../engine/night/fight/party/commands.js";
import { companionOf } from "../../engine/night/party.js";
import type { NightContent } from "../../engine/night/reduce.js";
import type { FieldView } from "../../engine/night/view.js";
import { best, sum } from "../../engine/numbers.js";
import { keysOf } from "../../engine/records.js";
import { heartsOf, type Moon, type Recruit } from "../../engine/recruits/index.js";

/** The member, from 1, to command after this glance. */
export type Orders = (content: NightContent, seen: FieldView) => number | undefined;

function ordering(isTime: (ally: Ally) => boolean): Orders {
  // Being thrown into the air would spoil the steps that the bot has already planned.
  return (content, { allies }) =>
    allies.findIndex((ally) => isTime(ally) && !lifts(content, ally)) + 1 || undefined;
}

export const onOpenings: Orders = ordering(isOpen);
export const whenReady: Orders = ordering(isReady);

/** Percent of a member's worth: for the first of its role, for the first to break a barrier, and while it has a heart still to gain. */
const [FRESH_ROLE, BREAKER, GROWING] = [15, 90, 25];
/** Percent of worth for each percent of a perk. */
const PERK_WORTH = {
  damage: 1,
  guard: 0.3,
  haste: 0.5,
  burn: 0.6,
  chill: 0.5,
  execute: 1.2,
  wisps: 1.5,
  timing: 0.2,
};

function partyWorth(content: NightContent, party: readonly Recruit[], stage: string, moon: Moon): number {
  const members = party.map((recruit) => ({ recruit, ...companionOf(content, recruit, party, stage) }));
  const each = sum(members, ({ recruit, perks, level, hp, fullHp }) => {
    const gifts = sum(keysOf(PERK_WORTH), (perk) => perks[perk] * PERK_WORTH[perk]);
    const grows = heartsOf(content, recruit) < content.recruitRules.bond.hearts.length ? GROWING : 0;
    // Only half of a lead in levels lasts, since the others catch up.
    const trained = (content.nightRules.allies.damagePerLevel * level) / 2;
    return (100 + gifts + grows + trained) * Math.min(1, 0.4 + hp / fullHp);
  });
  const broken = barriersOn(content, stage, moon).filter((kindred) => canBreak(content, party, kindred));
  return each + BREAKER * broken.length + FRESH_ROLE * new Set(members.map(({ role }) => role)).size;
}

function groupsOf<T>(all: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return all.flatMap((first, at) => groupsOf(all.slice(at + 1), size - 1).map((rest) => [first, ...rest]));
}

/** The best party for a stage, by level, wounds, kindred, roles, barriers, and what its bonds have still to give. */
export function planParty(
  content: NightContent,
  recruits: readonly Recruit[],
  stage: string,
  moon: Moon,
): string[] {
  const fit = recruits.filter(({ hp }) => hp > 0);
  const parties = groupsOf(fit, Math.min(fit.length, content.recruitRules.partySize));
  return (best(parties, (party) => partyWorth(content, party, stage, moon)) ?? []).map(({ id }) => id);
}
