// Whether the weeks of many years kept asking something of the planner.
import type { CampaignContent } from "../../engine/campaign/types.js";
import { best, sum } from "../../engine/numbers.js";
import { SEASONS } from "../../engine/shop/vocabulary.js";
import { rate } from "../statistics.js";
import type { Alarm, Cell, Findings, Words } from "../study.js";
import type { Weeks } from "./weeks.js";

/** Parts: of a season's weeks that must be stale, of profit that dice should add, and of years that one crowd or trait may lead. */
const LEAST_STALE = 0.5;
const DICE = { low: 0.08, high: 0.2 };
const MOST_MAIN = 0.35;

/** Alarms are raised only if `isJudged`: they are about the planner, and need many years. */
export function weekFindings(
  content: CampaignContent,
  years: readonly Weeks[],
  t: Words,
  isJudged: boolean,
): Findings {
  const alarms: Alarm[] = [];
  const rows: Cell[][] = [];
  function note(
    code: "stale" | "dice" | "crowd" | "trait",
    subject: string,
    name: string,
    value: number,
    isWrong: boolean,
  ): void {
    const figure = { value, unit: "share" } as const;
    rows.push([t(`balance.week.${code}`, { name }), figure]);
    if (isJudged && isWrong)
      alarms.push({ code, subject, figure, message: t(`balance.week.alarm.${code}`, { name }) });
  }
  SEASONS.forEach((season, index) => {
    const total = (part: 0 | 1): number => sum(years, ({ stale }) => stale[index]?.[part] ?? 0);
    if (total(1) > 0)
      note(
        "stale",
        season,
        t(`season.${season}`),
        total(0) / total(1),
        rate(total(0), total(1)).high < LEAST_STALE,
      );
  });
  const dice =
    sum(years, ({ fromDice }) => fromDice) /
    Math.max(
      1,
      sum(years, ({ withoutDice }) => withoutDice),
    );
  note("dice", "dice", "", dice, dice < DICE.low || dice > DICE.high);
  for (const [code, list] of [
    ["crowd", content.crowds],
    ["trait", content.dishTraits],
  ] as const) {
    const leads = (id: string): number => years.filter((year) => year[code] === id).length;
    const top = best(list, ({ id }) => leads(id));
    if (top)
      note(
        code,
        top.id,
        t.text(top.name),
        leads(top.id) / years.length,
        rate(leads(top.id), years.length).low > MOST_MAIN,
      );
  }
  const columns = [t("balance.campaign.measure"), t("balance.campaign.value")];
  return {
    alarms,
    tables: [{ id: "weeks", title: t("balance.week.title"), columns, rows, note: t("balance.week.note") }],
  };
}
