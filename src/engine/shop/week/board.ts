// The seven days ahead, and who will be hungry on each.
import { entry, findEntry } from "../../entries.js";
import { memoBy } from "../../memo.js";
import { clamp, inRange, sum } from "../../numbers.js";
import { pick, pickWeighted, random, randomInt, shuffled } from "../../random.js";
import { dayOfWeek, dayOfYear, daysToSunday, hasArrived, seasonOf, weekdayOf } from "../calendar.js";
import type { ShopContent } from "../content.js";
import { home, homeMarket, type Market, type Shop, type ShopDraft } from "../state.js";
import { factor } from "../store/modifiers.js";
import { CATEGORIES, type Category, type Tastes, WEEKDAYS } from "../vocabulary.js";
import type { Contest, Crowd, Occasion, Trend, Weather } from "./content.js";
import type { BoardDay, Week } from "./state.js";

/** A random step, and a pull back to the usual price. */
export function nextChickenPrice({ content, shopState }: ShopDraft, from: number): number {
  const { price, swing, settle } = content.shopRules.stock;
  const step = (random(shopState.streams.prices) * 2 - 1) * swing * price + (price - from) * settle;
  return Math.round(clamp(from + step / 100, price / 2, price * 2));
}

function fallsOn(shop: Shop, { days }: Occasion, day: number): boolean {
  return days !== undefined && inRange(dayOfYear(shop, day), days);
}

/** A holiday takes the place of one. None is drawn twice running, nor in the first week. */
function drawOccasions(shop: ShopDraft): Occasion[] {
  const { content, shopState } = shop;
  const { min, max } = content.weekRules.board.occasions;
  const stream = shopState.streams.prices;
  const hasHoliday = daysToSunday(shop).some((day) =>
    content.occasions.some((each) => fallsOn(shop, each, day)),
  );
  const wanted = shopState.day === 1 ? 0 : randomInt(stream, min, max) - Number(hasHoliday);
  const used = shopState.week.days.flatMap(({ occasions }) => occasions);
  const open = content.occasions.filter(
    ({ id, days, seasons }) => !days && !used.includes(id) && (seasons?.includes(seasonOf(shop)) ?? true),
  );
  const drawn: Occasion[] = [];
  for (let place = 0; place < wanted; place++) {
    const occasion = pickWeighted(stream, open, (each) => (drawn.includes(each) ? 0 : each.weight));
    if (occasion) drawn.push(occasion);
  }
  return drawn;
}

/** For a Monday morning, while `week` is still the last one. */
export function dealBoard(shop: ShopDraft): Pick<Week, "days" | "fad" | "nextFad"> {
  const { content, shopState } = shop;
  const stream = shopState.streams.prices;
  const drawn = drawOccasions(shop);
  let chicken = shopState.week.days.at(-1)?.chicken ?? shopState.marketPrice;
  let weather: Weather | undefined;
  const days = daysToSunday(shop).map((day): BoardDay => {
    const season = seasonOf(shop, dayOfYear(shop, day));
    if (!weather || random(stream) * 100 >= content.weekRules.board.weatherHolds)
      weather = pickWeighted(stream, content.weathers, ({ seasons }) => seasons[season]);
    chicken = nextChickenPrice(shop, chicken);
    const occasions = [
      ...content.occasions.filter((each) => fallsOn(shop, each, day)),
      ...drawn.filter(({ weekdays }) => weekdays.includes(weekdayOf(day))),
    ];
    return { weather: weather?.id ?? "", occasions: occasions.map(({ id }) => id), chicken };
  });
  return { days, ...(hasArrived(shop, "special") && dealFad(shop)) };
}

/** Its trait was named a week ago, and it takes hold of crowds that do not crave it anyway. */
function dealFad(shop: ShopDraft): Pick<Week, "fad" | "nextFad"> {
  const { content, shopState } = shop;
  const stream = shopState.streams.prices;
  const traits = content.dishTraits.map(({ id }) => id);
  const trait = shopState.week.nextFad ?? pick(stream, traits);
  if (trait === undefined) return {};
  const open = content.crowds.filter((crowd) => !usualCravings(shop, crowd).includes(trait));
  const crowds = shuffled(stream, open).slice(0, content.weekRules.board.fadCrowds);
  const others = traits.filter((other) => other !== trait);
  return { fad: { trait, crowds: crowds.map(({ id }) => id) }, nextFad: pick(stream, others) ?? trait };
}

export function trendOf({ content, shopState }: Shop): Trend | undefined {
  return shopState.trend === undefined ? undefined : findEntry(content.trends, shopState.trend);
}

/** This year's, without the fad or an occasion. */
export function usualCravings(shop: Shop, { id, craves }: Crowd): string[] {
  return trendOf(shop)?.craves[id] ?? craves;
}

/** `day` is one of this week. */
export function boardDay({ shopState }: Shop, day: number = shopState.day): BoardDay | undefined {
  return shopState.week.days[dayOfWeek(day)];
}

