// The week's plan as rows of work and columns of days.
import { shopAction } from "../../../engine/campaign/reduce.js";
import { unmetParts } from "../../../engine/campaign/terms.js";
import type { Errand, ShopAction } from "../../../engine/shop/actions.js";
import { dayOfWeek, weekdayOf } from "../../../engine/shop/calendar.js";
import type { Work } from "../../../engine/shop/content.js";
import { errandsOf } from "../../../engine/shop/owner/errands.js";
import { researchRefusal } from "../../../engine/shop/owner/research.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { home, type Shop } from "../../../engine/shop/state.js";
import { SWITCHED_RULES } from "../../../engine/shop/vocabulary.js";
import type { PlannedWork } from "../../../engine/shop/week/forecast.js";
import { isChore, isContract, isPlannable } from "../../../engine/shop/week/plan.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import { bad, cell, dim, gold, good, type Spans, styled, warn } from "../../spans.js";
import { THEME } from "../../theme.js";
import { describeErrand } from "../errands.js";
import { forecastOf, forecastRow, trafficRows } from "./grid.js";
import type { OpenPicker } from "./items.js";

/** Days of the usual demand that a planned order of chickens buys. */
const ORDER_DAYS = 3;
const NAME_WIDTH = 22;
/** Work that a first plan does without. */
const LATER_KINDS: readonly Work["kind"][] = ["advertise", "personal", "rest"];

export interface PlanRow {
  id: string;
  label: Spans;
  about: string;
  facts: Spans[];
  /** For a standing rule, which has no days of its own. */
  isOn?: boolean;
  cellOn(day: number): Spans;
  /** What is planned on that day, or why it would be skipped. */
  noteOn(day: number): Spans;
  /** Puts it into these days, or takes it out if all of them have it. Returns why a day could not have it. */
  toggle(days: readonly number[], pick: OpenPicker): string | undefined;
}

function plannedOn({ shopState }: Shop, day: number): Errand[] {
  return shopState.weekPlan?.[dayOfWeek(day)] ?? [];
}

function expectedOn(shop: Shop, day: number, isIt: (work: PlannedWork) => boolean): PlannedWork | undefined {
  return forecastOf(shop)
    .days.find((each) => each.day === day)
    ?.work.find(isIt);
}

/** A die shows as its roll, work that a rule adds as a ring, and work that would be skipped as a cross. */
function markOf({ skipped, die, rule }: PlannedWork): Spans {
  if (skipped) return bad("x ");
  if (die !== undefined) return gold(`[${die}]`);
  return rule ? styled("○ ", { colour: THEME.sky }) : good("● ");
}

function noteOf({ t, words }: CampaignContext, work: PlannedWork | undefined): Spans {
  if (!work) return undefined;
  return work.skipped
    ? bad(`${words.errand(work.errand)}: ${t.refusal(work.skipped)}`)
    : work.rule && t("week.by-rule", { work: words.errand(work.errand) });
}

function waysToPlan(shop: Shop, work: Work): Errand[] {
  const { standingOrder } = shop.shopState;
  const errand: Errand = { type: "work", work: work.id };
  if (work.does === "order")
    return [
      {
        ...errand,
        grade: standingOrder?.grade ?? shop.content.shopRules.start.grade,
        amount: Math.max(1, home(shop).averageDemand * ORDER_DAYS),
      },
    ];
  const open = errandsOf(shop, work).filter(
    ({ recipe }) => work.does !== "research" || !researchRefusal(shop, work.line ?? "recipe", recipe),
  );
  return open.length > 0 ? open : [errand];
}

function termsOf(
  context: CampaignContext,
  work: Work,
): Pick<PlanRow, "about" | "facts"> & { chance: number | undefined } {
  const { campaign, t, words, shows } = context;
  const { chance, fatigue } = quote(campaign, work, { type: "work", work: work.id });
  const facts = [
    work.cost > 0 && t.wonShort(work.cost),
    fatigue > 0 && shows("fatigue") && t("effect.fatigue", { by: `+${fatigue}` }),
    ...describeEffects(words, work.success),
  ];
  return { about: t.text(work.about), facts, chance };
}

