// The command key: who answers it, and how much a move gains by its timing.
import { entry, findEntry } from "../../../entries.js";
import { applyEffects } from "../../../terms.js";
import { SECOND } from "../../../time.js";
import type { ClimbContent } from "../../climb/content.js";
import { isTarget } from "../damage.js";
import type { Ally, Field, Foe, Hazard } from "../field.js";
import type { Fight } from "../fight.js";
import { PX, percentOf } from "../space.js";
import { breakableBy, shatter, shielded } from "./barriers.js";
import type { AllyRules, Signature, SignatureArgs } from "./content.js";
import { gapTo, hasOpening, isFlying } from "./openings.js";
import { MOVE_TERMS } from "./signatures.js";

/** Ticks for which a move is shown. */
export const ACTING = 2 * SECOND;
/** Ticks between two looks for an opening. */
const GLANCE = 4;

/** A move with none of these is held back while nothing is within its reach. */
const NEED_NO_FOE: (keyof SignatureArgs)[] = ["ward", "lift", "dash", "heal", "fetch"];

export function isReady({ hp, signature, readyIn }: Ally): boolean {
  return hp > 0 && signature !== "" && readyIn === 0;
}

export function isOpen(ally: Ally): boolean {
  return isReady(ally) && ally.open > 0;
}

/** One tick. An opening stays for a moment after it has passed, so that a person can answer it. */
export function watchForOpening(fight: Fight, ally: Ally): void {
  if (ally.open > 0) ally.open--;
  if (fight.field.tick % GLANCE !== 0 || !isReady(ally)) return;
  if (breakableBy(fight.field, ally) || hasOpening(fight, entry(fight.content.signatures, ally.signature)))
    ally.open = Math.max(ally.open, fight.rules.allies.openings.lasts);
}

/** Whether its move throws the hero into the air. */
export function lifts({ signatures }: ClimbContent, { signature }: Ally): boolean {
  return findEntry(signatures, signature)?.effects.some((it) => "lift" in it) ?? false;
}

/**
 * `member` counts from 1. For 0 it is the first who can break a barrier, has an opening, or else is ready. A move that
 * throws the hero has to be asked for by its number, unless there is no other or it would break a barrier.
 */
export function commanded(content: ClimbContent, field: Field, member: number): Ally | undefined {
  const { allies } = field;
  const isMeant = (it: Ally): boolean =>
    allies.length === 1 || !lifts(content, it) || !!breakableBy(field, it);
  const ready = (member === 0 ? allies.filter(isMeant) : allies.slice(member - 1, member)).filter(isReady);
  return ready.find((it) => breakableBy(field, it)) ?? ready.find(isOpen) ?? ready[0];
}

export function cooldownOf({ every }: Signature, { haste }: Pick<Ally["perks"], "haste">): number {
  return Math.round((every * 100) / (100 + haste));
}

/** An effect that the move has already grows, and any other is added. */
function joining(effects: Signature["effects"], more: Signature["effects"]): Signature["effects"] {
  const all: Record<string, unknown>[] = effects.map((effect) => ({ ...effect }));
  for (const [term, amount] of more.flatMap(Object.entries)) {
    const same = all.find((effect) => term in effect && typeof effect[term] !== "string");
    if (!same) all.push({ [term]: amount });
    else if (typeof same[term] === "number") same[term] += amount;
  }
  return all;
}

export function masteryOf({ nightRules }: ClimbContent, { mastery }: Signature): AllyRules["mastery"] {
  return mastery ?? nightRules.allies.mastery;
}

/** A member's move, with what its conversations have added. */
export function moveOf(
  content: ClimbContent,
  { signature, masteries }: Pick<Ally, "signature" | "masteries">,
): Signature {
  const move = entry(content.signatures, signature);
  const added = masteries.flatMap((it) => masteryOf(content, move)[it]);
  return { ...move, effects: joining(move.effects, added) };
}

/** Percent of its damage that a move deals as this link of a chain. 0 is a move with no opening. */
export function powerAt(
  { timed }: AllyRules,
  { timing }: Pick<Ally["perks"], "timing">,
  link: number,
): number {
  return link === 0 ? 100 : timed.damage + timed.chain * (link - 1) + timing;
}

function linkOf({ field: { allies }, rules }: Fight, ally: Ally): number {
  if (ally.open === 0) return 0;
  const before = allies.filter(({ acting }) => acting > ACTING - rules.allies.timed.follows);
  return Math.min(allies.length, 1 + Math.max(0, ...before.map(({ link }) => link)));
}

export function command(fight: Fight, member: number): void {
  const { content, field, rules, events } = fight;
  const ally = commanded(content, field, member);
  if (!ally) return;
  const { timed } = rules.allies;
  const signature = moveOf(content, ally);
  const link = linkOf(fight, ally);
  const [power, stretch] = [powerAt(rules.allies, ally.perks, link), link > 0 ? timed.stretch : 100];
  const isNear = (it: Foe | Hazard): boolean => gapTo(field, it) <= percentOf(signature.reach * PX, stretch);
  const foes = field.foes
    .filter((foe) => isTarget(foe) && isNear(foe))
    .sort((a, b) => gapTo(field, a) - gapTo(field, b));
  const missiles = field.hazards.filter((it) => isFlying(it) && isNear(it));
  const needsFoe = !signature.effects.some((it) => NEED_NO_FOE.some((term) => term in it));
  const bearer = breakableBy(field, ally);
  if (!bearer && needsFoe && foes.length + missiles.length === 0) {
    events.push({ type: "move-held", ally: ally.id });
    return;
  }
  ally.readyIn = percentOf(cooldownOf(signature, ally.perks), link > 0 ? 100 - timed.wait : 100);
  [ally.acting, ally.link, ally.open] = [ACTING, link, 0];
  events.push({ type: "commanded", ally: ally.id, signature: signature.id, link, power });
  const lesser = foes.filter(({ phase }) => phase < 0);
  const move = { fight, ally, foes, lesser, missiles, power, stretch };
  applyEffects(MOVE_TERMS, move, signature.effects);
  MOVE_TERMS.smite({ ...move, foes: foes.filter(isTarget).slice(0, link * timed.foes) }, timed.blow);
  const other = shielded(field);
  if (bearer) shatter(fight, ally, bearer);
  else if (other && link > 0) other.barrier = Math.max(1, other.barrier - rules.barriers.crack);
  if (link > 0)
    for (const next of field.allies.filter(isReady)) next.open = Math.max(next.open, timed.follows);
}
