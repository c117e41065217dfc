// A branch and its manager.

import { storePicture } from "../../../engine/campaign/picture.js";
import { lookOf } from "../../../engine/shop/person.js";
import { home, type Market, ownStore } from "../../../engine/shop/state.js";
import { refundFor } from "../../../engine/shop/store/branches.js";
import { onMenu } from "../../../engine/shop/store/products.js";
import { STATS } from "../../../engine/shop/vocabulary.js";
import type { CampaignContext } from "../../campaign/context.js";
import { describeEffects } from "../../campaign/describe-effects.js";
import { DOT, dim, flow, prose, type Spans } from "../../spans.js";
import { actionItem } from "../action-item.js";
import { profitFigure } from "../figures.js";
import { managerOf } from "../store.js";
import { confirming, type Entry } from "./entry.js";

import { personLines } from "./staff.js";

export function branchEntry(context: CampaignContext, market: Market): Entry {
  const { campaign, t, words } = context;
  const { district } = market;
  const store = ownStore(market);
  const { manager, keeper } = store;
  const name = words.name("districts", district);
  const yesterday = campaign.shopState.report?.branches.find((each) => each.district === district);
  const facts = (width: number): Spans[] => [
    ...prose(t("campaign.branch.facts", { staff: store.staff.length, custom: store.averageDemand }), width),
    ...flow(
      [`${t("campaign.shop.hygiene")} ${store.hygiene}`, `${t("campaign.shop.fryer")} ${store.fryer}`],
      DOT,
      width,
    ),
    ...flow(
      keeper ? STATS.map((stat) => dim(`${t(`stat.${stat}`)} ${Math.floor(keeper.stats[stat])}`)) : [],
      DOT,
      width,
    ),
  ];
  const { hours, growth, effects } = campaign.content.premisesRules.lookIn;
  const inside = (): Entry[] => [
    {
      id: "(look in)",
      label: t("people.look-in"),
      right: t("campaign.hours", { hours }),
      stays: true,
      lines: (width) => [
        ...flow(
          [...describeEffects(words, effects), t("people.manager-growth", { days: growth })],
          DOT,
          width,
        ),
        "",
        ...facts(width),
      ],
      ...actionItem(context, { type: "lookIn", district }),
    },
    ...home(campaign).products.map(({ recipe }): Entry => {
      const product = onMenu(store, recipe);
      return {
        id: recipe,
        label: `${product ? "[x]" : "[ ]"} ${words.name("recipes", recipe)}`,
        stays: true,
        lines: (width) => [product ? t.won(product.price) : "", ...facts(width)],
        ...actionItem(context, { type: "branchMenu", district, recipe, sell: !product }),
      };
    }),
    {
      id: "(close)",
      label: t("campaign.branch.close"),
      lines: facts,
      inside: () =>
        confirming(
          context,
          t("campaign.branch.close-text", { district: name, refundWon: refundFor(campaign, district) }),
          t("campaign.branch.close"),
          { type: "closeBranch", district },
        ),
    },
  ];
  return {
    id: district,
    label: name,
    right: yesterday && profitFigure(yesterday.profit, t.wonShort),
    ...(manager && { look: lookOf(manager.name) }),
    picture: () => storePicture(campaign, market),
    lines: (width) => [
      managerOf(context, market),
      ...(manager ? personLines(context, manager, width) : facts(width)),
    ],
    inside,
  };
}
