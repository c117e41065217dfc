// What many runs' notes add up to. Every figure has its 99.9% interval, with the run as the unit of chance.
import { findEntry } from "../../engine/entries.js";
import type { LabContent } from "../../engine/lab/content.js";
import { ARCHETYPES, type Archetype } from "../../engine/lab/vocabulary.js";
import { sum } from "../../engine/numbers.js";
import { type Estimate, quantile } from "../statistics.js";
import { difference, meanOf, rateOf, ratioOf, shareOf } from "./estimates.js";
import type { LabNotes } from "./notes.js";

export interface NotedRun {
  won: boolean;
  notes: LabNotes;
}

/** An object that fewer runs held has no measured worth, and one that fewer were offered no pick rate. */
export const LEAST_RUNS = 100;
/** A combination is too rare to hold in 100 runs, so its interval allows for a small sample. */
const LEAST_COMBINED = 5;

export interface ObjectMeasures {
  object: string;
  held: number;
  /** Win rate over that of the runs that took something else of its kind at the same point. */
  worth?: Estimate | undefined;
  pickRate?: Estimate | undefined;
}

export interface Combination {
  catalysts: string[];
  runs: number;
  /** Its best pour ÷ the median run's, in the last round that it was held. */
  factor: Estimate;
}

export interface Measures {
  objects: ObjectMeasures[];
  /** Most wins first. */
  archetypes: { archetype: Archetype; wins: number; share: Estimate }[];
  /** Strongest first, by the low end of the interval. */
  combinations: Combination[];
  /** The share of rounds in which each vial made the best pour, the largest first. */
  finishers: { vial: string; share: Estimate }[];
  losses: number[];
  winRate: Estimate;
  shops: {
    purchases: Estimate;
    rerolls: Estimate;
    medianRerolls: number;
    /** Shares of shops. The median lies outside 1 to 2 when either is over a half. */
    noReroll: Estimate;
    manyRerolls: Estimate;
    /** The share of runs with three shops in a row that had nothing affordable. */
    starved: Estimate;
    /** The worth of economy catalysts less that of payoffs. */
    economyLead: Estimate | undefined;
  };
}

export const kindOf = (object: string): string => object.slice(0, object.indexOf(":"));
export const idOf = (object: string): string => object.slice(object.indexOf(":") + 1);

const median = (values: readonly number[]): number => quantile(values, 0.5);

function add<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}

/**
 * Like with like. A run that takes an object is set against the runs that took another of its kind after
 * the same round: they had come as far, and had the money too. Those that take it later stay in, since
 * to leave them out would leave out survivors.
 */
function surpluses(runs: readonly NotedRun[]): Map<string, Map<NotedRun, number>> {
  const holders = new Map<string, { run: NotedRun; round: number }[]>();
  const takers = new Map<string, { runs: Set<NotedRun>; wins: number }>();
  for (const run of runs) {
    for (const [object, round] of Object.entries(run.notes.takenAfter)) {
      add(holders, object, { run, round });
      const point = `${kindOf(object)}@${round}`;
      const there = takers.get(point) ?? { runs: new Set(), wins: 0 };
      if (run.won && !there.runs.has(run)) there.wins++;
      there.runs.add(run);
      takers.set(point, there);
    }
  }
  const found = new Map<string, Map<NotedRun, number>>();
  for (const [object, held] of holders) {
    const surplus = new Map<NotedRun, number>();
    for (const round of new Set(held.map((each) => each.round))) {
      const there = takers.get(`${kindOf(object)}@${round}`) ?? { runs: new Set(), wins: 0 };
      const own = held.filter((each) => each.round <= round && there.runs.has(each.run));
      const peers = there.runs.size - own.length;
      const peersWon = there.wins - sum(own, ({ run }) => Number(run.won));
      for (const each of own) {
        if (peers > 0 && each.round === round) surplus.set(each.run, Number(each.run.won) - peersWon / peers);
      }
    }
    found.set(object, surplus);
  }
  return found;
}

function objectMeasures(
  runs: readonly NotedRun[],
  object: string,
  surplus: readonly number[],
): ObjectMeasures {
  const offers = runs.flatMap(({ notes }) => (notes.offers[object] ? [notes.offers[object]] : []));
  const held = runs.filter(({ notes }) => object in notes.takenAfter).length;
  // The peers' win rate is uncertain too.
  const widening = Math.sqrt(1 + held / Math.max(1, runs.length - held));
  return {
    object,
    held,
    worth: surplus.length >= LEAST_RUNS ? meanOf(surplus, widening) : undefined,
    pickRate:
      offers.length >= LEAST_RUNS ? rateOf(offers.map(([offered, taken]) => [taken, offered])) : undefined,
  };
}

