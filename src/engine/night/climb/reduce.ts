import { entry } from "../../entries.js";
import { type Outcome, refuse, step } from "../../game.js";
import { openStreams } from "../../random.js";
import { type ClimbAction, climbRefusal, itemPrice } from "./actions.js";
import { advance, beginSegment, beginStage, type Draft, die, onwardPurse, stageAfter } from "./climb.js";
import type { ClimbContent } from "./content.js";
import { offerNext } from "./offers.js";
import type { Climb, ClimbEvent, Companion, Night } from "./state.js";

export const STREAMS = ["cards", "loot", "land"] as const;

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

function onClimb(draft: Draft, climb: Climb, action: ClimbAction, party: readonly Companion[]): void {
  const { content, night, events } = draft;
  night.choice = null;
  if (action.type === "pick") {
    const cards = { ...night.kit.cards, [action.card]: (night.kit.cards[action.card] ?? 0) + 1 };
    night.kit = { ...night.kit, cards };
    night.picks--;
    events.push({ type: "card-taken", card: action.card });
  } else if (action.type === "reroll") night.climb = { ...climb, rerolls: climb.rerolls - 1 };
  else if (action.type === "equip") equip(draft, action.item);
  else if (action.type === "abandon") die(draft, climb);
  else if (action.type === "return") {
    night.wisps += climb.purse;
    events.push({ type: "returned", wisps: climb.purse });
    Object.assign(night, { phase: "village", climb: null, field: null, death: null });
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
  offerNext(content, night);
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
  if (action.type === "advance") {
    const played = advance(content, from, action.ticks, action);
    return played ? step(played.night, played.events) : refuse("not-now");
  }
  // A shallow copy: outside a tick, each part of the state is replaced and never changed.
  const draft: Draft = { content, night: { ...from }, events: [] };
  if (from.climb) onClimb(draft, from.climb, action, party());
  else inVillage(draft, action, party());
  return step(draft.night, draft.events);
}
