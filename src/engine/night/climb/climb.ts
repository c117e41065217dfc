// A climb, from the village gate to the way home. These change the `night` that they are given.

import { entry, findEntry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { boilOver } from "../fight/boil.js";
import type { Companion, Controls, Fork } from "../fight/field.js";
import type { Fight } from "../fight/fight.js";
import type { Hit } from "../fight/hazards.js";
import { canDash, press } from "../fight/hero.js";
import { throwCord } from "../fight/hunt/hunt.js";
import { command } from "../fight/party/commands.js";
import { percentOf } from "../fight/space.js";
import { type Halt, tick } from "../fight/tick.js";
import { newField } from "../fight/trail.js";
import { buildOf } from "./build.js";
import type { ClimbContent, NightStage } from "./content.js";
import { giftsOn, guidedLevel } from "./guide.js";
import { packForGuided } from "./loan.js";
import { stagesAfter } from "./map.js";
import { offerItems, offerNext } from "./offers.js";
import type { Climb, ClimbEvent, Climbing, Night } from "./state.js";
import { arriveAtRest } from "./stops.js";

/** Who sets out beside the hero on a stage. */
export type Party = (stage: string) => readonly Companion[];

export interface Draft {
  content: ClimbContent;
  night: Night;
  events: ClimbEvent[];
}

export function onwardPurse({ nightRules }: ClimbContent, purse: number, isHarder = false): number {
  return percentOf(purse, nightRules.purse[isHarder ? "harder" : "onward"]);
}

/** The tier of a boss's reward. Each boss already beaten on this climb raises it. */
function rewardTier(stage: NightStage, streak: number): number {
  return stage.tier + Math.min(1, streak);
}

export function rewardChoices({ nightRules }: ClimbContent, streak: number): number {
  return nightRules.rewardChoices + Math.min(1, streak);
}

/** What a death would leave of the purse. Going on after a boss stakes more of it. */
export function keptAtDeath({ nightRules: { purse } }: ClimbContent, streak: number): number {
  return streak > 0 ? purse.deathOnward : purse.death;
}

export function newClimb(stage: string, omen: number, slower: boolean): Climb {
  const counts = { segment: 0, streak: 0, purse: 0, kills: 0, ticks: 0, rerolls: 0, heat: 0 };
  const rest = { forks: [], wares: [], stop: null, own: null };
  return {
    stage,
    omen,
    slower,
    ...counts,
    ...rest,
    summit: false,
    practice: false,
    guided: false,
    path: [],
    dealt: {},
  };
}

/** After this many deaths, the lesson is no longer offered to someone who never finished it. */
const LESSON_TRIES = 3;

export function beginSegment(draft: Draft, from: Climb, party: Party, fork: Fork = "path"): void {
  const { content, night, events } = draft;
  const climb: Climb = { ...from, forks: [], stop: null };
  const { segments, lair } = entry(content.nightStages, climb.stage);
  const field = newField(content, climb, fork, party(climb.stage), night.streams.land);
  const isNew = !night.taught && night.cleared.length === 0 && night.deaths < LESSON_TRIES;
  if (isNew && climb.segment === 0) field.lesson = { step: "walk", since: 0, tried: false };
  const met = climb.segment < segments.length ? night.met : [...new Set([...night.met, lair.boss])];
  draft.night = { ...night, phase: "fight", climb, field, met };
  events.push({ type: "segment-began", stage: climb.stage, segment: climb.segment });
  packForGuided(content, draft.night);
  offerNext(content, draft.night);
}

export function beginStage(draft: Draft, climb: Climb, party: Party): void {
  const { content, night } = draft;
  const { rerolls, headStart } = buildOf(content, night.kit).stats;
  const led = climb.guided && guidedLevel(content, entry(content.nightStages, climb.stage), night.level);
  // A head start is levels, so it is given once in a life.
  const owed = Math.max(0, Math.max(led || 0, 1 + headStart) - night.level);
  night.level += owed;
  night.picks += owed + (led ? giftsOn(content, climb.stage) : 0);
  beginSegment(draft, { ...climb, segment: 0, ticks: 0, rerolls, dealt: {} }, party);
}

/** Back in the village: the purse is banked, and pacts and loans are over. */
export function comeHome(content: ClimbContent, night: Climbing): Night {
  const { climb, kit, death } = night;
  const { level, cards: held } = climb.own ?? { level: night.level, cards: kit.cards };
  const cards = Object.entries(held).filter(
    ([id]) => (findEntry(content.cards, id)?.rarity ?? "pact") !== "pact",
  );
  const outcome = death ? "death" : climb.summit ? "summit" : "return";
  return {
    ...night,
    ...{ phase: "village", climb: null, field: null, choice: null, death: null },
    level,
    wisps: night.wisps + climb.purse,
    kit: { ...kit, cards: Object.fromEntries(cards) },
    last: climb.practice ? night.last : { outcome, stage: climb.stage, level: death?.level ?? level, death },
  };
}

function endStage({ night, climb, events }: Fight, cleared: boolean): void {
  const { stage, ticks, omen, slower, purse } = climb;
  events.push({
    type: "stage-ended",
    result: { stage, cleared, ticks, omen, slower, purse, level: night.level },
  });
}

/** Death takes the level, the cards and some of the purse. Items and traits stay. In practice it takes nothing. */
export function die(fight: Fight, hit?: Hit): void {
  const { content, night, climb, field, gait, events } = fight;
  const wispsKept = percentOf(climb.purse, keptAtDeath(content, climb.streak));
  if (hit) events.push({ type: "hit", source: hit.source, by: hit.by, cause: hit.cause });
  night.phase = "dead";
  night.death = {
    by: hit?.by ?? "",
    cause: hit?.cause ?? "quit",
    source: hit?.source ?? 0,
    shown: hit?.shown ?? 0,
    dashReady: canDash(field.hero, gait),
    level: night.level,
    cards: sum(Object.values(night.kit.cards), (rank) => rank),
    wispsLost: climb.purse - wispsKept,
    wispsKept,
  };
  if (climb.practice) return;
  events.push({ type: "defeat" });
  endStage(fight, false);
  night.level = 1;
  night.exp = 0;
  night.picks = night.declined = 0;
  night.choice = null;
  const { glazes: _glazes, ...kept } = night.kit;
  night.kit = { ...kept, cards: {} };
  night.wisps += wispsKept;
  climb.purse = 0;
  night.deaths++;
}

function beatBoss(fight: Fight): void {
  const { content, night, climb, stage } = fight;
  night.phase = "crossroads";
  if (!night.cleared.includes(stage.id)) night.cleared = [...night.cleared, stage.id];
  climb.path = [...climb.path, stage.id];
  climb.summit = stagesAfter(content, stage.id).length === 0;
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

function win(fight: Fight): void {
  const { night, climb, field, stage, events } = fight;
  // Whatever is left flees, and leaves its wisps.
  climb.purse += sum(field.pickups, ({ worth }) => worth);
  for (const { kind } of field.foes) events.push({ type: "character-spared", character: kind });
  Object.assign(field, { foes: [], hazards: [], shots: [], flashes: [], pickups: [] });
  field.ambush = field.decree = field.boil = null;
  field.wind = field.windNext = 0;
  if (climb.practice) {
    night.phase = "crossroads";
    return;
  }
  events.push({ type: "victory" });
  if (climb.segment < stage.segments.length) arriveAtRest(fight);
  else beatBoss(fight);
}

function halt(fight: Fight, why: Exclude<Halt, "bound">): void {
  const { content, night, climb } = fight;
  if (why === "won") win(fight);
  else if (why !== "chest") die(fight, why);
  else {
    const offer = offerItems(content, night, entry(content.nightStages, climb.stage).tier, 1);
    night.choice = offer.length > 0 ? { of: "item", offer } : null;
  }
}

/** Plays up to `ticks` ticks, with the controls pressed before the first. It stops at any choice, and for a bound soul's roll. */
export function advance(fight: Fight, ticks: number, controls: Controls): void {
  const { content, night, field } = fight;
  press(field.hero, controls);
  if (controls.boil) boilOver(fight);
  if (controls.command !== undefined) command(fight, controls.command);
  if (controls.bind) throwCord(fight);
  for (let left = ticks; left > 0 && night.phase === "fight" && !night.choice; left--) {
    const why = tick(fight);
    if (why && why !== "bound") halt(fight, why);
    offerNext(content, night);
    if (why === "bound") return;
  }
}
