import type { CampaignEvent } from "../../../engine/campaign/types.js";
import { findEntry } from "../../../engine/entries.js";
import type { RivalMove } from "../../../engine/shop/market/rivalry.js";
import { PLAYER } from "../../../engine/shop/state.js";
import { SEASONS } from "../../../engine/shop/vocabulary.js";
import type { Colour } from "../../../terminal/colour.js";
import { describeStanding } from "../../campaign/describe-effects.js";
import type { Wording } from "../../campaign/wording.js";
import { plain } from "../../spans.js";
import { THEME } from "../../theme.js";

/** What a rival will do, and when, as seen on `today`. */
export function describeMove(words: Wording, move: RivalMove, today: number): string {
  const { t } = words;
  const days = Math.max(1, move.due - today);
  switch (move.what) {
    case "launch":
      return t("rival-move.launch", { days, recipe: words.name("recipes", move.recipe) });
    case "outlet":
      return move.site
        ? t("rival-move.site", { days, site: words.name("sites", move.site.id) })
        : t("rival-move.outlet", { days });
    case "campaign":
      return t("rival-move.campaign", { days, work: words.name("work", move.work) });
    case "answer":
      return t("rival-move.answer", { days, answer: t(`will.${move.answer}`) });
  }
}

/** The news of orders, contests and whatever else the week brings. */
export function weekNews(words: Wording, event: CampaignEvent): { text: string; colour: Colour }[] {
  const { t, content } = words;
  const told = (text: string, colour: Colour) => [{ text, colour }];
  switch (event.type) {
    case "partArrived":
      return told(t(`news.arrived.${event.part}`), THEME.spirit);
    case "trendBegan": {
      const about = t.text(findEntry(content.trends, event.trend)?.about ?? {});
      return told(`${words.name("trends", event.trend)}. ${about}`, THEME.spirit);
    }
    case "traditionsDealt": {
      const names = event.traditions.map((id) => words.name("traditions", id)).join(", ");
      return told(t("news.traditionsDealt", { names }), THEME.spirit);
    }
    case "traditionMade":
      return told(t("news.traditionMade", { name: words.name("traditions", event.tradition) }), THEME.gold);
    case "seasonEnded": {
      const { season, leader, lead } = event;
      const facts = { season: t(`season.${season}`), lead: t.wonShort(lead) };
      const next = content.weekRules.seasons[SEASONS[SEASONS.indexOf(season) + 1] ?? "spring"];
      const rule = next && describeStanding(words, next.modifiers).map(plain).join(", ");
      return [
        ...(leader === PLAYER
          ? told(t("news.seasonLed", facts), THEME.gold)
          : told(t("news.seasonLost", { ...facts, rival: words.shop(leader) }), THEME.warn)),
        ...(next ? told(`${t.text(next.name)}: ${rule}.`, THEME.spirit) : []),
      ];
    }
    case "siteSigned":
      return told(
        t("news.siteSigned", { site: words.name("sites", event.site), rival: words.shop(event.from) }),
        THEME.gold,
      );
    case "orderLost":
      return told(
        t("news.orderLost", { order: words.name("orders", event.order.kind), rival: words.shop(event.to) }),
        THEME.dim,
      );
    case "orderEnded": {
      const {
        order: { kind, boxes, packed },
        delivered,
        paid,
      } = event;
      const said = findEntry(content.orders, kind)?.[delivered ? "thanks" : "complaint"];
      const facts = {
        order: words.name("orders", kind),
        boxes,
        paid: t.wonShort(paid),
        words: t.text(said ?? {}),
      };
      return delivered
        ? told(t("news.orderDelivered", facts), THEME.good)
        : told(t("news.orderMissed", { ...facts, packed }), THEME.bad);
    }
    case "contestAnnounced": {
      const about = t.text(findEntry(content.contests, event.contest)?.about ?? {});
      return told(
        t("news.contestAnnounced", {
          day: event.first,
          contest: words.name("contests", event.contest),
          about,
        }),
        THEME.gold,
      );
    }
    case "contestEnded": {
      const { [PLAYER]: score = 0, ...others } = event.scores;
      const facts = {
        contest: words.name("contests", event.contest),
        score,
        other: Math.max(0, ...Object.values(others)),
      };
      if (event.winner === PLAYER) return told(t("news.contestWon", facts), THEME.gold);
      const loss = { ...facts, rival: words.shop(event.winner) };
      return told(t(facts.other === score ? "news.contestTied" : "news.contestLost", loss), THEME.warn);
    }
    case "cookedOff": {
      const facts = { rival: words.shop(event.against), awareness: Math.abs(event.awareness) };
      return event.awareness < 0
        ? told(t("news.cookOffLost", facts), THEME.bad)
        : told(t("news.cookOffWon", facts), THEME.good);
    }
    case "sauceBottled":
      return told(t("news.sauceBottled", { trait: words.name("dishTraits", event.trait) }), THEME.good);
    case "techniqueLearned": {
      const about = t.text(findEntry(content.techniques, event.technique)?.about ?? {});
      return told(
        t("news.techniqueLearned", { name: words.name("techniques", event.technique), about }),
        THEME.good,
      );
    }
    default:
      return [];
  }
}
