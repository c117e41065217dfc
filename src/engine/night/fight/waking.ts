// An ambush's clock. One that runs late wakes the mountain, and one that ends early pays for the time to spare.
import { SECOND } from "../../time.js";
import type { Climb } from "../climb/state.js";
import { sendMenace } from "./attacks.js";
import type { Field } from "./field.js";
import { type Fight, isAwake } from "./fight.js";
import { PX, percentOf } from "./space.js";
import { wispsFor } from "./spoils.js";

/** A hero within this of one spot is still standing on it. */
const POST = 5 * PX;

/** Ticks until the mountain wakes, and at most 0 once it has. Undefined where it never does. */
export function wakesIn({ ambush, tick }: Field): number | undefined {
  return ambush?.waking ? ambush.waking.at - tick : undefined;
}

/** Whether the mountain is awake, and the purse is that of a hero who went on. */
export function isDrinking(climb: Climb, field: Field): boolean {
  return climb.streak > 0 && isAwake(field);
}

function drink({ field, rules, climb, events }: Fight): void {
  const late = -(wakesIn(field) ?? 0);
  if (!isDrinking(climb, field) || late === 0 || late % SECOND !== 0) return;
  const wisps = percentOf(climb.purse, rules.purse.drinks);
  climb.purse -= wisps;
  if (wisps > 0) events.push({ type: "purse-drunk", wisps });
}

export function runWaking(fight: Fight): void {
  const { field, rules, stage, events } = fight;
  const waking = field.ambush?.waking;
  drink(fight);
  if (!waking || !stage.menace || field.tick < waking.next) return;
  if (waking.next === waking.at) events.push({ type: "mountain-woke" });
  const { every, quickens, least } = rules.waking;
  waking.next =
    field.tick + Math.max(least, Math.round((every * quickens) / (quickens + field.tick - waking.at)));
  sendMenace(fight, ++waking.sent % 3 === 0 ? rules.waking.tremor : stage.menace);
}

/** The mountain aims at a hero who keeps to one spot. */
export function punishLoitering(fight: Fight, ambush: NonNullable<Field["ambush"]>): void {
  const { field, rules, stage, events } = fight;
  if (!stage.menace) return;
  // A soul on the cord may want the hero to keep still.
  const hasMoved = Math.abs(field.hero.x - ambush.post.x) > POST || field.hunt?.quarry?.step === "tied";
  if (!hasMoved && field.tick - ambush.post.since < rules.waking.loiter) return;
  ambush.post = { x: field.hero.x, since: field.tick };
  if (hasMoved) return;
  sendMenace(fight, rules.waking.rebuke);
  events.push({ type: "loitered" });
}

/** Called as the ambush's last enemy falls. */
export function payForHaste(fight: Fight): void {
  const { field, rules, stage, climb, events } = fight;
  const seconds = Math.floor((wakesIn(field) ?? 0) / SECOND);
  if (seconds <= 0) return;
  const wisps = wispsFor(fight, (seconds * stage.tier * rules.waking.spare) / 100);
  climb.purse += wisps;
  events.push({ type: "time-spared", seconds, wisps });
}
