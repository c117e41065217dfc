import { draftOf } from "../../draft.js";
import { entry } from "../../entries.js";
import { type Outcome, step } from "../../game.js";
import { openStreams } from "../../random.js";
import type { Companion } from "../fight/field.js";
import { type Fight, openFight } from "../fight/fight.js";
import { type ClimbAction, climbRefusal, itemPrice } from "./actions.js";
import {
  advance,
  beginSegment,
  beginStage,
  comeHome,
  type Draft,
  die,
  onwardPurse,
  stageAfter,
} from "./climb.js";
import type { ClimbContent } from "./content.js";
import { offerNext } from "./offers.js";
import { type ClimbEvent, type Night, nightSchema, STREAMS } from "./state.js";

/** What a new game is given by those before it. */
export interface NightUnlocks {
  traits: Record<string, number>;
  cleared: readonly string[];
  omens: number;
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
    kit: { cards: {}, gear: {}, traits: Object.fromEntries(traits) },
    wisps: 0,
    known: [],
    cleared: [...unlocks.cleared],
    omens: unlocks.omens,
    deaths: 0,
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

function inVillage(draft: Draft, action: ClimbAction, party: readonly Companion[]): void {
  const { content, night, events } = draft;
  if (action.type === "enter") {
    const { stage, omen = 0, slower = false } = action;
    const start = { segment: 0, streak: 0, purse: 0, kills: 0, ticks: 0, rerolls: 0, summit: false };
    beginStage(draft, { stage, omen, slower, ...start }, party);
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

function onClimb(fight: Fight, action: ClimbAction, party: readonly Companion[]): Night {
  const { content, night, climb, events } = fight;
  const draft: Draft = { content, night, events };
  night.choice = null;
  if (action.type === "pick") {
    const cards = { ...night.kit.cards, [action.card]: (night.kit.cards[action.card] ?? 0) + 1 };
    night.kit = { ...night.kit, cards };
    night.picks--;
    events.push({ type: "card-taken", card: action.card });
  } else if (action.type === "reroll") climb.rerolls--;
  else if (action.type === "equip") equip(draft, action.item);
  else if (action.type === "abandon") die(fight);
  else if (action.type === "return") {
    events.push({ type: "returned", wisps: climb.purse });
    return comeHome(night);
  } else if (action.type === "go-on") {
    const next = night.phase === "crossroads" ? stageAfter(content, climb.stage) : undefined;
    const slower = action.slower === true;
    if (next)
      beginStage(
        draft,
        { ...climb, stage: next.id, purse: onwardPurse(content, climb.purse), slower },
        party,
      );
    else beginSegment(draft, { ...climb, segment: climb.segment + 1, slower: climb.slower || slower }, party);
  }
  offerNext(content, draft.night);
  return draft.night;
}

/** `party` is who sets out, if this action begins a segment. */
export function reduceClimb(
  content: ClimbContent,
  from: Night,
  action: ClimbAction,
  party: () => readonly Companion[] = () => [],
): Outcome<Night, ClimbEvent> {
  const refusal = climbRefusal(content, from, action);
  if (refusal) return refusal;
  if (from.phase === "village") {
    const draft: Draft = { content, night: draftOf(nightSchema, from), events: [] };
    inVillage(draft, action, party());
    return step(draft.night, draft.events);
  }
  const fight = openFight(content, from);
  if (action.type !== "advance") return step(onClimb(fight, action, party()), fight.events);
  advance(fight, action.ticks, action);
  return step(fight.night, fight.events);
}
