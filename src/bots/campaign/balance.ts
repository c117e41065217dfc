// What many years of one bot say about the campaign's balance.

import type { CampaignParts } from "../../engine/campaign/index.js";
import { OUTINGS } from "../../engine/campaign/outings/content.js";
import { type CampaignContent, NORMAL } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import type { KeysUnder, PlainKey } from "../../engine/messages.js";
import { best, mean } from "../../engine/numbers.js";
import { entriesOf, tableOf } from "../../engine/records.js";
import { average, type Estimate, quantile, rate, Z } from "../statistics.js";
import type { Alarm, Cell, Conditions, Studied, Study, Table, Words } from "../study.js";
import { fitOutFindings } from "./fit-out.js";
import { weekFindings } from "./week-findings.js";
import { watchYear, type Year } from "./year.js";

type Word = KeysUnder<"balance.campaign.", PlainKey>;
type Runs = readonly Studied<Year>[];

const HOPELESS = { low: 0, high: 0.05 };
/** One idea held to all year must stay under `greedy`'s band, or thinking would add nothing. */
const LAZY = { low: 0, high: 0.3 };

/** The share of years that each bot should win, by difficulty. */
const BANDS: Record<string, Record<string, { low: number; high: number }>> = {
  [NORMAL]: {
    ...tableOf(
      ["random", "frozen", "casual", "all-rest", "all-advertising", "highest-price", "lowest-price"],
      () => HOPELESS,
    ),
    ...tableOf(
      ["every-advert", "weekly", "dear", "cheap", "no-outings", "lab-only", "travel-only", "night-only"],
      () => LAZY,
    ),
    greedy: { low: 0.3, high: 0.6 },
    lookahead: { low: 0.8, high: 0.95 },
  },
  easy: { casual: { low: 0.6, high: 0.85 } },
};
const CHARACTER_GAP = 0.1;
const MOST_OVERLAP = 0.6;
/** With fewer years than this, something that never happened may only be rare. */
const ENOUGH_YEARS = 100;

const shareOf = (runs: Runs, holds: (run: Studied<Year>) => boolean, z?: number): Estimate =>
  rate(runs.filter(holds).length, runs.length, z);
const wins = (runs: Runs, z?: number): Estimate => shareOf(runs, ({ won }) => won, z);
const asShare = (estimate: Estimate): Cell => ({ ...estimate, unit: "share" });
const playedAs = (runs: Runs, id: string): Runs => runs.filter(({ notes }) => notes.character === id);

function wonIn(runs: Runs, amountOf: (year: Year) => number): Cell {
  return runs.length === 0 ? null : { ...average(runs.map(({ notes }) => amountOf(notes))), unit: "won" };
}

/** The share of one whole year's events that another has too, over every pair. Daily events and the story are left out. */
export function overlapOf(
  content: CampaignContent,
  years: readonly Pick<Year, "result" | "events">[],
): number | undefined {
  const counts = (id: string): boolean => {
    const event = findEntry(content.events, id);
    return event !== undefined && event.kind !== "daily" && !event.story;
  };
  const lists = years
    .filter(({ result }) => result !== "bankrupt")
    .map(({ events }) => events.filter(counts));
  if (lists.length < 2) return undefined;
  const met = new Map<string, number>();
  for (const id of lists.flat()) met.set(id, (met.get(id) ?? 0) + 1);
  return mean(lists, (ids) => mean(ids, (id) => ((met.get(id) ?? 1) - 1) / (lists.length - 1)));
}

function actionsOf(content: CampaignContent, runs: Runs): { id: string; years: number; times: number }[] {
  const taken = runs.flatMap(({ notes }) => Object.keys(notes.actions)).sort();
  return [...new Set([...content.work.map(({ id }) => id), ...OUTINGS, ...taken])].map((id) => ({
    id,
    years: runs.filter(({ notes }) => notes.actions[id]).length,
    times: mean(runs, ({ notes }) => notes.actions[id] ?? 0),
  }));
}

