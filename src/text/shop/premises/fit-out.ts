// The dealer's offers, what is fitted, and the builder's work.

import type { ShopPicture } from "../../../engine/campaign/picture-state.js";
import { shopAction } from "../../../engine/campaign/reduce.js";
import { entry } from "../../../engine/entries.js";
import { memoBy, memoUnder } from "../../../engine/memo.js";
import { best } from "../../../engine/numbers.js";
import { daysLeft, yearOf } from "../../../engine/shop/calendar.js";
import type { ShopContent } from "../../../engine/shop/content.js";
import type { Fitting } from "../../../engine/shop/premises/content.js";
import { callPrice, daysToDealer, dealerHasCome } from "../../../engine/shop/premises/dealer.js";
import { estimator, type Quote, quotes, suggestFitting } from "../../../engine/shop/premises/estimate.js";
import { displacedBy, extensionPrice, resaleOf } from "../../../engine/shop/premises/fittings.js";
import { fitted, fittedIn, placesIn, shopRank, styleOf } from "../../../engine/shop/premises/places.js";
import { timesOf } from "../../../engine/shop/premises/powers.js";
import { applyPremisesAction, type Buying } from "../../../engine/shop/premises/reduce.js";
import { ROOMS, type Room } from "../../../engine/shop/premises/vocabulary.js";
import { homeMarket, type ShopState } from "../../../engine/shop/state.js";
import type { CampaignContext } from "../../campaign/context.js";
import { bold, DOT, dim, flow, gold, good, prose, type Spans, styled } from "../../spans.js";
import { THEME } from "../../theme.js";
import { actionItem } from "../action-item.js";
import { fittingOpeningLines } from "../week/openings.js";
import { strangeness } from "./complications.js";
import { confirming, dailyGain, type Entry, type EntryList, purchaseQuestion } from "./entry.js";
import { powerLines } from "./powers.js";

const quotesFor = memoUnder((content: ShopContent, shopState: ShopState) => quotes({ content, shopState }));

export function placesTaken({ campaign, t }: CampaignContext, room: Room): string {
  return `${t(`room.${room}`)} ${fittedIn(campaign, room).length}/${placesIn(campaign, room)}`;
}

/** Where the next rank opens a place, while any is left to open. */
export function nextPlace(context: CampaignContext): string[] {
  const { campaign, t } = context;
  const room = campaign.content.premisesRules.places.opened[shopRank(campaign)];
  return room && context.shows("rank") ? [t("fit.next-place", { room: t(`room.${room}`) })] : [];
}

/** The shop's kind and rank, or a plain title until they are shown. */
export function standingOf(context: CampaignContext): string {
  const { campaign, t, words } = context;
  if (!context.shows("rank")) return t("fit.title");
  const style = styleOf(campaign.content, fitted(campaign));
  const rank = t("fit.rank", { rank: shopRank(campaign) });
  return style === undefined ? rank : `${words.name("shopStyles", style)} · ${rank}`;
}

function rulesOf(context: CampaignContext, fitting: Fitting, width: number): Spans[] {
  const { campaign, t, words } = context;
  const { style, commits, room, lease } = fitting;
  const kind =
    style !== undefined &&
    styled(t(commits ? "fit.commits" : "fit.style", { style: words.name("shopStyles", style) }), {
      colour: THEME.spirit,
    });
  const others = campaign.content.fittings.filter(
    ({ id, excludes }) =>
      context.shows("styles") && (fitting.excludes.includes(id) || excludes.includes(fitting.id)),
  );
  const place = lease ? t("fit.leased") : placesTaken(context, room);
  const kin = fitted(campaign).filter(
    (other) => context.shows("styles") && style !== undefined && other.style === style && other !== fitting,
  );
  return [
    ...flow([context.shows("places") && dim(place), context.shows("styles") && kind], DOT, width),
    ...powerLines(words, fitting.powers, width, (power) =>
      timesOf(campaign, homeMarket(campaign), { ...power, when: undefined }, fitting),
    ),
    ...(context.shows("diceFittings") ? fittingOpeningLines(context, fitting.id, width) : []),
    ...(kin.length > 0
      ? prose(
          t("fit.goes-with", { names: kin.map(({ name }) => t.text(name)).join(", ") }),
          width,
          THEME.spirit,
        )
      : []),
    ...(others.length > 0
      ? prose(
          t("fit.excludes", { names: others.map(({ name }) => t.text(name)).join(", ") }),
          width,
          THEME.warn,
        )
      : []),
  ];
}

/** A payback further off than this says little, because the shop will have changed by then. */
const FORESEEABLE_DAYS = 150;
/** Enough kitchen for anyone who comes. */
const AMPLE_KITCHEN = 5000;

const ampleGains = memoUnder((content: ShopContent, shopState: ShopState) => {
  const gainOf = estimator({ content, shopState }, AMPLE_KITCHEN);
  return memoBy(({ action }: Quote) => gainOf((scratch) => applyPremisesAction(scratch, action)));
});

