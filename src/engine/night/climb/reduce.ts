import { draftOf } from "../../draft.js";
import { entry } from "../../entries.js";
import { type Outcome, step } from "../../game.js";
import { openStreams } from "../../random.js";
import { type Fight, openFight } from "../fight/fight.js";
import { type ClimbAction, climbRefusal, itemPrice, lairMet } from "./actions.js";
import {
  advance,
  beginSegment,
  beginStage,
  comeHome,
  type Draft,
  die,
  newClimb,
  onwardPurse,
  type Party,
} from "./climb.js";
import type { ClimbContent } from "./content.js";
import { isGlaze } from "./glazes.js";
import { packForGuided, withLoan } from "./loan.js";
import { stagesAfter } from "./map.js";
import { offerNext, passWisps, withCard } from "./offers.js";
import { harderRoad } from "./power.js";
import { type Climb, type ClimbEvent, type Night, nightSchema, STREAMS } from "./state.js";
import { forget, warePrice } from "./stops.js";

/** What a new game is given by those before it. */
export interface NightUnlocks {
  traits: Record<string, number>;
  cleared: readonly string[];
  omens: number;
  met: readonly string[];
  taught: boolean;
}

export function newNight(content: ClimbContent, seed: string, unlocks: NightUnlocks): Night {
  const traits = content.traits
    .map(({ id, costs }) => [id, Math.min(costs.length, unlocks.traits[id] ?? 0)] as const)
    .filter(([, rank]) => rank > 0);
  return {
    seed,
    phase: "village",
    level: 1,
    exp: 0,
    picks: 0,
    declined: 0,
    kit: { cards: {}, gear: {}, traits: Object.fromEntries(traits) },
    wisps: 0,
    known: [],
    cleared: [...unlocks.cleared],
    omens: unlocks.omens,
    deaths: 0,
    met: unlocks.met,
    taught: unlocks.taught,
    last: null,
    climb: null,
    field: null,
    choice: null,
    death: null,
    streams: openStreams(seed, STREAMS),
  };
}

function equip({ content, night, events }: Draft, item: string): void {
  night.kit = { ...night.kit, gear: { ...night.kit.gear, [entry(content.items, item).part]: item } };
  if (!night.known.includes(item)) night.known = [...night.known, item];
  events.push({ type: "item-equipped", item });
}

function inVillage(draft: Draft, action: ClimbAction, party: Party): void {
  const { content, night, events } = draft;
  if (action.type === "enter") {
    const { stage, omen = 0, slower = false, guided = false } = action;
    beginStage(draft, { ...newClimb(stage, omen, slower), guided }, party);
  } else if (action.type === "choose-hero") night.kit = { ...night.kit, hero: action.hero };
  else if (action.type === "practise") {
    const stage = lairMet(content, night, action.boss);
    if (!stage) return;
    const climb = { ...newClimb(stage.id, 0, action.slower === true), segment: stage.segments.length };
    draft.night = withLoan(content, night, stage);
    // The party stays at home, where it cannot be wounded.
    beginSegment(
      draft,
      { ...climb, practice: true, own: { level: night.level, cards: night.kit.cards } },
      () => [],
    );
  } else if (action.type === "learn") {
    const rank = (night.kit.traits[action.trait] ?? 0) + 1;
    night.wisps -= entry(content.traits, action.trait).costs[rank - 1] ?? 0;
    night.kit = { ...night.kit, traits: { ...night.kit.traits, [action.trait]: rank } };
    events.push({ type: "trait-learned", trait: action.trait, rank });
  } else if (action.type === "forge") {
    night.wisps -= itemPrice(content, entry(content.items, action.item));
    equip(draft, action.item);
  }
}

function takeCard({ content, night, events }: Draft, card: string, onto?: string): void {
  night.kit = withCard(content, night, card, onto);
  events.push({ type: "card-taken", card });
}

function goOn(draft: Draft, climb: Climb, action: ClimbAction & { type: "go-on" }, party: Party): void {
  const { content, night } = draft;
  const slower = action.slower === true;
  const onward = night.phase === "crossroads" ? stagesAfter(content, climb.stage) : [];
  const next = onward.find(({ id }) => id === action.stage) ?? onward[0];
  if (!next) {
    const further = { ...climb, segment: climb.segment + 1, slower: climb.slower || slower };
    beginSegment(draft, further, party, action.fork ?? climb.forks[0]);
    return;
  }
  const purse = onwardPurse(content, climb.purse, harderRoad(content, night.kit, onward) === next);
  if (next.pact && !night.kit.cards[next.pact]) takeCard(draft, next.pact);
  beginStage(draft, { ...climb, stage: next.id, purse, guided: false, slower }, party);
}

function onClimb(fight: Fight, action: ClimbAction, party: Party): Night {
  const { content, night, climb, events } = fight;
  const draft: Draft = { content, night, events };
  if (action.type === "pass" && night.choice?.offer.some((id) => isGlaze(content, id))) night.declined++;
  night.choice = null;
  switch (action.type) {
    case "pick":
      takeCard(draft, action.card, action.onto);
      night.picks--;
      break;
    case "pass":
      climb.purse += passWisps(content, climb);
      night.picks--;
      break;
    case "reroll":
      climb.rerolls--;
      break;
    case "raise":
      takeCard(draft, action.card);
      climb.stop = null;
      break;
    case "forget":
      forget(content, night, action.card);
      climb.stop = null;
      break;
    case "trade":
      takeCard(draft, action.card);
      climb.purse -= warePrice(content, climb, entry(content.cards, action.card));
      if (climb.stop) climb.stop.wares = climb.stop.wares.filter((id) => id !== action.card);
      break;
    case "equip":
      equip(draft, action.item);
      break;
    case "abandon":
      die(fight);
      break;
    case "go-on":
      goOn(draft, climb, action, party);
      break;
    case "return":
      events.push({ type: "returned", wisps: climb.purse });
      return comeHome(content, night);
  }
  packForGuided(content, draft.night);
  offerNext(content, draft.night);
  return draft.night;
}

/** `party` is who sets out, if this action begins a segment. */
export function reduceClimb(
  content: ClimbContent,
  from: Night,
  action: ClimbAction,
  party: Party = () => [],
): Outcome<Night, ClimbEvent> {
  const refusal = climbRefusal(content, from, action);
  if (refusal) return refusal;
  if (from.phase === "village") {
    const draft: Draft = { content, night: draftOf(nightSchema, from), events: [] };
    inVillage(draft, action, party);
    return step(draft.night, draft.events);
  }
  const fight = openFight(content, from);
  if (action.type !== "advance") return step(onClimb(fight, action, party), fight.events);
  advance(fight, action.ticks, action);
  return step(fight.night, fight.events);
}
