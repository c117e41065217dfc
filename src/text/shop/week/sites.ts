// The fight for a site, and the backer's schedule.

import { shopAction } from "../../../engine/campaign/reduce.js";
import { keennessOf } from "../../../engine/campaign/standing.js";
import { entry } from "../../../engine/entries.js";
import { best, sum } from "../../../engine/numbers.js";
import { hasArrived } from "../../../engine/shop/calendar.js";
import { nextReview, outletSchedule, strongestRival } from "../../../engine/shop/market/backing.js";
import { outletsOf } from "../../../engine/shop/market/league.js";
import {
  mondaysLeft,
  pipsFor,
  pipsNeeded,
  type SiteFight,
  siteFights,
} from "../../../engine/shop/market/sites.js";
import { home, type Shop } from "../../../engine/shop/state.js";
import { usualPips } from "../../../engine/shop/week/dice.js";
import type { CampaignContext } from "../../campaign/context.js";
import { bar } from "../../meters.js";
import {
  bad,
  bold,
  cell,
  clipSpans,
  DOT,
  dim,
  flow,
  gold,
  good,
  heading,
  joined,
  prose,
  type Spans,
  warn,
} from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { powerPhrases } from "../premises/powers.js";
import { type OpenPicker, PICKER_WIDTH, type Picker, type WeekItem } from "./items.js";

const [NAME_WIDTH, BAR_WIDTH, DAY_WIDTH, PRICE_WIDTH] = [20, 8, 9, 9];
/** How many of the sites to come are named. */
const FORESEEN = 3;

function sitePowers({ campaign, words, shows }: CampaignContext, id: string): Spans[] {
  return shows("perks") ? powerPhrases(words, entry(campaign.content.sites, id).powers) : [];
}

interface Held {
  die: number;
  roll: number;
}

/** The dice that would win the landlord with the fewest pips to spare. */
function closestSet(dice: readonly Held[], wanted: number): Held[] | undefined {
  const sets = dice.reduce<Held[][]>((all, die) => all.concat(all.map((set) => [...set, die])), [[]]);
  const pipsOf = (set: Held[]): number => sum(set, ({ roll }) => roll);
  return best(
    sets.filter((set) => pipsOf(set) >= wanted),
    (set) => -pipsOf(set),
  );
}

/** Every die from now on, at the usual rolls, would not be enough. */
function isOutOfReach(shop: Shop, fight: SiteFight): boolean {
  const inHand = sum(shop.shopState.week.dice, ({ roll, spent }) => (spent ? 0 : roll));
  return fight.pips + pipsFor(shop, inHand + mondaysLeft(shop, fight) * usualPips(shop)) < fight.needed;
}

function sitePicker(context: CampaignContext, fight: SiteFight): Picker {
  const width = PICKER_WIDTH;
  const { campaign, t, words, send } = context;
  const { id: site, pips, needed, price, plan, rival } = fight;
  const dice = campaign.shopState.week.dice.flatMap(({ roll, spent, use }, die) =>
    spent || use || pips >= needed ? [] : { die, roll: pipsFor(campaign, roll) },
  );
  const whole = closestSet(dice, needed - pips) ?? dice;
  const giving = (set: readonly Held[]): WeekItem => {
    const reached = pips + sum(set, ({ roll }) => roll);
    return {
      id: set.map(({ die }) => die).join(),
      label: t("week.site.give", { rolls: set.map(({ roll }) => roll).join(" + ") }),
      right: (reached >= needed ? good : dim)(`${reached}/${needed}`),
      about: t("week.site.give.about"),
      run() {
        for (const { die } of set) send(shopAction({ type: "courtSite", die, site }));
      },
    };
  };
  const sign: WeekItem = {
    id: "sign",
    label: t("week.site.sign"),
    right: t.wonShort(price),
    about: context.shows("backer")
      ? t("week.site.sign.about", { more: campaign.content.weekRules.sites.pips.more })
      : undefined,
    ...actionItem(context, { type: "signSite", site }),
  };
  const stakes = t("week.site.stakes", {
    rival: words.shop(rival.owner),
    days: plan.due - campaign.shopState.day,
    percent: campaign.content.shopRules.backing.outletCounts,
  });
  const eitherWay = t("week.site.either-way", {
    reach: Math.round(
      ((campaign.content.shopRules.backing.outletGives.reach ?? 0) * keennessOf(campaign)) / 100,
    ),
  });
  const [weeks, weekly] = [mondaysLeft(campaign, fight), pipsFor(campaign, usualPips(campaign))];
  const powers = sitePowers(context, site);
  const toCome = t("week.site.to-come", { weeks, pips: weekly });
  return {
    title: words.name("sites", site),
    introduces: { at: "site", remade: (later) => sitePicker(later, fight) },
    lines: [
      ...prose(t.text(entry(campaign.content.sites, site).about), width, THEME.dim),
      ...prose(
        [
          ...(context.shows("perks") ? [stakes] : []),
          ...(context.shows("schedule") ? [eitherWay] : []),
          toCome,
        ].join(" "),
        width,
      ),
      ...(isOutOfReach(campaign, fight) ? prose(t("week.site.too-far.about"), width, THEME.warn) : []),
      ...(powers.length > 0
        ? flow([[dim(`${t("week.site.yours")}: `), joined(powers, DOT)]], DOT, width)
        : []),
    ],
    items: [...dice.map((die) => giving([die])), ...(whole.length > 1 ? [giving(whole)] : []), sign],
  };
}

