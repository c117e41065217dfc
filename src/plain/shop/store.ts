// What takes no hours: prices, staff, branches and the books.
import { shopAction } from "../../engine/campaign/reduce.js";
import { entry } from "../../engine/entries.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { outlook } from "../../engine/shop/market/outlook.js";
import { standings } from "../../engine/shop/market/share.js";
import { home, homeMarket, type Market, ownStore } from "../../engine/shop/state.js";
import { branches, refundFor } from "../../engine/shop/store/branches.js";
import type { Dish } from "../../engine/shop/store/menu.js";
import { onMenu } from "../../engine/shop/store/products.js";
import { marketPage, ownerPage, regularsPage, yearTotals } from "../../text/shop/books.js";
import type { Spans } from "../../text/spans.js";
import type { Running } from "../../ui/campaign/context.js";
import { recipeFacts } from "../../ui/shop/day/errand-dialog.js";
import { gauges } from "../../ui/shop/day/shop-panel.js";
import { managerOf } from "../../ui/shop/store/branches-dialog.js";
import { forecast } from "../../ui/shop/store/menu-dialog.js";
import { personItem } from "../../ui/shop/store/staff-dialogs.js";
import { dayReport } from "../campaign/what-happened.js";
import { sentences, WIDE } from "../spoken.js";
import type { Option, Page, Talk } from "../talk.js";
import { errandOption } from "./work.js";

/** An action that cannot be taken back, and so is asked twice. */
function grave(
  talk: Talk,
  { send, whyNot }: Running,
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

export function shopStatus(running: Running): Spans[] {
  const { campaign, t, words } = running;
  const shares = standings(campaign, homeMarket(campaign)).map(
    ({ store, share }) => `${words.shop(store.owner)} ${Math.round(share * 100)}%`,
  );
  return [sentences(t, gauges(running)), `${t("campaign.market")}: ${shares.join(", ")}`];
}

function dishOption(talk: Talk, running: Running, { recipe, product, fair, quality }: Dish): Option {
  const { campaign, t, send, whyNot } = running;
  const name = t.text(recipe.name);
  const fairWon = Math.round(fair / 100) * 100;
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
    running,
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
    details: () => [recipeFacts(running, recipe)],
    run: () =>
      talk.browse({ lines: [name], options: [{ label: t("plain.shop.reprice"), run: reprice }, withdraw] }),
  };
}

export function menuPage(talk: Talk, running: Running): Page {
  const { campaign, t } = running;
  const { content, shopState } = campaign;
  const launch = content.work.find(({ does }) => does === "launch");
  const inBook = shopState.recipes.map(({ recipe: id }) => {
    const recipe = entry(content.recipes, id);
    const label = `${t.text(launch?.name ?? {})}: ${t.text(recipe.name)}`;
    return (
      launch &&
      errandOption(
        running,
        launch,
        { type: "work", work: launch.id, recipe: id },
        label,
        recipeFacts(running, recipe),
      )
    );
  });
  const { dishes } = outlook(campaign, homeMarket(campaign), home(campaign));
  return {
    lines: [t("desk.menu"), forecast(running)],
    options: [...dishes.map((dish) => dishOption(talk, running, dish)), ...inBook],
  };
}

export function applicantsPage(running: Running): Page {
  const { campaign, t, send } = running;
  const people = campaign.shopState.applicants.map((person, applicant) =>
    personItem(running, person, applicant, () => send(shopAction({ type: "employ", applicant }))),
  );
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

export function staffPage(talk: Talk, running: Running): Page {
  const { campaign, t, words } = running;
  const options = home(campaign).staff.map((person, staff) => {
    const question = t("campaign.staff.dismiss", { name: words.person(person.name) });
    const { run } = grave(talk, running, { type: "dismiss", staff }, t("campaign.key.dismiss"), question);
    return personItem(running, person, staff, () => run?.());
  });
  return { lines: [t("desk.staff")], options };
}

function branchPage(talk: Talk, running: Running, market: Market): Page {
  const { campaign, t, words, send, whyNot } = running;
  const { district } = market;
  const [store, name] = [ownStore(market), words.name("districts", district)];
  const products = home(campaign).products.map(({ recipe }): Option => {
    const action = { type: "branchMenu", district, recipe, sell: !onMenu(store, recipe) } as const;
    const label = t(action.sell ? "plain.shop.sell-here" : "plain.shop.drop-here", {
      recipe: words.name("recipes", recipe),
    });
    return { label, refusal: whyNot(action), run: () => send(shopAction(action)) };
  });
  const question = t("campaign.branch.close-text", {
    district: name,
    refundWon: refundFor(campaign, district),
  });
  return {
    lines: [name, t("campaign.branch.facts", { staff: store.staff.length, custom: store.custom })],
    options: [
      ...products,
      grave(talk, running, { type: "closeBranch", district }, t("campaign.branch.close"), question),
    ],
  };
}

export function branchesPage(talk: Talk, running: Running): Page {
  const { campaign, t, words } = running;
  const options = branches(campaign).map((market): Option => {
    const yesterday = campaign.shopState.report?.branches.find(
      ({ district }) => district === market.district,
    );
    return {
      label: [words.name("districts", market.district), " · ", managerOf(running, market)],
      right: yesterday && `${t("books.report")} ${t.won(yesterday.profit)}`,
      run: () => talk.browse(branchPage(talk, running, market)),
    };
  });
  return { lines: [t("desk.branches")], options };
}

export function booksPage(talk: Talk, running: Running): Page {
  const { campaign, t } = running;
  const { report } = campaign.shopState;
  const pages = {
    "campaign.shop": () => shopStatus(running),
    "books.market": () => marketPage(running, WIDE),
    "books.owner": () => ownerPage(running, WIDE),
    "books.regulars": () => regularsPage(running, WIDE),
    "books.report": () =>
      report ? [...dayReport(running, report), yearTotals(running)] : [t("books.no-history")],
  };
  const options = Object.entries(pages).map(([key, lines]) => ({
    label: t.unchecked(key),
    run: () => talk.say(...lines()),
  }));
  return { lines: [t("desk.books")], options };
}
