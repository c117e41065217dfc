// A climb, from the village gate to the way home. These change the `night` that they are given.
import { entry } from "../../entries.js";
import { sum } from "../../numbers.js";
import type { Companion, Controls } from "../fight/field.js";
import type { Fight } from "../fight/fight.js";
import type { Hit } from "../fight/hazards.js";
import { gaitOf, press } from "../fight/hero.js";
import { percentOf } from "../fight/space.js";
import { type Halt, tick } from "../fight/tick.js";
import { newField } from "../fight/trail.js";
import { buildOf } from "./build.js";
import type { ClimbContent, NightStage } from "./content.js";
import { offerItems, offerNext } from "./offers.js";
import type { Climb, ClimbEvent, Climbing, Night } from "./state.js";

export interface Draft {
  content: ClimbContent;
  night: Night;
  events: ClimbEvent[];
}

export function stageAfter({ nightStages }: ClimbContent, stage: string): NightStage | undefined {
  return nightStages[nightStages.findIndex(({ id }) => id === stage) + 1];
}

export function onwardPurse({ nightRules }: ClimbContent, purse: number): number {
  return percentOf(purse, nightRules.purse.onward);
}

/** The tier of a boss's reward. Each boss already beaten on this climb raises it. */
function rewardTier(stage: NightStage, streak: number): number {
  return stage.tier + Math.min(1, streak);
}

export function rewardChoices({ nightRules }: ClimbContent, streak: number): number {
  return nightRules.rewardChoices + Math.min(1, streak);
}

export function beginSegment(draft: Draft, climb: Climb, party: readonly Companion[]): void {
  const { content, night, events } = draft;
  const field = newField(content, climb, party, night.streams.land);
  draft.night = { ...night, phase: "fight", climb, field };
  events.push({ type: "segment-began", stage: climb.stage, segment: climb.segment });
  offerNext(content, draft.night);
}

export function beginStage(draft: Draft, climb: Climb, party: readonly Companion[]): void {
  const { content, night } = draft;
  const { rerolls, headStart } = buildOf(content, night.kit).stats;
  // A head start is levels, so it is given once in a life.
  const owed = Math.max(0, 1 + headStart - night.level);
  night.level += owed;
  night.picks += owed;
  beginSegment(draft, { ...climb, segment: 0, ticks: 0, rerolls }, party);
}

/** Back in the village, with the purse banked. */
export function comeHome(night: Climbing): Night {
  const wisps = night.wisps + night.climb.purse;
  return { ...night, phase: "village", wisps, climb: null, field: null, choice: null, death: null };
}

function endStage({ night, climb, events }: Fight, cleared: boolean): void {
  const { stage, ticks, omen, slower, purse } = climb;
  events.push({
    type: "stage-ended",
    result: { stage, cleared, ticks, omen, slower, purse, level: night.level },
  });
}

/** Death takes the level, the cards and half the purse. Items and traits stay. */
export function die(fight: Fight, hit?: Hit): void {
  const { content, night, climb, field, events } = fight;
  const wispsKept = percentOf(climb.purse, content.nightRules.purse.death);
  if (hit) events.push({ type: "hit", source: hit.source, by: hit.by, cause: hit.cause });
  events.push({ type: "defeat" });
  endStage(fight, false);
  night.death = {
    by: hit?.by ?? "",
    cause: hit?.cause ?? "quit",
    shown: hit?.shown ?? 0,
    dashReady: field.hero.dashIn === 0,
    level: night.level,
    cards: sum(Object.values(night.kit.cards), (rank) => rank),
    wispsLost: climb.purse - wispsKept,
    wispsKept,
  };
  night.phase = "dead";
  night.level = 1;
  night.exp = 0;
  night.picks = 0;
  night.choice = null;
  night.kit = { ...night.kit, cards: {} };
  night.wisps += wispsKept;
  climb.purse = 0;
  night.deaths++;
}

function win(fight: Fight): void {
  const { content, night, climb, field, stage, events } = fight;
  // Whatever is left flees, and leaves its wisps.
  climb.purse += sum(field.pickups, ({ worth }) => worth);
  Object.assign(field, { foes: [], hazards: [], shots: [], flashes: [], pickups: [], ambush: null });
  events.push({ type: "victory" });
  night.phase = "rest";
  if (climb.segment < stage.segments.length) return;
  night.phase = "crossroads";
  if (!night.cleared.includes(stage.id)) night.cleared = [...night.cleared, stage.id];
  climb.summit = !stageAfter(content, stage.id);
  if (climb.summit) night.omens = Math.max(night.omens, climb.omen + 1);
  endStage(fight, true);
  const offer = offerItems(
    content,
    night,
    rewardTier(stage, climb.streak),
    rewardChoices(content, climb.streak),
  );
  night.choice = offer.length > 0 ? { of: "reward", offer } : null;
  climb.streak++;
}

function halt(fight: Fight, why: Halt): void {
  const { content, night, climb } = fight;
  if (why === "won") win(fight);
  else if (why !== "chest") die(fight, why);
  else {
    const offer = offerItems(content, night, entry(content.nightStages, climb.stage).tier, 1);
    night.choice = offer.length > 0 ? { of: "item", offer } : null;
  }
}

/** Plays up to `ticks` ticks, with the controls pressed before the first. It stops at any choice. */
export function advance(fight: Fight, ticks: number, controls: Controls): void {
  const { content, night, field, rules, build } = fight;
  const gait = gaitOf(rules, build);
  press(field.hero, controls);
  for (let left = ticks; left > 0 && night.phase === "fight" && !night.choice; left--) {
    const why = tick(fight, gait);
    if (why) halt(fight, why);
    offerNext(content, night);
  }
}
