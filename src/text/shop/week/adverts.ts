// The contracts that a standing rule renews, from the board.

import { unmetParts } from "../../../engine/campaign/terms.js";
import { isContract } from "../../../engine/shop/week/plan.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import { cell, clipSpans, dim, good, warn } from "../../spans.js";
import { actionItem } from "../action-item.js";
import { changeBy } from "./change.js";
import { type OpenPicker, ROW_LABEL, type WeekItem } from "./items.js";

const [NAME_WIDTH, LIST_WIDTH] = [24, 60];

export function advertsItem(context: CampaignContext, pick: OpenPicker): WeekItem {
  const { campaign, t, words } = context;
  const { renew } = campaign.shopState.standingRules;
  const contracts = (): WeekItem[] =>
    campaign.content.work
      .filter((work) => work.kind === "advertise" && isContract(work))
      .filter(({ id, when }) => renew.includes(id) || unmetParts(campaign, when).length === 0)
      .map(({ id, name, about, cost, success }) => {
        const action = { type: "renew", work: id, on: !renew.includes(id) } as const;
        return {
          id,
          label: [action.on ? dim("[ ] ") : good("[x] "), cell(t.text(name), NAME_WIDTH)],
          right: changeBy(context, action),
          about: t.text(about),
          facts: [cost > 0 && t.wonShort(cost), ...describeEffects(words, success)],
          ...actionItem(context, action),
        };
      });
  const running = renew.map((id) => words.name("work", id)).join(", ");
  return {
    id: "adverts",
    label: [
      cell(t("week.adverts"), ROW_LABEL),
      running === "" ? warn(t("week.adverts.none")) : clipSpans(running, LIST_WIDTH),
    ],
    about: t("week.adverts.about"),
    run: () => pick({ title: t("week.adverts.pick"), items: contracts() }),
  };
}