/** Every two and every three of a build. */
function groupsOf(build: readonly string[]): string[] {
  const ids = [...new Set(build)].sort();
  return ids.flatMap((first, a) =>
    ids
      .slice(a + 1)
      .flatMap((second, b) => [
        `${first} ${second}`,
        ...ids.slice(a + b + 2).map((third) => `${first} ${second} ${third}`),
      ]),
  );
}

function combinationsOf(runs: readonly NotedRun[]): Combination[] {
  const longest = runs.reduce((most, { notes }) => Math.max(most, notes.rounds.length), 0);
  const usual = Array.from({ length: longest }, (_, round) =>
    median(runs.flatMap(({ notes }) => notes.rounds[round]?.power ?? [])),
  );
  const leads = new Map<string, number[]>();
  for (const { notes } of runs) {
    const latest = new Map<string, number>();
    notes.rounds.forEach(({ build, power }, round) => {
      for (const group of groupsOf(build)) latest.set(group, power - (usual[round] ?? 0));
    });
    for (const [group, lead] of latest) add(leads, group, lead);
  }
  return [...leads]
    .filter(([, powers]) => powers.length >= LEAST_COMBINED)
    .map(([group, powers]) => {
      const { value, low, high } = meanOf(powers);
      return {
        catalysts: group.split(" "),
        runs: powers.length,
        factor: { value: 10 ** value, low: 10 ** low, high: 10 ** high },
      };
    })
    .sort((a, b) => b.factor.low - a.factor.low);
}

function finishersOf(runs: readonly NotedRun[]): Measures["finishers"] {
  const vials = new Set(runs.flatMap(({ notes }) => notes.rounds.flatMap(({ vial }) => vial ?? [])));
  return [...vials]
    .map((vial) => ({
      vial,
      share: rateOf(
        runs.map(({ notes: { rounds } }) => [
          sum(rounds, (round) => Number(round.vial === vial)),
          rounds.length,
        ]),
      ),
    }))
    .sort((a, b) => b.share.value - a.share.value);
}

function roleWorth(
  content: LabContent,
  all: Map<string, Map<NotedRun, number>>,
  role: string,
): Estimate | undefined {
  const byRun = new Map<NotedRun, [total: number, count: number]>();
  for (const [object, surplus] of all) {
    if (kindOf(object) !== "catalyst" || findEntry(content.catalysts, idOf(object))?.role !== role) continue;
    for (const [run, each] of surplus) {
      const [total, count] = byRun.get(run) ?? [0, 0];
      byRun.set(run, [total + each, count + 1]);
    }
  }
  return byRun.size >= LEAST_RUNS ? ratioOf([...byRun.values()]) : undefined;
}

export function measuresOf(content: LabContent, runs: readonly NotedRun[]): Measures {
  const surplus = surpluses(runs);
  const objects = [...new Set(runs.flatMap(({ notes }) => Object.keys(notes.offers)))].sort();
  const wins = runs.filter(({ won }) => won);
  const perShop = (count: (shop: LabNotes["shops"][number]) => number | boolean): [number, number][] =>
    runs.map(({ notes: { shops } }) => [sum(shops, (shop) => Number(count(shop))), shops.length]);
  const starved = runs.filter(({ notes: { shops } }) =>
    shops.some((_, at) => at >= 2 && shops.slice(at - 2, at + 1).every(({ affordable }) => !affordable)),
  );
  const [economy, payoff] = ["economy", "payoff"].map((role) => roleWorth(content, surplus, role));
  return {
    objects: objects.map((object) =>
      objectMeasures(runs, object, [...(surplus.get(object)?.values() ?? [])]),
    ),
    archetypes: ARCHETYPES.map((archetype) => {
      const count = wins.filter(({ notes }) => notes.archetype === archetype).length;
      return { archetype, wins: count, share: shareOf(count, wins.length) };
    }).sort((a, b) => b.wins - a.wins),
    combinations: combinationsOf(runs),
    finishers: finishersOf(runs),
    losses: content.labRules.targets.map(
      (_, at) => runs.filter(({ won, notes }) => !won && notes.ante === at + 1).length,
    ),
    winRate: shareOf(wins.length, runs.length),
    shops: {
      purchases: ratioOf(perShop(({ bought }) => bought)),
      rerolls: ratioOf(perShop(({ rerolls }) => rerolls)),
      medianRerolls: median(runs.flatMap(({ notes }) => notes.shops.map(({ rerolls }) => rerolls))),
      noReroll: rateOf(perShop(({ rerolls }) => rerolls === 0)),
      manyRerolls: rateOf(perShop(({ rerolls }) => rerolls > 2)),
      starved: shareOf(starved.length, runs.length),
      economyLead: economy && payoff && difference(economy, payoff),
    },
  };
}
