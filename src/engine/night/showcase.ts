import { findEntry } from "../entries.js";
import { beginSegment } from "./climb/climb.js";
import { openFight } from "./fight/fight.js";
import { PX } from "./fight/space.js";
import { spawn } from "./fight/spawn.js";
import { nightGame } from "./game.js";
import type { NightContent, NightState } from "./reduce.js";

const AHEAD = 66 * PX;
const TARGETS = 3;

/** A fight that begins with this enemy or boss at level 1, or with this card on offer and something to try it on. */
export function showcase(content: NightContent, id: string, seed: string): NightState | undefined {
  const { enemies, bosses, cards, nightStages } = content;
  const [boss, enemy, card] = [findEntry(bosses, id), findEntry(enemies, id), findEntry(cards, id)];
  const stage = nightStages.find(({ lair }) => lair.boss === id) ?? nightStages[0];
  if (!stage || !(boss || enemy || card)) return undefined;
  const unlocks = { ...nightGame.freshProgress(content), cleared: nightStages.map((it) => it.id) };
  const start = nightGame.start(content, { seed, options: {}, unlocks }).state;
  const entered = nightGame.reduce(content, start, { type: "enter", stage: stage.id });
  if (!entered.ok) return undefined;
  const { night } = entered.state;
  if (boss && night.climb)
    beginSegment({ content, night, events: [] }, { ...night.climb, segment: stage.segments.length }, []);
  const fight = openFight(content, night);
  if (!fight) return undefined;
  fight.field.level = 1;
  // A lair that is shut already does not call its own boss.
  if (boss) fight.field.ambush = { waiting: [], gap: 0, next: 0, total: 1 };
  if (boss || enemy) spawn(fight, id, AHEAD);
  else {
    for (const [index, target] of enemies.slice(0, TARGETS).entries())
      spawn(fight, target.id, AHEAD + index * 5 * PX);
    fight.night.level++;
    fight.night.picks = 1;
    fight.night.choice = { of: "card", offer: [id] };
  }
  return { ...entered.state, night: fight.night };
}
