// What can be seen of each rival, and the moves against one.

import { keennessOf } from "../../../engine/campaign/standing.js";
import { findEntry } from "../../../engine/entries.js";
import { sum } from "../../../engine/numbers.js";
import { fromOutlets } from "../../../engine/shop/market/backing.js";
import { hasTruce } from "../../../engine/shop/market/keeper-moves.js";
import { outletsOf, yearTable } from "../../../engine/shop/market/league.js";
import { isScouted, nextMoves, shopsForSale } from "../../../engine/shop/market/rivalry.js";
import { quote } from "../../../engine/shop/owner/work.js";
import { PLAYER, type Store } from "../../../engine/shop/state.js";
import { awarenessOf } from "../../../engine/shop/store/store.js";
import { WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import type { CampaignContext } from "../../campaign/context.js";
import { bad, bold, dim, good, type Spans, warn } from "../../spans.js";
import { errandItem } from "../errands.js";
import { offerDice } from "./attempt.js";
import type { OpenPicker, WeekItem } from "./items.js";
import { describeMove } from "./news.js";

/** Short enough to stand beside its owner's face. */
export function rivalFacts({ campaign, t, words, shows }: CampaignContext, store: Store): Spans[] {
  const { owner, keeper, purse, revenue, special } = store;
  const cash = isScouted(campaign, store) && purse && t("week.rival.cash", { cash: t.wonShort(purse.cash) });
  const { reach: by } = fromOutlets(campaign, store, keennessOf(campaign));
  return [
    bold(words.shop(owner)),
    [
      dim(words.name("strategies", keeper?.strategy ?? "")),
      "  ",
      shows("sites") && t("week.rival.outlets", { count: outletsOf(campaign, store) }),
    ],
    t("week.rival.takings", { takings: t.wonShort(sum(revenue.slice(-WEEKDAYS.length), (won) => won)) }),
    by && shows("backer")
      ? warn(t("week.rival.backed", { by }))
      : shows("awareness") && t("week.rival.awareness", { awareness: Math.round(awarenessOf(store)) }),
    special && dim(`* ${words.name("recipes", special.recipe)}`),
    purse && purse.brokeDays > 0
      ? bad(t("books.struggling"))
      : hasTruce(campaign, store)
        ? good(t("week.rival.truce", { day: keeper?.truceUntil ?? 0 }))
        : cash,
  ];
}

/** What its owner says, from above or below the player in the standings. */
export function rivalWords({ campaign, t }: CampaignContext, { owner }: Store): string {
  const order = yearTable(campaign).rows.map((row) => row.owner);
  const said = findEntry(campaign.content.rivals, owner)?.[
    order.indexOf(owner) < order.indexOf(PLAYER) ? "boast" : "grumble"
  ];
  return said ? `"${t.text(said)}"` : "";
}

/** What it will do next, and what of yours that answers. */
export function rivalIntentions({ campaign, t, words }: CampaignContext, store: Store): Spans[] {
  const moves = nextMoves(campaign, store).flatMap((move) => {
    const said = warn(`> ${describeMove(words, move, campaign.shopState.day)}`);
    if (move.what !== "answer" || move.by !== PLAYER) return [said];
    const cause =
      move.work === undefined
        ? t(`week.cause.${move.move}`)
        : t("week.rival.your", { work: words.name("work", move.work) });
    return [said, dim(t("week.rival.because", { cause }))];
  });
  return moves.length > 0 ? moves : [dim(t("week.rival.quiet"))];
}

export function rivalryItems(
  context: CampaignContext,
  rival: string | undefined,
  pick: OpenPicker,
): WeekItem[] {
  const { campaign, t, words } = context;
  return campaign.content.work.flatMap((work) => {
    if (work.kind !== "rivalry" || work.does === "underbid") return [];
    if (!context.shows(work.does === "scout" ? "scouting" : "moves")) return [];
    const targets =
      work.does === "buyOut"
        ? shopsForSale(campaign).map((sale) => sale.rival)
        : rival === undefined
          ? []
          : [rival];
    return targets.map((target): WeekItem => {
      const errand = { type: "work", work: work.id, rival: target } as const;
      const { check, fatigue } = quote(campaign, work, errand);
      const facts = [
        check?.stat && t("campaign.check", { stat: t(`stat.${check.stat}`) }),
        context.shows("fatigue") && t("effect.fatigue", { by: `+${fatigue}` }),
        work.noticed && warn(t("week.rival.provokes")),
      ];
      const item = errandItem(context, work, errand, [t.text(work.name), dim(`  ${words.shop(target)}`)]);
      return {
        ...item,
        run: () => offerDice(context, item, pick),
        id: work.does === "buyOut" ? target : work.id,
        facts,
      };
    });
  });
}
