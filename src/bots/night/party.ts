// What the playing bots do with a party: whom to take, and when to give a command.
import { entry, findEntry } from "../../engine/entries.js";
import type { Ally } from "../../engine/night/fight/field.js";
import type { Signature } from "../../engine/night/fight/party/content.js";
import { isReady } from "../../engine/night/fight/party/signatures.js";
import { PX } from "../../engine/night/fight/space.js";
import { companionOf } from "../../engine/night/party.js";
import type { NightContent } from "../../engine/night/reduce.js";
import type { FieldView } from "../../engine/night/view.js";
import { best, sum } from "../../engine/numbers.js";
import { keysOf } from "../../engine/records.js";
import { heartsOf, type Recruit } from "../../engine/recruits/index.js";

/** Foes within reach that make a move worth its wait. */
const CROWD = 4;

function isWorthIt(content: NightContent, { effects, reach }: Signature, seen: FieldView): boolean {
  const does = (...terms: string[]): boolean => effects.some((it) => terms.some((term) => term in it));
  const near = seen.sights.filter(({ x, w }) => Math.abs(x - seen.hero.x) - w / 2 <= reach * PX);
  const foes = near.filter(({ is, armsIn }) => is === "foe" && armsIn === 0);
  // Being thrown into the air would spoil the steps that the bot has already planned.
  if (does("lift")) return false;
  if (does("counter", "hush")) return foes.some(({ warning }) => warning);
  if (does("clear", "reflect")) return near.some(({ is, warning }) => is === "hazard" && !warning);
  if (does("heal")) return seen.allies.some(({ hp, fullHp }) => hp > 0 && hp < 0.7 * fullHp);
  return foes.length >= CROWD || foes.some(({ kind }) => findEntry(content.bosses, kind));
}

/** The member, from 1, whose move suits what was seen. */
export function commandFor(content: NightContent, seen: FieldView): number | undefined {
  const suits = (ally: Ally): boolean =>
    isReady(ally) && isWorthIt(content, entry(content.signatures, ally.signature), seen);
  return seen.allies.findIndex(suits) + 1 || undefined;
}

/** Percent of a member's worth: for the first of its role, and while it has a heart still to gain. */
const [FRESH_ROLE, GROWING] = [15, 25];
/** Percent of worth for each percent of a perk. */
const PERK_WORTH = { damage: 1, guard: 0.3, haste: 0.5, burn: 0.6, chill: 0.5, execute: 1.2, wisps: 1.5 };

function partyWorth(content: NightContent, party: readonly Recruit[], stage: string): number {
  const members = party.map((recruit) => ({ recruit, ...companionOf(content, recruit, party, stage) }));
  const each = sum(members, ({ recruit, perks, level, hp, fullHp }) => {
    const gifts = sum(keysOf(PERK_WORTH), (perk) => perks[perk] * PERK_WORTH[perk]);
    const grows = heartsOf(content, recruit) < content.recruitRules.bond.hearts.length ? GROWING : 0;
    // Only half of a lead in levels lasts, since the others catch up.
    const trained = (content.nightRules.allies.damagePerLevel * level) / 2;
    return (100 + gifts + grows + trained) * Math.min(1, 0.4 + hp / fullHp);
  });
  return each + FRESH_ROLE * new Set(members.map(({ role }) => role)).size;
}

function groupsOf<T>(all: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return all.flatMap((first, at) => groupsOf(all.slice(at + 1), size - 1).map((rest) => [first, ...rest]));
}

/** The best party for a stage, by level, wounds, kindred, roles, and what its bonds have still to give. */
export function planParty(content: NightContent, recruits: readonly Recruit[], stage: string): string[] {
  const fit = recruits.filter(({ hp }) => hp > 0);
  const parties = groupsOf(fit, Math.min(fit.length, content.recruitRules.partySize));
  return (best(parties, (party) => partyWorth(content, party, stage)) ?? []).map(({ id }) => id);
}