/** What it brings now, and what is holding it back if something is. */
function estimateLines(context: CampaignContext, quote: Quote | undefined, width: number): Spans[] {
  if (!quote) return [];
  const { campaign, t } = context;
  const { price, profit, revenue } = quote;
  const days = Math.ceil(price / profit);
  const ample = ampleGains(campaign.content, campaign.shopState)(quote);
  const turnedAway = Math.round(campaign.shopState.lately.kitchen);
  const isHeldBack = ample.revenue > Math.max(0, revenue) * 1.5 && ample.profit > profit;
  return [
    ...flow(
      [
        [t("fit.a-day"), " ", dailyGain(context, profit)],
        Math.abs(revenue) >= 1000 && [t("fit.takings"), " ", dailyGain(context, revenue)],
        profit > 0 && days > 0 && days <= FORESEEABLE_DAYS && dim(t("fit.payback", { days })),
      ],
      DOT,
      width,
    ),
    ...(revenue >= 1000 && context.shows("judged")
      ? [
          [
            t("fit.judged"),
            " ",
            dailyGain(context, revenue * Math.min(daysLeft(campaign), yearOf(campaign).judgedDays)),
          ],
        ]
      : []),
    // With kitchen to spare it would bring less, so kitchen is what it adds.
    ...(ample.revenue < revenue && turnedAway > 0
      ? prose(t("fit.turned-away", { count: turnedAway }), width, THEME.warn)
      : []),
    ...(isHeldBack ? [[t("fit.with-kitchen"), " ", dailyGain(context, ample.profit)]] : []),
  ];
}

function buying(
  context: CampaignContext,
  quote: Quote | undefined,
  action: Buying,
  name: string,
): Pick<Entry, "refusal" | "run" | "inside"> {
  const question = purchaseQuestion(context, name, quote?.price ?? 0);
  if (question === undefined || context.whyNot(action)) return actionItem(context, action);
  return { inside: () => confirming(context, question, context.t("fit.buy-it"), action) };
}

function withFitting(
  { campaign }: CampaignContext,
  fitting: Fitting,
  leaving: readonly Fitting[],
): (now: ShopPicture) => ShopPicture {
  const after = [...fitted(campaign).filter((other) => !leaving.includes(other)), fitting];
  return (now) => ({ ...now, fittings: after.map(({ id }) => id), style: styleOf(campaign.content, after) });
}

function offerEntry(
  context: CampaignContext,
  fitting: Fitting,
  all: readonly Quote[],
  suggested: Quote | undefined,
): Entry {
  const { campaign, t, send } = context;
  const { id } = fitting;
  const ways = all.flatMap((quote) =>
    quote.action.type === "buyFitting" && quote.action.fitting === id
      ? [{ quote, leaving: displacedBy(campaign, fitting, quote.action.replace) }]
      : [],
  );
  const top = best(ways, ({ quote }) => quote.profit);
  const namesOf = (leaving: readonly Fitting[]): string => leaving.map(({ name }) => t.text(name)).join(", ");
  const isHeld = campaign.shopState.premises.held === id;
  const swaps = (): Entry[] =>
    ways.map(({ quote, leaving }) => ({
      id: namesOf(leaving),
      label: t("fit.sell-these", { names: namesOf(leaving) }),
      verb: t("fit.buy"),
      marked: id,
      picture: withFitting(context, fitting, leaving),
      lines: (width) => [
        ...prose(t("fit.net", { name: t.text(fitting.name), priceWon: quote.price }), width),
        ...estimateLines(context, quote, width),
        ...leaving.flatMap((other) => [
          bold(t("fit.loses", { name: t.text(other.name) })),
          ...powerLines(context.words, other.powers, width),
        ]),
      ],
      ...actionItem(context, quote.action),
    }));
  const isSwap = (top?.leaving.length ?? 0) > 0;
  return {
    id,
    label: [
      t.text(fitting.name),
      ways.some(({ quote }) => quote === suggested) && good(" *"),
      isHeld && gold(` ${t("fit.held")}`),
    ],
    right: t.wonShort(fitting.price),
    verb: t("fit.buy"),
    marked: id,
    picture: withFitting(context, fitting, top?.leaving ?? []),
    lines: (width) => [
      ...rulesOf(context, fitting, width),
      ...(top && isSwap
        ? prose(t("fit.in-place-of", { names: namesOf(top.leaving) }), width, THEME.warn)
        : []),
      ...estimateLines(context, top?.quote, width),
      ...prose(t.text(fitting.about), width, THEME.dim),
    ],
    ...(context.shows("holding") && {
      other: {
        label: t(isHeld ? "fit.release" : "fit.hold"),
        run: () => send(shopAction({ type: "holdFitting", ...(!isHeld && { fitting: id }) })),
      },
    }),
    ...(isSwap
      ? { inside: swaps, refusal: swaps().every(({ refusal }) => refusal) ? swaps()[0]?.refusal : undefined }
      : buying(context, top?.quote, { type: "buyFitting", fitting: id }, t.text(fitting.name))),
  };
}

