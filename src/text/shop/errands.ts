import { shopAction } from "../../engine/campaign/reduce.js";
import { unmetParts } from "../../engine/campaign/terms.js";
import type { CampaignEvent } from "../../engine/campaign/types.js";
import { entry, findEntry } from "../../engine/entries.js";
import type { Refusal } from "../../engine/game.js";
import type { PlainKey } from "../../engine/messages.js";
import type { Errand } from "../../engine/shop/actions.js";
import type { Recipe, Work } from "../../engine/shop/content.js";
import { outlook } from "../../engine/shop/market/outlook.js";
import { tirednessAt } from "../../engine/shop/owner/owner.js";
import { quote } from "../../engine/shop/owner/work.js";
import { home, homeMarket, type Shop } from "../../engine/shop/state.js";
import { traitsOf } from "../../engine/shop/store/menu.js";
import { known, launch } from "../../engine/shop/store/products.js";
import { rentIn } from "../../engine/shop/store/store.js";
import { scratchShop } from "../../engine/shop/week/forecast.js";
import type { CampaignContext } from "../campaign/context.js";
import { describeNeeds } from "../campaign/describe-conditions.js";
import { describeEffects } from "../campaign/describe-effects.js";
import type { MenuItem } from "../menu-item.js";
import { bad, bold, cell, DOT, dim, flow, good, plain, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";

export interface ErrandItem extends MenuItem {
  work: Work;
  errand: Errand;
  about: string;
}

export function explain(
  { campaign, t, words }: CampaignContext,
  work: Work,
  refusal: Refusal | undefined,
): string | undefined {
  if (refusal?.code !== "not-needed") return refusal && t.refusal(refusal);
  return describeNeeds(words, unmetParts(campaign, work.when));
}

export function errandItem(context: CampaignContext, work: Work, errand: Errand, label: Spans): ErrandItem {
  const { campaign, t, send } = context;
  const { hours, cost, chance, refusal } = quote(campaign, work, errand);
  return {
    id: JSON.stringify(errand),
    label,
    work,
    errand,
    about: t.text(work.about),
    right: [
      cost > 0 && t.wonShort(cost),
      cell(t("campaign.hours", { hours }), t.language === "ko" ? 6 : 4, "right"),
      cell(chance !== undefined && `${chance}%`, 4, "right"),
    ],
    refusal: explain(context, work, refusal),
    run: () => send(shopAction(errand)),
  };
}

/** Every product takes some of the kitchen. */
export function kitchenAfterLaunch({ campaign, t }: CampaignContext, recipe: string): Spans {
  const after = scratchShop(campaign);
  launch(after, recipe);
  const servings = (shop: Shop): number => Math.round(outlook(shop, homeMarket(shop), home(shop)).servings);
  return t("campaign.launch-kitchen", { from: servings(campaign), to: servings(after) });
}

/** Its check, its fatigue and both its outcomes; or why it cannot be done. */
export function errandFacts(
  context: CampaignContext,
  { work, errand, refusal }: ErrandItem,
  width: number,
): Spans[] {
  const { campaign, t, words, shows } = context;
  const { check, chance, fatigue } = quote(campaign, work, errand);
  const after = tirednessAt(campaign, campaign.shopState.fatigue + fatigue);
  const [success = [], failure = []] = (["success", "failure"] as const).map((went) => [
    ...describeEffects(words, work[went]),
    ...(work.exp && shows("exp") ? [t("campaign.exp", { exp: work.exp[went] })] : []),
  ]);
  const isCertain = (phrase: Spans): boolean =>
    [success, failure].every((phrases) => phrases.some((other) => plain(other) === plain(phrase)));
  const outcome = (key: PlainKey, [first, ...rest]: Spans[]): Spans[] =>
    first ? flow([[check && dim(`${t(key)}: `), first], ...rest], DOT, width) : [];
  const chancy = (phrases: Spans[]): Spans[] => phrases.filter((phrase) => !isCertain(phrase));
  const terms = [
    check?.stat && [t("campaign.check", { stat: t(`stat.${check.stat}`) }), " ", bold(`${chance}%`)],
    fatigue > 0 &&
      shows("fatigue") && [
        t("effect.fatigue", { by: `+${fatigue}` }),
        (after === "weak" || after === "fainted") && bad(` → ${t(`tiredness.${after}`)}`),
      ],
    work.does === "launch" && errand.recipe !== undefined && kitchenAfterLaunch(context, errand.recipe),
  ];
  return refusal
    ? prose(refusal, width, THEME.warn)
    : [
        ...flow(terms, DOT, width),
        ...outcome("dice.success", chancy(success)),
        ...outcome("dice.failure", chancy(failure)),
        ...outcome("campaign.either-way", success.filter(isCertain)),
      ];
}

export function recipeFacts(
  { campaign, t, words, shows }: CampaignContext,
  { id, about, category, price, extras, time }: Recipe,
): string {
  if (!shows("crowds")) return t.text(about);
  const kind = [
    t(`category.${category}`),
    ...traitsOf(campaign, id).map((trait) => words.name("dishTraits", trait)),
  ].join(", ");
  const facts = t("campaign.recipe-facts", { category: kind, priceWon: price, extrasWon: extras, time });
  return `${t.text(about)}\n${shows("margins") ? facts : `${kind} · ${t.won(price)}`}`;
}

export function describeErrand(
  context: CampaignContext,
  work: Work,
  { stat, recipe, district }: Errand,
): [name: string, note: string, about: string] {
  const { campaign, t, shows } = context;
  const { content, shopState } = campaign;
  if (stat)
    return [
      t(`stat.${stat}`),
      shows("exp")
        ? t("campaign.stat-exp", { stat: shopState.stats[stat], exp: shopState.exp[stat] })
        : String(shopState.stats[stat]),
      t(`stat.${stat}.about`),
    ];
  if (recipe !== undefined) {
    const found = entry(content.recipes, recipe);
    const mastery = known(campaign).find((each) => each.recipe === recipe)?.mastery ?? 0;
    return [
      t.text(found.name),
      shows("mastery") ? t("campaign.mastery", { mastery }) : "",
      recipeFacts(context, found),
    ];
  }
  if (district !== undefined) {
    const { name, about, people } = entry(content.districts, district);
    const rentWon = rentIn(content, district);
    return [
      t.text(name),
      t("campaign.people", { people }),
      `${t.text(about)}\n${t("campaign.branch-terms", { rentWon })}`,
    ];
  }
  return [t("campaign.new-recipe"), `${shopState.progress.recipe}%`, t.text(work.about)];
}

/** Work that needs to be told what, which or how much. */
export function hasOptions({ does, line }: Work): boolean {
  return does !== undefined && does !== "hire" && (does !== "research" || line === "recipe");
}

export type Worked = Extract<CampaignEvent, { type: "worked" }>;

export function workPhrases(context: CampaignContext, { errand, roll, progress, paid }: Worked): Spans[] {
  const { campaign, t, words, shows } = context;
  const work = findEntry(campaign.content.work, errand.work);
  const went = roll?.success === false ? "failure" : "success";
  const stat = errand.stat ?? work?.check?.stat;
  const exp = (work?.exp?.[went] ?? 0) + (roll?.success ? campaign.content.shopRules.stats.expOnSuccess : 0);
  return [
    work?.does === "launch" &&
      good(t("campaign.launched", { recipe: words.name("recipes", errand.recipe ?? "") })),
    progress !== undefined && good(t("campaign.progress", { progress })),
    errand.amount !== undefined && good(t("campaign.bought", { amount: errand.amount, paidWon: paid })),
    ...describeEffects(words, work?.[went]),
    ...describeEffects(words, roll?.extreme && work?.[roll.extreme]),
    ...(stat && exp > 0 && (shows("exp") || work?.exp)
      ? describeEffects(words, [{ exp: { [stat]: exp } }])
      : []),
  ];
}

/** Why a piece of work has nothing to choose from. */
export function noOptions({ t }: CampaignContext, { does }: Work): string {
  return t(does === "branch" ? "campaign.none-to-branch" : "campaign.none-to-launch");
}
