import { findEntry } from "../entries.js";
import { sum } from "../numbers.js";
import { isOneOf, keysOf } from "../records.js";
import { placeOf } from "./climb/build.js";
import { beginSegment, type Draft } from "./climb/climb.js";
import type { Card } from "./climb/content.js";
import { withLoan } from "./climb/loan.js";
import type { Kit, Night } from "./climb/state.js";
import { openFight } from "./fight/fight.js";
import { PX } from "./fight/space.js";
import { spawn } from "./fight/spawn.js";
import { lairAmbush } from "./fight/waves.js";
import { nightGame } from "./game.js";
import type { NightContent } from "./reduce.js";
import type { NightState } from "./state.js";

const AHEAD = 66 * PX;
const TARGETS = 3;

/** The earliest hero who could be offered this card: with the cards that it asks for, and for a glaze a weapon. */
function holderOf(content: NightContent, kit: Kit, card: Card): Pick<Night, "kit" | "level"> {
  const { extras, glazes, unionRank } = content.nightRules.cards;
  const conditions = [card.when ?? {}, ...(card.when?.all ?? [])];
  const weapon = card.rarity === "glaze" ? content.cards.find((it) => placeOf(it) === "weapon") : undefined;
  const needed = [card.transforms, weapon?.id, ...conditions.map((it) => it.card)].flatMap((id) => id ?? []);
  const cards = Object.fromEntries(needed.map((id) => [id, id === card.transforms ? unionRank : 1]));
  const from = { ...extras, glaze: glazes };
  const levels = [
    2 + sum(Object.values(cards), (rank) => rank),
    isOneOf(keysOf(from), card.rarity) ? from[card.rarity].from : 0,
    ...conditions.map(({ level }) => level?.min ?? 0),
  ];
  return { kit: { ...kit, cards }, level: Math.max(...levels) };
}

/** A fight that begins with this enemy or boss or with this card on offer and something to try it on. A boss is met with a lent build. */
export function showcase(content: NightContent, id: string, seed: string): NightState | undefined {
  const { enemies, bosses, cards, nightStages } = content;
  const [boss, enemy, card] = [findEntry(bosses, id), findEntry(enemies, id), findEntry(cards, id)];
  const stage = nightStages.find(({ lair }) => lair.boss === id) ?? nightStages[0];
  if (!stage || !(boss || enemy || card)) return undefined;
  const unlocks = { ...nightGame.freshProgress(content), cleared: nightStages.map((it) => it.id) };
  const start = nightGame.start(content, { seed, options: {}, unlocks }).state;
  const entered = nightGame.reduce(content, start, { type: "enter", stage: stage.id });
  if (!entered.ok) return undefined;
  const draft: Draft = { content, night: entered.state.night, events: [] };
  const { climb } = draft.night;
  if (boss && climb) {
    draft.night = withLoan(content, draft.night, stage);
    beginSegment(draft, { ...climb, segment: stage.segments.length }, () => []);
  }
  if (draft.night.phase === "village") return undefined;
  const fight = openFight(content, draft.night);
  if (!boss) fight.field.level = 1;
  // A lair that is shut already does not call its own boss.
  if (boss) fight.field.ambush = lairAmbush();
  if (boss || enemy) spawn(fight, id, AHEAD);
  else {
    for (const [index, target] of enemies.slice(0, TARGETS).entries())
      spawn(fight, target.id, AHEAD + index * 5 * PX);
    if (card) Object.assign(fight.night, holderOf(content, fight.night.kit, card));
    fight.night.picks = 1;
    fight.night.choice = { of: "card", offer: [id] };
  }
  return { ...entered.state, night: fight.night };
}
