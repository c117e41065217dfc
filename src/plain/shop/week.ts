// The week's board, plan, dice, rivals and standings, a page at a time.

import { pushFatigue } from "../../engine/campaign/push.js";
import { shopAction, storyAction } from "../../engine/campaign/reduce.js";
import { hasArrived } from "../../engine/shop/calendar.js";
import { yearTable } from "../../engine/shop/market/league.js";
import { homeMarket, rivalsIn } from "../../engine/shop/state.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { boardSentences } from "../../text/shop/week/board.js";
import { boardItems } from "../../text/shop/week/choices.js";
import { diceItems } from "../../text/shop/week/dice.js";
import { daysOfWeek, weekdayName } from "../../text/shop/week/grid.js";
import type { OpenPicker, Picker, WeekItem } from "../../text/shop/week/items.js";
import { type PlanRow, planRows, planSentences } from "../../text/shop/week/plan.js";
import { rivalFacts, rivalIntentions, rivalryItems, rivalWords } from "../../text/shop/week/rivals.js";
import { scheduleLines } from "../../text/shop/week/sites.js";
import {
  comingUp,
  contestLines,
  gapPhrases,
  seasonLines,
  tableCaption,
  trendLines,
} from "../../text/shop/week/standings.js";
import { forecastLine } from "../../text/shop/week/summary.js";
import { wallLines } from "../../text/shop/week/traditions.js";
import { joined, plain, type Spans } from "../../text/spans.js";
import { introduced } from "../introduce.js";
import { sentences, WIDE } from "../spoken.js";
import type { Option, Page, Talk } from "../talk.js";
import { fitOut } from "./day.js";
import { menuPage } from "./store.js";

type Now = () => CampaignContext;

/** The screen's tick boxes and stars, in words. */
function said({ t }: Talk, spans: Spans): string {
  return plain(spans)
    .replace("[x] ", `${t("week.ticked")}: `)
    .replace(/\[[ !]\] /, "")
    .replaceAll("*", "");
}

function optionOf(talk: Talk, { label, spoken, right, about, facts = [], refusal, run }: WeekItem): Option {
  return {
    label: spoken ?? said(talk, label),
    right: said(talk, right),
    facts,
    refusal,
    details: () => [about],
    run: () => run?.(),
  };
}

/** Options whose `run` may ask for a list, which is then offered before it returns. */
function picking(talk: Talk, now: Now, itemsOf: (pick: OpenPicker) => WeekItem[]): Option[] {
  let asked: Picker | undefined;
  const items = itemsOf((picker) => {
    asked = picker;
  });
  const opening = (item: WeekItem): Option => ({
    ...optionOf(talk, item),
    async run() {
      await item.run?.();
      const { at, remade } = asked?.introduces ?? {};
      const picker = remade?.(introduced(talk, now, at)) ?? asked;
      asked = undefined;
      if (picker)
        await talk.browse({
          lines: [picker.title, ...(picker.spoken ?? picker.lines ?? [])],
          options: picker.items.map(opening),
        });
    },
  });
  return items.map(opening);
}

function rowPage(talk: Talk, now: Now, row: PlanRow): Page {
  const context = now();
  const { campaign, t } = context;
  const days = daysOfWeek(campaign);
  const toggling = (id: string, label: string, chosen: number[], pick: OpenPicker): WeekItem => ({
    id,
    label,
    run: () => talk.say(row.toggle(chosen, pick)),
  });
  const options = picking(talk, now, (pick) => [
    ...days.map((day, index) => {
      const isPlanned = campaign.shopState.weekPlan?.[index]?.some(({ work }) => work === row.id);
      return toggling(String(day), `${isPlanned ? "[x] " : ""}${weekdayName(context, day)}`, [day], pick);
    }),
    toggling("all", t("week.key.all-days"), days, pick),
  ]);
  return { lines: [row.label, row.about], options };
}

function planPage(talk: Talk, now: Now): Page {
  const context = introduced(talk, now, "plan");
  const options = planRows(context).map(
    (row): Option => ({
      label: said(talk, row.label),
      details: () => [row.about, joined(row.facts, ", ")],
      run: () =>
        row.isOn === undefined
          ? talk.stay(() => rowPage(talk, now, planRows(now()).find(({ id }) => id === row.id) ?? row))
          : row.toggle([], () => undefined),
    }),
  );
  return {
    lines: [...planSentences(context), forecastLine(context)],
    options,
    help: talk.t("week.help.plan"),
  };
}

