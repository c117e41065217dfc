// A check that is made from the week's screen, where a die may stand in for it.
import { shopAction } from "../../../engine/campaign/reduce.js";
import { quote } from "../../../engine/shop/owner/work.js";
import type { CampaignContext } from "../../campaign/context.js";
import type { ErrandItem } from "../errands.js";
import type { OpenPicker, WeekItem } from "./items.js";

/** Asks whether to roll, or to use one of the dice in hand that would pass. Work with no check is simply done. */
export function offerDice(context: CampaignContext, item: ErrandItem, pick: OpenPicker): void {
  const { campaign, t, words, send } = context;
  const { chance } = quote(campaign, item.work, item.errand);
  const sure = campaign.shopState.week.dice.flatMap(({ roll, spent, use }, die): WeekItem[] => {
    function run(): void {
      send(shopAction({ type: "placeDie", die, use: { on: "next" } }));
      item.run?.();
    }
    const isFree = !spent && (use?.on ?? "next") === "next";
    return isFree && roll <= (chance ?? 0)
      ? [{ id: String(die), label: t("week.roll.with", { roll }), about: item.about, run }]
      : [];
  });
  if (chance === undefined) item.run?.();
  else pick({ title: words.errand(item.errand), items: [{ ...item, label: t("week.roll.plain") }, ...sure] });
}
