// An ambush's clock. One that runs late wakes the mountain, and one that ends early pays for the time to spare.
import { SECOND } from "../../time.js";
import { sendMenace } from "./attacks.js";
import type { Field } from "./field.js";
import type { Fight } from "./fight.js";
import { wispsFor } from "./spoils.js";

/** Ticks until the mountain wakes, and at most 0 once it has. Undefined where it never does. */
export function wakesIn({ ambush, tick }: Field): number | undefined {
  return ambush?.waking ? ambush.waking.at - tick : undefined;
}

export function runWaking(fight: Fight): void {
  const { field, rules, stage, events } = fight;
  const waking = field.ambush?.waking;
  if (!waking || !stage.menace || field.tick < waking.next) return;
  if (waking.next === waking.at) events.push({ type: "mountain-woke" });
  const { every, quickens, least } = rules.waking;
  waking.next =
    field.tick + Math.max(least, Math.round((every * quickens) / (quickens + field.tick - waking.at)));
  sendMenace(fight, ++waking.sent % 3 === 0 ? rules.waking.tremor : stage.menace);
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
