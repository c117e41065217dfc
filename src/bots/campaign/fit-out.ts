// What bots' years say about fittings: how much is spent, on what, and how far two shops differ.
import type { CampaignParts } from "../../engine/campaign/index.js";
import type { CampaignContent } from "../../engine/campaign/types.js";
import { mean, sum } from "../../engine/numbers.js";
import { seasonOf } from "../../engine/shop/calendar.js";
import { fitted, styleOf } from "../../engine/shop/premises/places.js";
import type { Alarm, Cell, Studied, Table, Watcher, Words } from "../study.js";

export interface FitOut {
  /** Won: the year's operating profit, and what was spent on things that last, less what was sold. */
  profit: number;
  spent: number;
  /** Fittings and extensions bought in winter. */
  winterBuys: number;
  offered: string[];
  bought: string[];
  /** At the end, leases aside. */
  fittings: string[];
  style?: string | undefined;
}

export function watchFitOut(content: CampaignContent): Watcher<CampaignParts, FitOut> {
  const notes: FitOut = { profit: 0, spent: 0, winterBuys: 0, offered: [], bought: [], fittings: [] };
  return {
    step(action, { state: { shop }, events }) {
      if (action.type === "buyFitting") notes.bought.push(action.fitting);
      const isWinter = shop !== undefined && seasonOf({ content, shopState: shop }) === "winter";
      if (isWinter && (action.type === "buyFitting" || action.type === "extend")) notes.winterBuys++;
      for (const event of events) {
        if (event.type === "dealerCame") notes.offered.push(...event.offers);
        if (event.type !== "dayClosed") continue;
        notes.profit += event.report.profit;
        notes.spent += event.report.purchases;
      }
    },
    notes({ shop }) {
      const last = shop ? fitted({ content, shopState: shop }) : [];
      return {
        ...notes,
        fittings: last.filter(({ lease }) => !lease).map(({ id }) => id),
        style: styleOf(content, last),
      };
    },
  };
}

const LEAST_SPENT = 0.6;
const MOST_SHARED = 0.5;
const STYLE_BAND = { low: 0.1, high: 0.4 };
const TAKEN_BAND = { low: 0.03, high: 0.6 };

/** The part of one year's fittings that another has too, over every pair. */
export function sharedFittings(years: readonly Pick<FitOut, "fittings">[]): number {
  const counts = new Map<string, number>();
  for (const id of years.flatMap(({ fittings }) => fittings)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return mean(years, ({ fittings }) =>
    mean(fittings, (id) => ((counts.get(id) ?? 1) - 1) / Math.max(1, years.length - 1)),
  );
}

/** `isJudged`: the runs are the planner's, and enough of them to raise alarms by. */
export function fitOutFindings(
  content: CampaignContent,
  runs: readonly Studied<{ fitOut: FitOut }>[],
  t: Words,
  isJudged: boolean,
): { tables: Table[]; alarms: Alarm[] } {
  const years = runs.map(({ notes }) => notes.fitOut);
  const wins = runs.filter(({ won }) => won).map(({ notes }) => notes.fitOut);
  const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
  const cell = (value: number): Cell => ({ value, unit: "share" });
  const spent = share(
    sum(years, (year) => year.spent),
    sum(years, (year) => year.profit),
  );
  const shared = sharedFittings(years);
  const styles = content.shopStyles.map(({ id, name }) => ({
    id,
    name,
    part: share(wins.filter(({ style }) => style === id).length, wins.length),
  }));
  const taken = content.fittings
    .filter(({ lease }) => !lease)
    .map(({ id }) => {
      const times = (list: "offered" | "bought"): number =>
        sum(years, (year) => year[list].filter((each) => each === id).length);
      return { id, offered: times("offered"), part: share(times("bought"), times("offered")) };
    });
  const outside =
    ({ low, high }: typeof STYLE_BAND) =>
    ({ part }: { part: number }) =>
      part < low || part > high;
  const alarm = (code: "spent" | "shared" | "style" | "fitting", value: number, subject = ""): Alarm => ({
    code: `fit-out-${code}`,
    message: t(`balance.fit-out.alarm.${code}`, { subject }),
    figure: { value, unit: "share" },
    ...(subject !== "" && { subject }),
  });
  const alarms = [
    ...(spent < LEAST_SPENT ? [alarm("spent", spent)] : []),
    ...(shared >= MOST_SHARED ? [alarm("shared", shared)] : []),
    ...styles.filter(outside(STYLE_BAND)).map(({ id, part }) => alarm("style", part, id)),
    ...taken.filter(outside(TAKEN_BAND)).map(({ id, part }) => alarm("fitting", part, id)),
  ];
  const tables: Table[] = [
    {
      id: "fit-out",
      title: t("balance.fit-out.title"),
      columns: [t("balance.campaign.measure"), t("balance.campaign.value")],
      rows: [
        [t("balance.fit-out.spent"), cell(spent)],
        [
          t("balance.fit-out.winter"),
          cell(share(years.filter(({ winterBuys }) => winterBuys > 0).length, years.length)),
        ],
        [t("balance.fit-out.shared"), cell(shared)],
        ...styles.map(({ name, part }) => [t("balance.fit-out.style", { style: t.text(name) }), cell(part)]),
      ],
    },
    {
      id: "fittings",
      title: t("balance.fit-out.fittings"),
      columns: [t("balance.fit-out.fitting"), t("balance.fit-out.offered"), t("balance.fit-out.bought")],
      rows: taken.map(({ id, offered, part }) => [id, offered, cell(part)]),
    },
  ];
  return { tables, alarms: isJudged ? alarms : [] };
}