function fittedEntry(context: CampaignContext, fitting: Fitting): Entry {
  const { campaign, t } = context;
  const action = { type: "sellFitting", fitting: fitting.id } as const;
  const question = t("fit.sell-text", { name: t.text(fitting.name), priceWon: resaleOf(campaign, fitting) });
  return {
    id: fitting.id,
    label: t.text(fitting.name),
    right: dim(t(`room.${fitting.room}`)),
    marked: fitting.id,
    verb: t("fit.sell"),
    lines: (width) => [
      ...rulesOf(context, fitting, width),
      ...prose(t.text(fitting.about), width, THEME.dim),
    ],
    ...(!fitting.lease && { inside: () => confirming(context, question, t("fit.sell"), action) }),
  };
}

export function fitOutLists(context: CampaignContext): EntryList[] {
  const { campaign, t, words, shows } = context;
  const { content, shopState } = campaign;
  const all = quotesFor(content, shopState);
  const suggested = suggestFitting(campaign, all);
  const days = daysToDealer(campaign);
  const call: Entry = {
    id: "call",
    label: t("fit.call"),
    right: t.wonShort(callPrice(campaign)),
    lines: (width) => prose(t("fit.call.about", { days }), width, THEME.dim),
    ...actionItem(context, { type: "callDealer" }),
  };
  const dealt = shopState.premises.offers.map((id) => entry(content.fittings, id));
  // The best buy is never held back, and neither is the whole list.
  const advised = suggested?.action.type === "buyFitting" && suggested.action.fitting;
  const familiar = dealt.filter((fitting) => strangeness(context, fitting) === 0 || fitting.id === advised);
  const simplest = best(dealt, (fitting) => -strangeness(context, fitting));
  const offers = (familiar.length === 0 && simplest ? [simplest] : familiar).map((fitting) =>
    offerEntry(context, fitting, all, suggested),
  );
  const works = content.extensions.map((extension): Entry => {
    const { id } = extension;
    const quote = all.find(({ action }) => action.type === "extend" && action.extension === id);
    const built = shopState.premises.extensions[id] ?? 0;
    return {
      id,
      label: [
        t.text(extension.name),
        built > 0 && dim(` x${built}`),
        quote !== undefined && quote === suggested && good(" *"),
      ],
      right: t.wonShort(extensionPrice(campaign, extension)),
      verb: t("fit.build"),
      marked: id,
      picture: (now) => ({ ...now, extensions: [...new Set([...now.extensions, id])] }),
      lines: (width) => [
        ...powerLines(words, extension.powers, width),
        ...estimateLines(context, quote, width),
        ...prose(t("fit.dearer", { percent: extension.dearer }), width, THEME.dim),
        ...prose(t.text(extension.about), width, THEME.dim),
      ],
      ...buying(context, quote, { type: "extend", extension: id }, t.text(extension.name)),
    };
  });
  const notYet = t("fit.not-yet", { days });
  const isHere = dealerHasCome(campaign);
  const owned = fitted(campaign).map((each) => fittedEntry(context, each));
  const lists = [
    {
      id: "dealer",
      name: t("fit.dealer"),
      entries: isHere ? [...offers, ...(shows("calling") ? [call] : [])] : [],
      empty: isHere ? t("fit.next-round", { days }) : notYet,
    },
    { id: "builder", name: t("fit.builder"), entries: isHere ? works : [], empty: notYet },
    { id: "fitted", name: t("fit.fitted"), entries: owned, empty: t("fit.nothing") },
  ];
  return lists.filter(({ id }) => id === "dealer" || shows(id === "builder" ? "builder" : "fitted"));
}

/** Each room with its places and what is in them, for a window with room to spare. */
export function premisesLines(context: CampaignContext, width: number): Spans[] {
  const { campaign, t } = context;
  const nextRound = dim(t("fit.next-round", { days: daysToDealer(campaign) }));
  if (!context.shows("places")) return [...fitted(campaign).map(({ name }) => t.text(name)), nextRound];
  return [
    ...ROOMS.flatMap((room) => {
      const names = fitted(campaign).flatMap((fitting) =>
        fitting.room === room
          ? [fitting.lease ? dim(t("fit.lease", { name: t.text(fitting.name) })) : t.text(fitting.name)]
          : [],
      );
      return flow([gold(placesTaken(context, room)), ...names], DOT, width);
    }),
    ...nextPlace(context).map(dim),
    nextRound,
  ];
}

export function placesLine(context: CampaignContext): string {
  return ROOMS.map((room) => placesTaken(context, room)).join(", ");
}