export function occasionsOn(shop: Shop, day: number = shop.shopState.day): Occasion[] {
  return (boardDay(shop, day)?.occasions ?? []).flatMap((id) => findEntry(shop.content.occasions, id) ?? []);
}

/** Won a chicken on a day of this week, before modifiers. */
export function chickenPriceOn(shop: Shop, day: number): number {
  const usual = boardDay(shop, day)?.chicken ?? shop.shopState.marketPrice;
  return Math.round(usual * Math.max(0, 1 + sum(occasionsOn(shop, day), ({ chicken }) => chicken) / 100));
}

/** The holidays that begin after this week and within the notice that the board gives, the nearest first. */
export function comingHolidays(shop: Shop): { occasion: Occasion; day: number }[] {
  const { content, shopState } = shop;
  const nextMonday = shopState.day - dayOfWeek(shopState.day) + WEEKDAYS.length;
  return Array.from(
    { length: content.weekRules.board.holidayNotice },
    (_, ahead) => nextMonday + ahead,
  ).flatMap((day) =>
    content.occasions
      .filter(({ days }) => days?.min === dayOfYear(shop, day))
      .map((occasion) => ({ occasion, day })),
  );
}

/** The contest whose week this is. */
export function runningContest({ content, shopState: { contest, day } }: Shop): Contest | undefined {
  return contest && day >= contest.first ? findEntry(content.contests, contest.id) : undefined;
}

/** A set of dish traits is kept as bits, because forecasts compare them millions of times a year. */
export const traitBits: (content: ShopContent) => (traits: readonly string[]) => number = memoBy(
  (content: ShopContent) => {
    const bits = new Map(content.dishTraits.map(({ id }, index) => [id, 1 << index]));
    return (traits: readonly string[]) => traits.reduce((set, trait) => set | (bits.get(trait) ?? 0), 0);
  },
);

/** One crowd on one day. */
export interface Turnout {
  crowd: Crowd;
  /** Its number, where a whole district on an ordinary day is 1. */
  heads: number;
  /** As `traitBits`, with the fad and the day's occasions. */
  craves: number;
}

/** Who is out in a market, and what they like. */
export interface Appetite {
  tastes: Tastes;
  crowds: Turnout[];
}

/** The share of customers who like each category best, as the season and events have moved it. */
export function tastesIn(shop: Shop, market: Market): Tastes {
  const local = entry(shop.content.districts, market.district).tastes;
  const season = shop.content.shopRules.customers.seasons[seasonOf(shop)];
  const store = home(shop);
  const liking = (taste: Category): number => local[taste] * season[taste] * factor(store, taste);
  const [fried, sauced, roasted, foreign] = [
    liking("fried"),
    liking("sauced"),
    liking("roasted"),
    liking("foreign"),
  ];
  const total = fried + sauced + roasted + foreign;
  const part = (amount: number): number => (total === 0 ? 1 / CATEGORIES.length : amount / total);
  return { fried: part(fried), sauced: part(sauced), roasted: part(roasted), foreign: part(foreign) };
}

const more = (percent = 0): number => Math.max(0, 1 + percent / 100);

/** A day with no weekday, weather, occasion or fad. */
export function ordinaryAppetite(shop: Shop, market: Market): Appetite {
  const { crowds, districts } = shop.content;
  const local = entry(districts, market.district).crowds;
  const trend = market === homeMarket(shop) ? trendOf(shop) : undefined;
  const sizeOf = ({ id, size }: Crowd): number => size * more(local[id]) * more(trend?.crowds[id]);
  const total = sum(crowds, sizeOf) || 1;
  const bits = traitBits(shop.content);
  return {
    tastes: tastesIn(shop, market),
    crowds: crowds.map((crowd) => ({
      crowd,
      heads: sizeOf(crowd) / total,
      craves: bits(usualCravings(shop, crowd)),
    })),
  };
}

/** `day` is one of this week. */
export function appetiteIn(shop: Shop, market: Market, day: number = shop.shopState.day): Appetite {
  const { content, shopState } = shop;
  const appetite = ordinaryAppetite(shop, market);
  const weather = findEntry(content.weathers, boardDay(shop, day)?.weather ?? "");
  const occasions = occasionsOn(shop, day);
  const contest = market === homeMarket(shop) ? runningContest(shop) : undefined;
  const bits = traitBits(content);
  const { fad } = shopState.week;
  // The opening week has no occasions to make up the average.
  const quiet = day > WEEKDAYS.length && boardDay(shop, day) ? content.weekRules.board.quietDay / 100 : 1;
  const craved = bits(occasions.flatMap(({ craves }) => craves ?? []));
  for (const turnout of appetite.crowds) {
    const { id, days } = turnout.crowd;
    turnout.heads *=
      (days[weekdayOf(day)] / 100) * quiet * more(weather?.crowds[id]) * more(contest?.crowds[id]);
    for (const { crowds } of occasions) turnout.heads *= more(crowds[id]);
    turnout.craves |= craved | (fad?.crowds.includes(id) ? bits([fad.trait]) : 0);
  }
  return appetite;
}
