// What takes no hours: prices, staff, branches and the books.

import { shopAction } from "../../engine/campaign/reduce.js";
import { entry } from "../../engine/entries.js";
import { entriesOf } from "../../engine/records.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { outlook } from "../../engine/shop/market/outlook.js";
import { standings } from "../../engine/shop/market/share.js";
import { home, homeMarket } from "../../engine/shop/state.js";
import type { Dish } from "../../engine/shop/store/menu.js";
import { quotedFairPrice } from "../../engine/shop/store/menu.js";
import type { CampaignContext } from "../../text/campaign/context.js";
import { peoplePage } from "../../text/campaign/people.js";
import { marketPage, ownerPage, regularsPage, yearTotals } from "../../text/shop/books.js";
import { recipeFacts } from "../../text/shop/errands.js";
import { gauges } from "../../text/shop/gauges.js";
import { personLines, worthLine } from "../../text/shop/premises/staff.js";
import { forecast, personItem } from "../../text/shop/store.js";
import type { Spans } from "../../text/spans.js";
import { dayReport } from "../campaign/what-happened.js";
import { introduced } from "../introduce.js";
import { sentences, WIDE } from "../spoken.js";
import type { Option, Page, Talk } from "../talk.js";
import { errandOption } from "./work.js";

/** An action that cannot be taken back, and so is asked twice. */
function grave(
  talk: Talk,
  { send, whyNot }: CampaignContext,
  action: ShopAction,
  label: string,
  question: string,
): Option {
  return {
    label,
    refusal: whyNot(action),
    run: () => talk.confirm(question, label, () => send(shopAction(action))),
  };
}

export function shopStatus(context: CampaignContext): Spans[] {
  const { campaign, t, words } = context;
  const shares = standings(campaign, homeMarket(campaign)).map(
    ({ store, share }) => `${words.shop(store.owner)} ${Math.round(share * 100)}%`,
  );
  return [
    sentences(t, gauges(context)),
    context.shows("shares") && `${t("campaign.market")}: ${shares.join(", ")}`,
  ];
}

function dishOption(talk: Talk, context: CampaignContext, { recipe, product, fair, quality }: Dish): Option {
  const { campaign, t, send, whyNot } = context;
  const name = t.text(recipe.name);
  const fairWon = quotedFairPrice({ fair });
  async function reprice(): Promise<void> {
    const { step, max } = campaign.content.shopRules.price;
    const price = await talk.number(t("plain.shop.new-price", { fairWon }), step, max);
    if (price === undefined) return;
    const action = { type: "setPrice", recipe: recipe.id, price } as const;
    const refusal = whyNot(action);
    if (refusal) talk.say(refusal);
    else send(shopAction(action));
  }
  const question = t("campaign.menu.withdraw", { recipe: name, awareness: Math.round(product.awareness) });
  const withdraw = grave(
    talk,
    context,
    { type: "withdraw", recipe: recipe.id },
    t("control.shop.withdraw"),
    question,
  );
  return {
    label: name,
    facts: [
      t("plain.shop.dish", {
        priceWon: product.price,
        fairWon,
        quality: Math.round(quality),
        mastery: product.mastery,
      }),
    ],
    details: () => [recipeFacts(context, recipe)],
    run: () =>
      talk.browse({ lines: [name], options: [{ label: t("plain.shop.reprice"), run: reprice }, withdraw] }),
  };
}

export function menuPage(talk: Talk, context: CampaignContext): Page {
  const { campaign, t } = context;
  const { content, shopState } = campaign;
  const launch = content.work.find(({ does }) => does === "launch");
  const inBook = shopState.recipes.map(({ recipe: id }) => {
    const recipe = entry(content.recipes, id);
    const label = `${t.text(launch?.name ?? {})}: ${t.text(recipe.name)}`;
    return (
      launch &&
      errandOption(
        context,
        launch,
        { type: "work", work: launch.id, recipe: id },
        label,
        recipeFacts(context, recipe),
      )
    );
  });
  const { dishes } = outlook(campaign, homeMarket(campaign), home(campaign));
  return {
    lines: [t("desk.menu"), forecast(context)],
    options: [...dishes.map((dish) => dishOption(talk, context, dish)), ...inBook],
  };
}

export function applicantsPage(context: CampaignContext): Page {
  const { campaign, t, send } = context;
  const people = campaign.shopState.applicants.map((person, applicant) => ({
    ...personItem(context, person, applicant, () => send(shopAction({ type: "employ", applicant }))),
    facts: [worthLine(context, person), ...personLines(context, person, WIDE)],
  }));
  return {
    lines: [
      t("campaign.applicants"),
      t("campaign.staff.about", { kitchen: campaign.content.shopRules.kitchen.perStaff }),
    ],
    options: [
      ...people,
      { label: t("campaign.hire-nobody"), run: () => send(shopAction({ type: "employ" })) },
    ],
  };
}

export function booksPage(talk: Talk, now: () => CampaignContext): Page {
  const context = now();
  const { campaign, t } = context;
  const { report } = campaign.shopState;
  const pages = {
    "campaign.shop": () => shopStatus(context),
    "books.market": () => marketPage(introduced(talk, now, "books"), WIDE),
    "books.owner": () => ownerPage(context, WIDE),
    "books.regulars": () => regularsPage(context, WIDE),
    "books.people": () => peoplePage(context, WIDE, true),
    "books.report": () =>
      report ? [...dayReport(context, report), yearTotals(context)] : [t("books.no-history")],
  };
  const options = entriesOf(pages).map(([key, lines]) => ({
    label: t(key),
    run: () => talk.say(...lines()),
  }));
  return { lines: [t("desk.books")], options };
}