function alarmsOf(
  content: CampaignContent,
  runs: Runs,
  t: Words,
  { bot, chosen }: Conditions,
  overlap = 0,
): Alarm[] {
  const alarms: Alarm[] = [];
  const raise = (code: KeysUnder<"balance.campaign.alarm.">, more: Partial<Alarm> = {}): void =>
    void alarms.push({
      code,
      message: t(`balance.campaign.alarm.${code}`, { subject: more.subject ?? "" }),
      ...more,
    });
  const band = BANDS[chosen.difficulty ?? NORMAL]?.[bot];
  const sure = wins(runs, Z[99.9]);
  if (band && (sure.high < band.low || sure.low > band.high))
    raise("band", { subject: bot, figure: { ...sure, unit: "share" } });
  const owners = content.characters.map(({ id }) => ({ id, ...wins(playedAs(runs, id), Z[99.9]) }));
  const weakest = best(owners, ({ high }) => -high);
  if (weakest && owners.some(({ low }) => low - weakest.high > CHARACTER_GAP))
    raise("character", { subject: weakest.id });
  if (runs.length < ENOUGH_YEARS) return alarms;
  if (overlap >= MOST_OVERLAP) raise("overlap", { figure: { value: overlap, unit: "share" } });
  if (bot !== "lookahead") return alarms;
  for (const { id, years } of actionsOf(content, runs)) if (years === 0) raise("unused", { subject: id });
  if (runs.every(({ notes }) => notes.rivals.replaced === 0)) raise("rivals");
  return alarms;
}

export const balance: Study<CampaignParts, Year> = {
  watch: watchYear,
  findings(content, runs, t, conditions) {
    if (runs.length === 0) return { alarms: [], tables: [] };
    const years = runs.map(({ notes }) => notes);
    const overlap = overlapOf(content, years);
    const word = (key: Word): string => t(`balance.campaign.${key}`);
    const table = (id: Word, columns: Word[], rows: Cell[][], more: Partial<Table> = {}): Table => ({
      id,
      title: word(id),
      columns: columns.map(word),
      rows,
      ...more,
    });
    const yearsThat = (holds: (year: Year) => boolean): Cell =>
      asShare(shareOf(runs, ({ notes }) => holds(notes)));
    const tenth = (value: number): number => Math.round(value * 10) / 10;
    const figures: Partial<Record<Word, Cell>> = {
      earned: wonIn(runs, ({ earned }) => earned),
      bankrupt: yearsThat(({ result }) => result === "bankrupt"),
      "first-month": yearsThat(({ leanest }) => leanest <= 0),
      standing: {
        value: quantile(
          years.map(({ standing }) => standing),
          0.5,
        ),
        unit: "share",
      },
      "late-spending": wonIn(runs, ({ lateSpending }) => lateSpending),
      outlets: tenth(mean(years, ({ rivals }) => rivals.outlets)),
      "rival-bankrupt": yearsThat(({ rivals }) => rivals.bankrupt > 0),
      "rival-replaced": yearsThat(({ rivals }) => rivals.replaced > 0),
      overlap: overlap === undefined ? null : { value: overlap, unit: "share" },
    };
    const owners = content.characters.flatMap(({ id, name }): Cell[][] => {
      const own = playedAs(runs, id);
      return own.length === 0
        ? []
        : [[t.text(name), own.length, asShare(wins(own)), wonIn(own, ({ earned }) => earned)]];
    });
    const count = (holds: (year: Year) => boolean): number => years.filter(holds).length;
    const endings = content.endings.map(({ id }): [string, number] => [
      id,
      count(({ ending }) => ending === id),
    ]);
    const events = content.events.map(({ id }) => [id, count((year) => year.events.includes(id))]);
    const actions = actionsOf(content, runs).map(({ id, years: taken, times }) => [id, taken, tenth(times)]);
    const fitOut = fitOutFindings(
      content,
      runs,
      t,
      conditions.bot === "lookahead" && runs.length >= ENOUGH_YEARS,
    );
    const weeks = weekFindings(
      content,
      years.map((year) => year.weeks),
      t,
      conditions.bot === "lookahead" && runs.length >= ENOUGH_YEARS,
    );
    return {
      alarms: [...alarmsOf(content, runs, t, conditions, overlap), ...weeks.alarms, ...fitOut.alarms],
      tables: [
        table(
          "year",
          ["measure", "value"],
          entriesOf(figures).map(([key, cell]) => [word(key), cell]),
          { note: word("year.note") },
        ),
        table("characters", ["owner", "years", "wins", "earned"], owners),
        ...weeks.tables,
        ...fitOut.tables,
        table("actions", ["action", "years", "a-year"], actions),
        table("endings", ["ending", "years"], endings, { chart: 1 }),
      ],
      data: { figures, yearsWithEvent: Object.fromEntries(events) },
    };
  },
};
