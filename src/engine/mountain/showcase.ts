import { findEntry } from "../entries.js";
import { beginSegment } from "../night/climb.js";
import { openFight } from "../night/fight.js";
import { PX } from "../night/space.js";
import { spawn } from "../night/spawn.js";
import { nightGame } from "./game.js";
import type { Mountain, MountainContent } from "./mountain.js";

const AHEAD = 66 * PX;
const TARGETS = 3;

/** A fight that begins with this enemy or boss at level 1, or with this card on offer and something to try it on. */
export function showcase(content: MountainContent, id: string, seed: string): Mountain | undefined {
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