function workRow(context: CampaignContext, work: Work): PlanRow {
  const { campaign, t, words, send, whyNot } = context;
  const { chance, ...terms } = termsOf(context, work);
  const isIt = ({ work: id }: Errand): boolean => id === work.id;
  const expected = (day: number) => expectedOn(campaign, day, ({ errand }) => isIt(errand));
  function set(days: readonly number[], errand: Errand | undefined): string | undefined {
    const actions = days.map(
      (day): ShopAction => ({
        type: "planDay",
        weekday: weekdayOf(day),
        errands: [...plannedOn(campaign, day).filter((other) => !isIt(other)), ...(errand ? [errand] : [])],
      }),
    );
    for (const action of actions) if (!whyNot(action)) send(shopAction(action));
    return actions.map(whyNot).find(Boolean);
  }
  return {
    id: work.id,
    label: [
      cell(t.text(work.name), NAME_WIDTH),
      dim([
        cell(t("campaign.hours", { hours: work.hours }), 6, "right"),
        cell(chance !== undefined && `${chance}%`, 4, "right"),
      ]),
    ],
    ...terms,
    cellOn(day) {
      const coming = expected(day);
      if (coming) return markOf(coming);
      return plannedOn(campaign, day).some(isIt) ? dim("● ") : styled("· ", { colour: THEME.faint });
    },
    noteOn(day) {
      const errand = plannedOn(campaign, day).find(isIt);
      const hasDetails = errand && (errand.recipe ?? errand.stat ?? errand.amount) !== undefined;
      return (
        noteOf(context, expected(day)) ||
        (hasDetails && [words.errand(errand), errand.amount !== undefined && ` ${errand.amount}`])
      );
    },
    toggle(days, pick) {
      if (days.every((day) => plannedOn(campaign, day).some(isIt))) return set(days, undefined);
      const ways = waysToPlan(campaign, work);
      if (ways.length === 1) return set(days, ways[0]);
      const items = ways.map((errand) => {
        const [name, note, about] = describeErrand(context, work, errand);
        const refusals = days.map((day) =>
          whyNot({
            type: "planDay",
            weekday: weekdayOf(day),
            errands: [...plannedOn(campaign, day).filter((other) => !isIt(other)), errand],
          }),
        );
        return {
          id: name,
          label: name,
          right: dim(note),
          about,
          refusal: refusals.every(Boolean) ? refusals[0] : undefined,
          run: () => void set(days, errand),
        };
      });
      pick({ title: t.text(work.name), items });
      return undefined;
    },
  };
}

function ruleRow(
  context: CampaignContext,
  row: Pick<PlanRow, "id" | "about" | "facts">,
  name: string,
  action: ShopAction & { on: boolean },
  isIt: (work: PlannedWork) => boolean,
): PlanRow {
  const { campaign, send } = context;
  const isOn = !action.on;
  return {
    ...row,
    isOn,
    label: [isOn ? good("[x] ") : dim("[ ] "), name],
    cellOn(day) {
      const coming = expectedOn(campaign, day, isIt);
      return coming ? markOf(coming) : isOn && styled("─ ", { colour: THEME.faint });
    },
    noteOn: (day) => noteOf(context, expectedOn(campaign, day, isIt)),
    toggle: () => void send(shopAction(action)),
  };
}

export function planRows(context: CampaignContext): PlanRow[] {
  const { campaign, t } = context;
  const { standingRules, weekPlan = [] } = campaign.shopState;
  const isPlanned = ({ id }: Work): boolean => weekPlan.some((day) => day.some(({ work }) => work === id));
  const works = campaign.content.work.filter(isPlannable).flatMap((work): PlanRow[] => {
    if (
      !isPlanned(work) &&
      !context.shows("luxuries") &&
      !isContract(work) &&
      LATER_KINDS.includes(work.kind)
    )
      return [];
    if (isPlanned(work) || !(isContract(work) || isChore(work))) return [workRow(context, work)];
    if (isChore(work)) return standingRules.clean ? [] : [workRow(context, work)];
    const isOn = standingRules.renew.includes(work.id);
    if (
      !isOn &&
      (!context.shows("adverts") || !context.shows("rules") || unmetParts(campaign, work.when).length > 0)
    )
      return [];
    const row = { id: work.id, ...termsOf(context, work) };
    return [
      ruleRow(
        context,
        row,
        t("week.renew", { work: t.text(work.name) }),
        { type: "renew", work: work.id, on: !isOn },
        ({ errand }) => errand.work === work.id,
      ),
    ];
  });
  const rules = SWITCHED_RULES.map((rule) =>
    ruleRow(
      context,
      { id: `rule ${rule}`, about: t(`week.rule.${rule}.about`), facts: [] },
      t(`week.rule.${rule}`),
      { type: "standingRule", rule, on: !standingRules[rule] },
      (work) => work.rule === rule,
    ),
  );
  return context.shows("rules") ? [...works, ...rules] : works;
}

/** What each day comes to, under the plan. */
export function planForecast(context: CampaignContext): Spans[] {
  const { campaign, t } = context;
  return [
    context.shows("sleep") &&
      forecastRow(campaign, t("week.sleep"), ({ spareHours, tiredness, orderHours }) => [
        orderHours > 0 && gold(`${orderHours}+`),
        tiredness === "fresh" ? dim(String(spareHours)) : warn(`!${spareHours}`),
      ]),
    ...trafficRows(context),
    forecastRow(campaign, t("week.profit"), ({ profit }) =>
      (profit < 0 ? bad : good)(
        t("week.thousands", {
          thousands: Math.round(profit / 1000),
          man: Math.round(profit / 10_000),
        }).replaceAll(",", ""),
      ),
    ),
  ].filter(Boolean);
}

/** The plan's days as sentences, for `--plain`. */
export function planSentences({ campaign, t, words }: CampaignContext): string[] {
  return forecastOf(campaign).days.map(({ day, work, spareHours, profit }) =>
    t("week.plan-spoken", {
      weekday: t(`weekday.${weekdayOf(day)}`),
      work:
        work
          .map(({ errand, skipped }) =>
            skipped ? t("report.skipped", { work: words.errand(errand) }) : words.errand(errand),
          )
          .join(", ") || t("week.no-work"),
      hours: spareHours,
      profitWon: profit,
    }),
  );
}