function dicePage(talk: Talk, now: Now): Page {
  const context = introduced(talk, now, "dice");
  return {
    lines: [
      talk.t("week.dice.spoken", {
        rolls: context.campaign.shopState.week.dice
          .flatMap(({ roll, spent, use }) => (spent || use ? [] : roll))
          .join(", "),
      }),
    ],
    options: picking(talk, now, (pick) => diceItems(context, pick)),
    help: talk.t("week.help.dice"),
  };
}

function rivalsPage(talk: Talk, now: Now): Page {
  const context = introduced(talk, now, "rivals");
  const { campaign, t } = context;
  const rivals = rivalsIn(homeMarket(campaign));
  const lines = rivals.map((store) =>
    sentences(t, [
      ...rivalFacts(context, store),
      ...rivalIntentions(context, store),
      rivalWords(context, store),
    ]).replace(/[>*] /g, ""),
  );
  // A shop that is for sale is listed with every rival, so its first mention is kept.
  const itemsOf = (pick: OpenPicker): WeekItem[] =>
    [...rivals.map(({ owner }) => owner), undefined]
      .flatMap((owner) => rivalryItems(context, owner, pick))
      .filter((item, at, all) => all.findIndex(({ label }) => plain(label) === plain(item.label)) === at);
  return {
    lines,
    options: hasArrived(campaign, "rivalry") ? picking(talk, now, itemsOf) : [],
    help: t("week.help.rivals"),
  };
}

function standingsSentences(context: CampaignContext): Spans[] {
  const { campaign, t, words } = context;
  const gap = gapPhrases(context);
  return [
    tableCaption(context),
    ...yearTable(campaign).rows.map(({ owner, revenue, counter, orders, outlets }, index) =>
      t("week.table.spoken", {
        place: index + 1,
        shop: words.shop(owner),
        totalWon: revenue,
        counterWon: counter,
        ordersWon: orders,
        outletsWon: outlets,
      }),
    ),
    gap && sentences(t, [gap.title, ...gap.causes.map((cause) => joined(cause, " "))]),
    ...wallLines(context, WIDE),
    ...scheduleLines(context, WIDE),
    ...contestLines(context, WIDE),
    ...seasonLines(context, WIDE),
    ...trendLines(context, WIDE),
    ...comingUp(context),
  ];
}

/** Pushing a failed check, and holding a die for the next roll, where either can be done. */
export function diceOptions(talk: Talk, now: Now): Option[] {
  const { campaign, t, send } = now();
  const hasDice = campaign.shopState.week.dice.some(({ spent }) => !spent);
  const push = {
    label: t("week.key.push", { fatigue: pushFatigue(campaign) }),
    key: t.key("shop.push"),
    run: () => send(storyAction({ type: "push" })),
  };
  const dice = {
    label: t("week.tab.dice"),
    key: t.key("shop.die"),
    run: () => talk.stay(() => dicePage(talk, now)),
  };
  return [...(hasDice ? [dice] : []), ...(campaign.campaignState.failed ? [push] : [])];
}

/** The board is read out once, and then the choices are offered until the player leaves. */
export async function visitBoard(talk: Talk, now: Now): Promise<void> {
  const { t } = talk;
  const suggest = (): void => now().send(shopAction({ type: "suggestWeek" }));
  if (!now().campaign.shopState.weekPlan) suggest();
  let isRead = false;
  await talk.stay(() => {
    const context = introduced(talk, now, "board");
    if (!isRead) talk.say(...boardSentences(context));
    isRead = true;
    if (context.campaign.shopState.applicants.length > 0) return undefined;
    const choices = picking(talk, now, (pick) =>
      boardItems(context, pick, (desk) =>
        desk === "fit" ? fitOut(talk, now) : talk.stay(() => menuPage(talk, now())),
      ),
    );
    const options = [
      ...choices,
      { label: t("week.key.suggest"), key: t.key("shop.suggest"), run: suggest },
      { label: t("week.tab.board"), run: () => talk.say(...boardSentences(context)) },
      context.shows("plan") && { label: t("week.tab.plan"), run: () => talk.stay(() => planPage(talk, now)) },
      context.shows("rivalry") && {
        label: t("week.tab.rivals"),
        run: () => talk.browse(rivalsPage(talk, now)),
      },
      context.shows("standings") && {
        label: t("week.tab.standings"),
        run: () => talk.say(...standingsSentences(introduced(talk, now, "standings"))),
      },
      ...diceOptions(talk, now),
    ];
    return {
      lines: [context.shows("forecast") && forecastLine(context)],
      options,
      help: t("week.help.board"),
    };
  });
}
