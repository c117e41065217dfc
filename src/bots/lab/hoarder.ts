// A player who goes after money and what scores by it, and never aims. It checks that money alone wins nothing.

import { entry } from "../../engine/entries.js";
import type { LabAction } from "../../engine/lab/actions.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { WIDTH } from "../../engine/lab/physics/grid.js";
import { buyRefusal, slotRefusal } from "../../engine/lab/shop/shop.js";
import { rerollPrice } from "../../engine/lab/shop/stock.js";
import type { LabParts, LabState } from "../../engine/lab/state.js";
import type { Power } from "../../engine/lab/vocabulary.js";
import type { Bot } from "../bot.js";

/** The most rerolls in one shop. */
const MOST_REROLLS = 4;

function isAboutMoney({ rule, changes = {} }: Power): boolean {
  const pays = rule?.effects.some(({ money = 0, worth }) => money > 0 || worth);
  return !!(
    pays ||
    rule?.per?.money ||
    rule?.when?.money ||
    changes.wage ||
    changes.interestCap ||
    changes.sparePay ||
    changes.moneyCap
  );
}

function shop(content: LabContent, state: LabState): LabAction {
  const offer = state.shop.offers.findIndex(
    ({ kind, id = "" }, at) =>
      (kind === "catalyst" || kind === "voucher") &&
      isAboutMoney(kind === "catalyst" ? entry(content.catalysts, id) : entry(content.vouchers, id)) &&
      !buyRefusal(content, state, at),
  );
  if (offer >= 0) return { type: "buy", offer };
  const scores = state.catalysts.some(({ id }) => entry(content.catalysts, id).rule?.per?.money);
  const kept = scores ? lawsOf(content, state).moneyCap : content.labRules.priceBands.common.max;
  const hunts =
    state.shop.rerolls < MOST_REROLLS &&
    !slotRefusal(content, state) &&
    state.money - rerollPrice(content, state) >= kept;
  return { type: hunts ? "reroll" : "continue" };
}

export const hoarder: Bot<LabParts> = (content) => (turn) => {
  const state = turn.imagine();
  if (state.phase === "round") return { type: "pour", vial: 0, x: WIDTH / 2, angle: 0 };
  return state.phase === "shop" ? shop(content, state) : (turn.actions()[0] ?? { type: "continue" });
};
