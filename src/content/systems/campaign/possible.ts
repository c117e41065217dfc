// Whether any shop on any day could meet a condition. It says no only when it is sure.

import { OUTING_MEASURES } from "../../../engine/campaign/outings/terms.js";
import type { Counter } from "../../../engine/campaign/story/content.js";
import type { Story } from "../../../engine/campaign/types.js";
import type { Range } from "../../../engine/numbers.js";
import { isOneOf, keysOf } from "../../../engine/records.js";
import { MEASURES } from "../../../engine/shop/conditions.js";
import type { ShopRules } from "../../../engine/shop/rules.js";
import { SEASONS, type Season, WEEKDAYS } from "../../../engine/shop/vocabulary.js";

type Condition = Story["condition"];

/** Ways for a clause to hold. Each way puts one named number within [min, max]; a flag is 0 or 1. */
type Clause = { name: string; min: number; max: number }[][];

const MEASURED = [...keysOf(MEASURES), ...keysOf(OUTING_MEASURES)];
const FAR = Number.POSITIVE_INFINITY;
/** More ways than this are not worth following. */
const MOST_WAYS = 256;
const ALWAYS: Clause = [[]];

function both(clauses: Clause[]): Clause {
  return clauses.reduce(
    (ways, clause) =>
      ways.length * clause.length > MOST_WAYS
        ? ways
        : ways.flatMap((way) => clause.map((other) => [...way, ...other])),
    ALWAYS,
  );
}

function within(name: string, { min = -FAR, max = FAR }: Range, wanted: boolean): Clause {
  if (wanted) return [[{ name, min, max }]];
  const outside = [
    { name, min: -FAR, max: min - 1e-9 },
    { name, min: max + 1e-9, max: FAR },
  ];
  return outside.filter((side) => side.max > -FAR && side.min < FAR).map((side) => [side]);
}

function seasonDays({ year }: ShopRules, season: Season): Range {
  const next = SEASONS[SEASONS.indexOf(season) + 1];
  return { min: year.seasons[season], max: next ? year.seasons[next] - 1 : year.days };
}

/** `every` of the parts must hold, or any one; under `not`, the other way round. */
function joined(parts: Clause[], every: boolean, wanted: boolean): Clause {
  return every === wanted ? both(parts) : parts.flat();
}

function ways(rules: ShopRules, condition: Condition, wanted: boolean): Clause {
  const { all, any, not, stat, research, flag, counter, season, weekday } = condition;
  const ranges = (prefix: string, table: Partial<Record<string, Range>>): Clause[] =>
    Object.entries(table).map(([key, range = {}]) => within(`${prefix}.${key}`, range, wanted));
  const among = <Word>(
    every: readonly Word[],
    named: Word[],
    name: string,
    rangeOf: (word: Word) => Range,
  ): Clause =>
    every
      .filter((word) => named.includes(word) === wanted)
      .flatMap((word) => within(name, rangeOf(word), true));
  const inner = (parts: Condition[]): Clause[] => parts.map((part) => ways(rules, part, wanted));
  const isSet = (name: string): Clause => within(`flag.${name}`, wanted ? { min: 1 } : { max: 0 }, true);
  const dayOfWeek = (day: (typeof WEEKDAYS)[number]): Range => ({
    min: WEEKDAYS.indexOf(day),
    max: WEEKDAYS.indexOf(day),
  });
  const understood: Partial<Record<keyof Condition, Clause | undefined>> = {
    all: all && joined(inner(all), true, wanted),
    any: any && joined(inner(any), false, wanted),
    not: not && ways(rules, not, !wanted),
    stat: stat && joined(ranges("stat", stat), true, wanted),
    research: research && joined(ranges("research", research), true, wanted),
    counter: counter && joined(ranges("counter", counter), true, wanted),
    flag: flag && joined(flag.map(isSet), true, wanted),
    season: season && among(SEASONS, season, "dayOfYear", (word) => seasonDays(rules, word)),
    weekday: weekday && among(WEEKDAYS, weekday, "weekday", dayOfWeek),
  };
  const terms = keysOf(condition).map((term) =>
    isOneOf(MEASURED, term) ? within(term, condition[term] ?? {}, wanted) : (understood[term] ?? ALWAYS),
  );
  return joined(terms, true, wanted);
}

function naturalBounds(
  rules: ShopRules,
  counters: readonly Counter[],
  name: string,
): [min: number, max: number] {
  if (name.startsWith("counter.")) {
    const { min = -FAR, max = FAR } = counters.find(({ id }) => name === `counter.${id}`) ?? {};
    return [min, max];
  }
  if (name.startsWith("stat.")) return [1, rules.stats.max];
  if (name.startsWith("research."))
    return [0, Math.max(...Object.values(rules.research.difficulty).map(({ length }) => length))];
  const known: Record<string, [number, number]> = {
    cash: [-FAR, FAR],
    yearProfit: [-FAR, FAR],
    day: [1, FAR],
    dayOfYear: [1, rules.year.days],
    brokeDays: [0, rules.money.bankruptAfter],
    stock: [0, rules.stock.room],
    staff: [0, rules.staff.most],
    products: [1, rules.kitchen.menuSize],
    rivals: [0, rules.rivals.perDistrict],
    rank: [1, rules.rivals.perDistrict + 1],
  };
  return known[name] ?? [0, ["happiness", "hygiene", "fryer", "share"].includes(name) ? 100 : FAR];
}

export function canHold(rules: ShopRules, condition: Condition, counters: readonly Counter[] = []): boolean {
  return ways(rules, condition, true).some((way) => {
    const bounds = new Map<string, [number, number]>();
    const boundsOf = (name: string): [number, number] =>
      bounds.get(name) ?? naturalBounds(rules, counters, name);
    for (const { name, min, max } of way)
      bounds.set(name, [Math.max(boundsOf(name)[0], min), Math.min(boundsOf(name)[1], max)]);
    const [[first, last], [earliest, latest]] = [boundsOf("day"), boundsOf("dayOfYear")];
    // In the first year the two are the same day.
    const calendarsAgree = last > rules.year.days || Math.max(first, earliest) <= Math.min(last, latest);
    return calendarsAgree && [...bounds.values()].every(([min, max]) => min <= max);
  });
}
