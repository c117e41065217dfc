// Alarms for a Night whose choices have stopped mattering: one weapon, one plan, or traits that come all at once.
import { entry } from "../../engine/entries.js";
import { keptAtDeath, onwardPurse } from "../../engine/night/climb/climb.js";
import type { NightContent } from "../../engine/night/reduce.js";
import { sum } from "../../engine/numbers.js";
import { average, rate, Z } from "../statistics.js";
import type { Alarm, Words } from "../study.js";
import { type Runs, winningWeapons } from "./notes.js";

const MOST_WEAPON_SHARE = 0.4;
/** The most by which one fixed plan should bank more than the other, as a share of the larger. */
const PLAN_GAP = 0.25;
/** The fewest climbs to the summit that every trait should cost. */
const SUMMITS = 3;

export function weaponAlarms({ cards }: NightContent, runs: Runs, t: Words): Alarm[] {
  const wins = runs.filter(({ won }) => won).length;
  return winningWeapons(runs).flatMap(([id, count]): Alarm[] => {
    const figure = { ...rate(count, wins, Z[99.9]), unit: "share" as const };
    const message = t("night.study.same-weapon", {
      name: t.text(entry(cards, id).name),
      most: MOST_WEAPON_SHARE * 100,
    });
    return figure.low > MOST_WEAPON_SHARE ? [{ code: "same-weapon", subject: id, message, figure }] : [];
  });
}

/** What a run's own fights would have banked under one plan. The pacts that going on lends are left out of account. */
function bankedBy(content: NightContent, { notes }: Runs[number], goesOn: boolean): number {
  let [banked, purse] = [0, 0];
  for (const [index, { found, drunk, ticks }] of Object.values(notes.stages).entries()) {
    if (goesOn) purse = onwardPurse(content, purse) + found - drunk;
    else [banked, purse] = [banked + purse, found];
    if (ticks === null) return banked + (purse * keptAtDeath(content, goesOn ? index : 0)) / 100;
  }
  return banked + purse;
}

/** Raised when always going on, or always returning, surely banks over a quarter more than the other. */
export function planAlarms(content: NightContent, runs: Runs, t: Words): Alarm[] {
  return (["go-on", "return"] as const).flatMap((plan): Alarm[] => {
    const own = (run: Runs[number]): number => bankedBy(content, run, plan === "go-on");
    const other = (run: Runs[number]): number => bankedBy(content, run, plan !== "go-on");
    const leads = runs.map((run) => own(run) * (1 - PLAN_GAP) - other(run));
    if (runs.length < 2 || average(leads, Z[99.9]).low <= 0) return [];
    const message = t(`night.study.always.${plan}`, { most: PLAN_GAP * 100 });
    const figure = { value: 1 - sum(runs, other) / sum(runs, own), unit: "share" as const };
    return [{ code: "one-plan", subject: plan, message, figure }];
  });
}

/** Raised when the builds that the crossroads calls weak surely win their stage no less often than 9 in 10 strong ones. */
export function outlookAlarms(runs: Runs, t: Words): Alarm[] {
  const visits = runs.flatMap(({ notes }) => Object.values(notes.stages));
  const [weak, strong] = (["weak", "strong"] as const).map((verdict) => {
    const own = visits.filter(({ outlook }) => outlook === verdict);
    return rate(own.filter(({ ticks }) => ticks !== null).length, own.length, Z[99.9]);
  });
  if (!weak || !strong || weak.low <= 0.9 * strong.high) return [];
  return [
    { code: "any-build-wins", message: t("night.study.any-build"), figure: { ...weak, unit: "share" } },
  ];
}

export function traitAlarms({ traits }: NightContent, runs: Runs, t: Words): Alarm[] {
  const banked = runs.flatMap(({ won, notes }) => (won ? notes.banked : []));
  const price = sum(traits, ({ costs }) => sum(costs, (cost) => cost));
  if (banked.length < 2 || average(banked, Z[99.9]).low * SUMMITS <= price) return [];
  const figure = { value: price / average(banked).value };
  return [{ code: "cheap-traits", message: t("night.study.cheap-traits", { least: SUMMITS }), figure }];
}
