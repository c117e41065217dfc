// A boss that is beaten early is floored, pays for it, and gets up for another round.
import { entry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { leastHp } from "./boss-clock.js";
import { beginPhase } from "./damage.js";
import type { Foe } from "./field.js";
import type { Fight } from "./fight.js";
import { calm } from "./foes.js";
import { fanned, middle, PX, percentOf } from "./space.js";
import { withinView } from "./spawn.js";
import { newPickup, wispsFor } from "./spoils.js";

/** The heaps that a fall's wisps come in. */
const HEAPS = 5;

function floor(fight: Fight, boss: Foe): void {
  const { content, field, rules, events } = fight;
  const { falls, ticks, health, since } = field.rounds;
  field.rounds = { falls: falls + 1, ticks: ticks + field.tick - (since ?? 0), health, since: null };
  calm(boss);
  boss.mode = "dazed";
  boss.timer = rules.boss.count;
  field.decree = null;
  for (const hazard of field.hazards) hazard.life = 0;
  for (const foe of field.foes) if (foe !== boss) foe.hp = 0;
  const prize = (entry(content.bosses, boss.kind).wisps * rules.boss.bounty) / 100;
  let wisps = 0;
  for (let heap = 0; heap < HEAPS; heap++) {
    const [x, worth] = [boss.x + fanned(heap, HEAPS, 5 * PX), wispsFor(fight, prize / HEAPS)];
    if (worth > 0) field.pickups.push(newPickup("wisp", withinView(field.camera, x), middle(boss), worth));
    wisps += worth;
  }
  events.push({ type: "boss-floored", boss: boss.kind, falls: falls + 1, wisps });
}

/** It gets up with the health that would last until `aim` at the pace so far, and in the phase for that health. */
function rise(fight: Fight, boss: Foe): void {
  const { content, field, rules } = fight;
  const { rounds, tick } = field;
  const percent = clamp(
    Math.round((rounds.health * (rules.boss.aim - tick)) / Math.max(1, rounds.ticks)),
    5,
    100,
  );
  field.rounds = { ...rounds, health: rounds.health + percent, since: tick };
  boss.hp = Math.max(2, percentOf(boss.fullHp, percent));
  const phase = entry(content.bosses, boss.kind).phases.findLastIndex(({ from }) => from >= percent);
  beginPhase(fight, boss, Math.max(0, phase));
}

/** True while the boss is floored. One that is still down at `shortest` stays down. */
export function runRounds(fight: Fight, boss: Foe): boolean {
  const { field, rules } = fight;
  const least = leastHp(rules, field.tick);
  if (field.rounds.since !== null) {
    if (boss.hp <= 0 || boss.hp > least) return false;
    floor(fight, boss);
  } else if (least === 0) boss.hp = 0;
  else if (boss.mode !== "dazed") rise(fight, boss);
  return true;
}
