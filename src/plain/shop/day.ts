import type { Control } from "../../content/controls.js";
import { storyAction } from "../../engine/campaign/reduce.js";
import { dayOfWeek, yearOf } from "../../engine/shop/calendar.js";
import { todaysWork } from "../../engine/shop/week/plan.js";
import { aimOf } from "../../text/campaign/aim.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { placeOfList } from "../../text/campaign/introductions.js";
import { bulletins } from "../../text/shop/gauges.js";
import { fitOutLists, placesLine, standingOf } from "../../text/shop/premises/fit-out.js";
import { peopleLists } from "../../text/shop/premises/people.js";
import { dateLine } from "../../text/shop/status.js";
import { MENU_KINDS, workUnder } from "../../text/shop/work-kinds.js";
import { outPage } from "../campaign/outings.js";
import { introduced, waitingToBeSaid } from "../introduce.js";
import type { Option, Page, Talk } from "../talk.js";
import { browseLists } from "./premises.js";
import { booksPage, menuPage, shopStatus } from "./store.js";
import { standingOrder, workOption } from "./work.js";

export function fitOut(talk: Talk, now: () => CampaignContext): Promise<unknown> {
  return browseLists(talk, now, "fit", fitOutLists, (each) => [
    standingOf(each),
    ...(each.shows("places") ? [placesLine(each)] : []),
  ]);
}

/** Its options keep their numbers all year. `isMorning` adds what need be heard only once a day. */
export function dayPage(talk: Talk, now: () => CampaignContext, isMorning: boolean): Page {
  const place = isMorning || now().campaign.shopState.day === 1 ? "day" : undefined;
  // A note takes the place of the day's aim, as on screen.
  const tellsAim = place !== undefined && waitingToBeSaid(now(), place).length === 0;
  const context = introduced(talk, now, place);
  const { campaign, t, words, send } = context;
  const { content, shopState, campaignState } = campaign;
  const { day, fatigue } = content.shopRules;
  const year = yearOf(campaign);
  const desk = (
    id: "menu" | "books" | "end" | "standingOrder" | "fit" | "people" | "recruits",
    run: () => unknown,
    control?: Control,
  ): Option => ({
    label: t(`desk.${id}`),
    details: () => [t(`desk.${id}.about`)],
    ...(control && { key: t.key(control) }),
    run,
  });
  const people = desk("people", () => browseLists(talk, now, "people", peopleLists), "shop.people");
  const kinds = MENU_KINDS.map((kind): Option => {
    return {
      label: t(`kind.${kind}`),
      details: () => [t(`kind.${kind}.about`)],
      run() {
        const inList = introduced(talk, now, placeOfList(kind));
        const work = workUnder(content.work, kind).map((each) => workOption(talk, inList, each));
        return talk.browse({
          lines: [t(`kind.${kind}`)],
          options: [...work, ...(kind === "operate" ? [people] : [])],
        });
      },
    };
  });
  const onward = (control: Control, type: "repeatDay" | "runWeek"): Option => ({
    label: t(`control.${control}`),
    key: t.key(control),
    refusal: shopState.day > 1 ? undefined : t("plain.shop.no-routine"),
    details: () => [
      todaysWork(campaign)
        .map((errand) => words.errand(errand))
        .join(", "),
    ],
    run: () => send(storyAction({ type: type === "repeatDay" && shopState.weekPlan ? "runDay" : type })),
  });
  const standing = {
    hours: shopState.hours,
    cashWon: shopState.cash,
    fatigue: shopState.fatigue,
    stamina: shopState.stats.stamina,
  };
  return {
    help: t("campaign.help", { ...day, ...fatigue, days: year.days, judged: year.judgedDays }),
    lines: [
      [dateLine(context), ". ", t("plain.shop.standing", standing)],
      ...(isMorning ? shopStatus(context) : []),
      ...bulletins(context, []).map(({ text }) => text.replace(/^! /, "")),
      isMorning && shopState.day > 1 && dayOfWeek(shopState.day) === 0 && t("aim.repeat"),
      tellsAim && aimOf(context),
    ],
    options: [
      ...kinds,
      {
        label: t("kind.out"),
        key: t.key("shop.out"),
        refusal: campaignState.outings.open.length > 0 ? undefined : t("plain.shop.nowhere"),
        details: () => [t("kind.out.about")],
        run: () => talk.browse(outPage(talk, now)),
      },
      desk("menu", () => talk.stay(() => menuPage(talk, now())), "shop.menu"),
      desk("standingOrder", () => standingOrder(talk, context), "shop.standing"),
      desk("books", () => talk.stay(() => booksPage(talk, now)), "shop.books"),
      desk("end", () => send(storyAction({ type: "endDay" })), "shop.end"),
      onward("shop.repeat", "repeatDay"),
      onward("shop.week", "runWeek"),
      desk("fit", () => fitOut(talk, now), "shop.fit"),
      people,
    ],
  };
}
