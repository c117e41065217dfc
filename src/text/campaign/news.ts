import type { CampaignEvent } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import type { RecruitEvent } from "../../engine/recruits/index.js";
import { PLAYER } from "../../engine/shop/state.js";
import type { Colour } from "../../terminal/colour.js";
import { noticeColour } from "../recruits/describe.js";
import { premisesNews } from "../shop/premises/news.js";
import { describeMove, weekNews } from "../shop/week/news.js";
import { THEME } from "../theme.js";
import type { Wording } from "./wording.js";

export interface News {
  text: string;
  colour: Colour;
}

function rivalNews(words: Wording, event: Extract<CampaignEvent, { rival: string }>): News[] {
  const { t } = words;
  // From a branch's district, only a rival's arrival or bankruptcy is reported.
  const isHome = event.district === words.homeDistrict;
  if (
    event.rival === PLAYER ||
    (!isHome && (event.type === "rivalAnswered" || event.type === "rivalLaunched"))
  )
    return [];
  const params = { rival: words.shop(event.rival), district: words.name("districts", event.district) };
  if (event.type === "rivalLaunched") {
    return [
      {
        text: t("news.rivalLaunched", { ...params, recipe: words.name("recipes", event.recipe) }),
        colour: THEME.sky,
      },
    ];
  }
  if (event.type === "rivalPlanned")
    return [
      {
        text: t("news.rivalPlanned", { ...params, move: describeMove(words, event.plan, event.day) }),
        colour: THEME.warn,
      },
    ];
  if (event.type === "rivalSetBack")
    return [{ text: t("news.rivalSetBack", { ...params, what: event.plan.what }), colour: THEME.good }];
  if (event.type === "rivalExpanded" && event.site !== undefined) {
    const site = words.name("sites", event.site);
    return [{ text: t("news.siteLost", { ...params, site, number: event.outlets + 1 }), colour: THEME.warn }];
  }
  if (event.type === "rivalExpanded")
    return [{ text: t("news.rivalExpanded", { ...params, number: event.outlets + 1 }), colour: THEME.warn }];
  if (event.type === "rivalBacked")
    return [
      {
        text: t("news.rivalBacked", { ...params, work: words.name("work", event.work) }),
        colour: THEME.warn,
      },
    ];
  if (event.type !== "rivalAnswered") return [{ text: t(`news.${event.type}`, params), colour: THEME.sky }];
  const own =
    event.work === undefined
      ? t(`move.${event.move}`)
      : t("move.work", { work: words.name("work", event.work) });
  const move = event.by === PLAYER ? own : t("move.other", { other: words.shop(event.by) });
  return [
    {
      text: t("news.rivalAnswered", {
        ...params,
        answer: t(`answer.${event.answer}`),
        move,
        days: event.days,
      }),
      colour: THEME.sky,
    },
  ];
}

function recruitNews(words: Wording, event: RecruitEvent): News[] {
  if (
    event.type === "recruit-supplied" ||
    event.type === "recruit-returned" ||
    event.type === "recruit-talked"
  )
    return [];
  const { t } = words;
  if (event.type === "capture") {
    const { capture } = event;
    if (!("roll" in capture)) return [];
    const { roll, chance } = capture.roll;
    const params = {
      spirit: words.name("recruitable", capture.character),
      roll,
      chance,
    };
    return [{ text: t(`news.capture-${capture.result}`, params), colour: THEME.dim }];
  }
  const spirit = words.name("recruitable", event.recruit);
  if (event.type === "recruit-notice") {
    // A pack's code may send a notice that it has no words for.
    const text = t.find(`recruits.notice.${event.code}`, { ...event.params, name: spirit });
    return text === undefined ? [] : [{ text, colour: noticeColour(event.code) }];
  }
  if (event.type === "recruit-bonded")
    return [{ text: t("recruits.bonded", { name: spirit }), colour: THEME.spirit }];
  const level = event.type === "recruit-levelled" ? event.level : 0;
  const colour = event.type === "recruit-left" ? THEME.warn : THEME.spirit;
  return [{ text: t(`news.${event.type}`, { spirit, level }), colour }];
}

/** The lines of news that an event gives, if any. */
export function newsOf(words: Wording, event: CampaignEvent): News[] {
  const told = (text: string, colour: Colour = THEME.good): News[] => [{ text, colour }];
  switch (event.type) {
    case "statUp":
      return told(words.t(`news.${event.type}`, { stat: words.t(`stat.${event.stat}`), to: event.to }));
    case "fainted":
      return told(words.t(`news.${event.type}`), THEME.bad);
    case "stockThrown":
      return told(words.t(`news.${event.type}`, { amount: event.amount }), THEME.warn);
    case "recipeLearned":
    case "mastered":
      return told(words.t(`news.${event.type}`, { recipe: words.name("recipes", event.recipe) }));
    case "researched":
      return told(words.t(`news.${event.type}`, { line: words.t(`line.${event.perk}`), level: event.level }));
    case "staffJoined":
    case "staffLeft":
      return told(words.t(`news.${event.type}`, { name: words.person(event.name) }), THEME.ink);
    case "branchOpened":
      return told(words.t(`news.${event.type}`, { district: words.name("districts", event.district) }));
    case "managerHired":
      return told(
        words.t(`news.${event.type}`, {
          district: words.name("districts", event.district),
          name: words.person(event.name),
        }),
      );
    case "opened":
      return told(words.t(`news.${event.type}`, { what: words.t(`outing.${event.to}`) }), THEME.spirit);
    case "favourEnded": {
      const goal = words.t.text(findEntry(words.content.favours, event.favour)?.goal ?? {});
      const text = words.t(`news.favour-${event.done ? "done" : "missed"}`, { goal });
      return [{ text, colour: event.done ? THEME.good : THEME.warn }];
    }
    case "recruits":
      return recruitNews(words, event.event);
    default:
      return "rival" in event
        ? rivalNews(words, event)
        : [...weekNews(words, event), ...premisesNews(words, event)];
  }
}

/** What rings the bell. */
export function isAlarming({ type }: CampaignEvent): boolean {
  return type === "weekStopped" || type === "fainted" || type === "ended";
}