/** One for each site that can still be won. `labelWidth` is the cells before its name. */
export function siteItems(context: CampaignContext, pick: OpenPicker, labelWidth: number): WeekItem[] {
  const { campaign, t, words } = context;
  const hasLandlord = context.shows("landlord");
  return (context.shows("sites") ? siteFights(campaign) : []).map((fight): WeekItem => {
    const { id, pips, needed, price, plan, rival } = fight;
    const days = plan.due - campaign.shopState.day;
    const progress = pips >= needed ? bold(good(t("week.site.ready"))) : `${pips}/${needed}`;
    return {
      id: `site ${id}`,
      label: [
        cell(t("week.site"), labelWidth),
        cell(gold(words.name("sites", id)), NAME_WIDTH),
        hasLandlord && [
          isOutOfReach(campaign, fight)
            ? cell(bad(t("week.site.too-far")), BAR_WIDTH)
            : bar(Math.min(1, pips / needed), BAR_WIDTH, THEME.good),
          " ",
          progress,
        ],
      ],
      spoken: t("week.site.spoken", { site: words.name("sites", id), pips, needed }),
      right: [
        (price > campaign.shopState.cash ? bad : dim)(t.wonShort(price)),
        warn(`  ${t("week.site.left", { days })}`),
      ],
      about: t(hasLandlord ? "week.site.about" : "week.site.first", {
        rival: words.shop(rival.owner),
        needed,
      }),
      facts: [
        good(t("week.site.counts", { percent: campaign.content.shopRules.backing.outletCounts })),
        ...sitePowers(context, id),
      ],
      run: () => pick(sitePicker(context, fight)),
    };
  });
}

/** What the backer will do this year, and what that would mean for the race. */
export function scheduleLines(context: CampaignContext, width: number): Spans[] {
  const { campaign, t, words } = context;
  const { content, shopState } = campaign;
  const { outletCounts } = content.shopRules.backing;
  const rival = strongestRival(campaign);
  // Sites are won with dice, so the plan means nothing before them.
  if (!rival || !hasArrived(campaign, "dice") || !context.shows("schedule")) return [];
  const schedule = outletSchedule(campaign, keennessOf(campaign));
  const announced = rival.keeper?.plans.filter(({ what }) => what === "outlet").length ?? 0;
  const toCome = announced + schedule.length;
  const row = (when: Spans, site: string, price: number): Spans =>
    clipSpans(
      [
        cell(when, DAY_WIDTH),
        cell(words.name("sites", site), NAME_WIDTH),
        cell(dim(t.wonShort(price)), PRICE_WIDTH, "right"),
        "  ",
        joined(sitePowers(context, site), DOT),
      ],
      width,
    );
  const review = nextReview(campaign, rival, keennessOf(campaign));
  return [
    heading(t("week.backer"), width, toCome > 0 && t("week.backer.pips", { pips: pipsNeeded(campaign) })),
    ...prose(
      t("week.backer.plan", {
        rival: words.shop(rival.owner),
        count: toCome,
        theirs: (outletsOf(campaign, rival) + toCome) * outletCounts,
        yours: outletsOf(campaign, home(campaign)) * outletCounts,
      }),
      width,
    ),
    ...siteFights(campaign).map(({ id, price }) => row(warn(t("week.backer.now")), id, price)),
    ...schedule
      .slice(0, FORESEEN)
      .flatMap(({ announced: day, site, price }) =>
        site === undefined ? [] : [row(t("week.backer.day", { day }), site, price)],
      ),
    ...(review && context.shows("review")
      ? prose(
          t("week.backer.review", {
            day: review.day,
            percent: Math.max(0, ...review.below),
            most: review.below.length,
            count: review.bought,
          }),
          width,
          THEME.dim,
        )
      : []),
    ...(shopState.sites.held.length > 0
      ? prose(
          t("week.backer.held", {
            sites: shopState.sites.held.map((id) => words.name("sites", id)).join(", "),
          }),
          width,
          THEME.good,
        )
      : []),
  ];
}
