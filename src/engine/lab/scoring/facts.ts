// The Lab's conditions and counts, for the shared interpreter.

import { entry } from "../../entries.js";
import { memo } from "../../memo.js";
import { clamp, sum } from "../../numbers.js";
import { tableOf } from "../../records.js";
import { applyEffects, holds, inRanges, type Terms } from "../../terms.js";
import { SECOND } from "../../time.js";
import { digitsOf } from "../big.js";
import type { LabContent } from "../content.js";
import { isBossRound, lawsOf, slotsFor, stakeRank } from "../laws.js";
import { chemistryOf } from "../physics/chemistry.js";
import { type Beaker, CELLS, type Census, censusOf, unpack } from "../physics/grid.js";
import type { Made } from "../physics/trial.js";
import type { Card, LabState, Table } from "../state.js";
import {
  type Archetype,
  type ConditionArgs,
  type LabCondition,
  type Laws,
  MEASURES,
  type Measure,
  type Per,
  type PerArgs,
} from "../vocabulary.js";

/** What a trigger can ask about. Outside a pour, `made` is the whole round's reactions. */
export interface Facts {
  content: LabContent;
  state: LabState;
  laws: Laws;
  made: readonly Made[];
  census: Census;
  /** `card` is missing where a tool did the work. */
  pour?: { card: Card | undefined; angle: number; ticks: number; thrown: number; freed: number };
}

const censuses = memo<Census>(128);

/** Shared: never change it. */
export function censusIn(content: LabContent, beaker: Beaker): Census {
  return censuses(content, beaker, () => {
    const legend = chemistryOf(content);
    return censusOf(unpack(beaker, legend, new Int32Array(CELLS)), legend);
  });
}

export function roundFacts(content: LabContent, state: LabState): Facts {
  const byId = new Map<string, Made>();
  for (const made of state.table.tallies.flatMap((tally) => tally.made)) {
    const { cells = 0, depth = 0 } = byId.get(made.id) ?? {};
    byId.set(made.id, { ...made, cells: cells + made.cells, depth: Math.max(depth, made.depth) });
  }
  const census = censusIn(content, state.table.beaker);
  return { content, state, laws: lawsOf(content, state), made: [...byId.values()], census };
}

/** Its own family, and any that it also counts as. */
function familiesOf(content: LabContent, laws: Laws, reaction: string): Archetype[] {
  const { family } = entry(content.reactions, reaction);
  return family ? [family, ...laws.alias.filter((alias) => alias.family === family).map(({ as }) => as)] : [];
}

export function isOfFamily(content: LabContent, laws: Laws, reaction: string, family: Archetype): boolean {
  const own = entry(content.reactions, reaction).family;
  return own === family || laws.alias.some((alias) => alias.family === own && alias.as === family);
}

export function madeIn({ content, laws, made }: Facts, family: Archetype): Made[] {
  return made.filter(({ id }) => isOfFamily(content, laws, id, family));
}

export function depthOf(made: readonly Made[]): number {
  return Math.max(0, ...made.map(({ depth }) => depth));
}

export function madeBefore({ table }: LabState, reaction: string): boolean {
  return table.tallies.some(({ made }) => made.some(({ id }) => id === reaction));
}

export const poursMade = ({ tallies }: Table): number => tallies.filter(({ card }) => card).length;

const MEASURE: Record<Measure, (facts: Facts) => number> = {
  types: ({ made }) => made.length,
  families: ({ content, laws, made }) =>
    new Set(made.flatMap(({ id }) => familiesOf(content, laws, id))).size,
  depth: ({ made }) => depthOf(made),
  layers: ({ census }) => census.layers,
  materials: ({ census }) => Object.keys(census.amounts).length,
  height: ({ census }) => census.height,
  tilt: ({ pour }) => Math.abs(pour?.angle ?? 0),
  seconds: ({ pour }) => Math.floor((pour?.ticks ?? 0) / SECOND),
  pourNumber: ({ state, pour }) => poursMade(state.table) + (pour?.card ? 1 : 0),
  poursLeft: ({ state }) => state.table.pours,
  swapsLeft: ({ state }) => state.table.swaps,
  money: ({ state }) => Math.max(0, state.money),
  catalysts: ({ state }) => state.catalysts.length,
  emptySlots: ({ content, state, laws }) =>
    Math.max(0, slotsFor(content, laws, state.catalysts) - state.catalysts.length),
  vials: ({ state }) => state.cards.length,
  treated: ({ state }) => state.cards.filter(({ mod }) => mod).length,
  vouchers: ({ state }) => state.vouchers.length,
  levels: ({ state }) => sum(Object.values(state.levels), (levels) => levels),
  fresh: ({ state, made }) => made.filter(({ id }) => !madeBefore(state, id)).length,
  ante: ({ state }) => state.ante,
  stake: ({ content, state }) => stakeRank(content, state.stake) + 1,
  digits: ({ state }) => digitsOf(state.bestPour),
  finds: ({ state }) => state.table.finds.filter(({ freed }) => freed).length,
  freed: ({ pour }) => pour?.freed ?? 0,
  tools: ({ state }) => state.tools.length,
  devices: ({ state }) => state.table.devices.length,
  thrown: ({ pour }) => pour?.thrown ?? 0,
};

const CONDITIONS: Terms<Facts, ConditionArgs, boolean> = {
  ...inRanges(MEASURE),
  family: (facts, family) => madeIn(facts, family).length > 0,
  reaction: ({ made }, reaction) => made.some(({ id }) => id === reaction),
  poured: ({ content, pour }, material) =>
    !!pour?.card && entry(content.vials, pour.card.vial).material === material,
  holds: ({ census }, material) => material in census.amounts,
  over: ({ census }, { material, amount }) => (census.amounts[material] ?? 0) > amount,
  boss: ({ content, state }, wanted) => isBossRound(content, state.round) === wanted,
};

const COUNTS: Terms<Facts, PerArgs, number> = {
  ...tableOf(MEASURES, (name) => (facts: Facts, every: number) => Math.floor(MEASURE[name](facts) / every)),
  money: ({ state, laws }, every) => Math.floor(clamp(state.money, 0, laws.moneyCap) / every),
  family: (facts, family) => madeIn(facts, family).length,
  cells: (facts, { family, every }) => Math.floor(sum(madeIn(facts, family), ({ cells }) => cells) / every),
  left: ({ census }, { material, every }) => Math.floor((census.amounts[material] ?? 0) / every),
  inDeck: ({ content, state }, material) =>
    state.cards.filter(({ vial }) => entry(content.vials, vial).material === material).length,
};

export function isMet(facts: Facts, condition: LabCondition | undefined): boolean {
  return holds(CONDITIONS, facts, condition);
}

/** How many times an effect applies. */
export function countOf(facts: Facts, per: Per | undefined): number {
  return per ? sum(applyEffects(COUNTS, facts, [per]), (count) => count) : 1;
}
