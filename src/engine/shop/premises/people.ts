// Part-timers and managers as people: traits, a post, growth and a wish.
import { entry } from "../../entries.js";
import { pick, type Stream, shuffled } from "../../random.js";
import { tableOf } from "../../records.js";
import { holds } from "../../terms.js";
import { SHOP_CONDITIONS } from "../conditions.js";
import type { PersonName } from "../person.js";
import { homeMarket, type Market, ownStore, type Shop, type ShopDraft } from "../state.js";
import { STATS } from "../vocabulary.js";
import type { Wish } from "./content.js";
import type { Life } from "./state.js";
import type { PersonNews } from "./vocabulary.js";

const TRAITS_EACH = 2;
export const WAGE_STEP = 10_000;

export interface Person {
  readonly name: PersonName;
  /** Won a month. */
  readonly wage: number;
  readonly life?: Life | undefined;
}

/** From 1. */
export function levelOf({ content }: Shop, life: Life | undefined): number {
  return 1 + content.premisesRules.people.levels.filter((days) => (life?.growth ?? 0) >= days).length;
}

/** The product of one of their traits' percents, as a factor. */
export function traitFactor({ content }: Shop, { traits }: Life, what: "wage" | "learns"): number {
  return traits.reduce((factor, id) => (factor * entry(content.staffTraits, id)[what]) / 100, 1);
}

function isGranted(shop: Shop, { post }: Life, wish: Wish): boolean {
  return (wish.post === undefined || wish.post === post) && holds(SHOP_CONDITIONS, shop, wish.when);
}

/** A wish for something that is not so yet. A manager has no post to wish for. */
function withWish(shop: Shop, stream: Stream, life: Life): Life {
  const { content, shopState } = shop;
  const open = content.wishes.filter(
    (wish) => (wish.post === undefined || life.post !== undefined) && !isGranted(shop, life, wish),
  );
  const wish = pick(stream, open)?.id;
  return {
    ...life,
    ...(wish !== undefined && { wish }),
    wishDue: shopState.day + content.premisesRules.people.wishDays,
  };
}

export function drawLife(shop: Shop, stream: Stream, isManager: boolean): Life {
  const { staffTraits, staffPosts } = shop.content;
  const open = staffTraits.filter(({ managers }) => managers || !isManager);
  const traits = shuffled(stream, open)
    .slice(0, TRAITS_EACH)
    .map(({ id }) => id);
  const post = isManager ? undefined : staffPosts[0]?.id;
  return withWish(shop, stream, { traits, ...(post !== undefined && { post }), growth: 0, wishDue: 0 });
}

/** Adds days of growth. Each new level raises the wage, and a part-timer's relief or a manager's stats. */
export function grown<Who extends Person & { relief?: number }>(
  shop: ShopDraft,
  market: Market,
  person: Who,
  days: number,
): Who {
  if (!person.life) return person;
  const { raise, relief, stats } = shop.content.premisesRules.people;
  const life = { ...person.life, growth: Math.max(0, person.life.growth + days) };
  const gained = levelOf(shop, life) - levelOf(shop, person.life);
  if (gained <= 0) return { ...person, life };
  const { keeper } = ownStore(market);
  const most = shop.content.shopRules.stats.max;
  if (keeper) keeper.stats = tableOf(STATS, (stat) => Math.min(most, keeper.stats[stat] + stats * gained));
  tell(shop, market, keeper ? "managerGrew" : "staffGrew", person, { level: levelOf(shop, life) });
  return {
    ...person,
    life,
    wage: Math.round((person.wage * (100 + raise * gained)) / 100 / WAGE_STEP) * WAGE_STEP,
    ...(person.relief !== undefined && { relief: person.relief + relief * gained }),
  };
}

function tell(
  shop: ShopDraft,
  market: Market,
  what: PersonNews,
  { name }: Person,
  more: { level?: number; wish?: string },
): void {
  shop.log.push({
    type: "person",
    what,
    name,
    ...(market !== homeMarket(shop) && { branch: market.district }),
    ...more,
  });
}

function afterADay<Who extends Person>(shop: ShopDraft, market: Market, person: Who): Who {
  if (!person.life) return person;
  const { content, shopState } = shop;
  const { wishGrowth, wishRest } = content.premisesRules.people;
  const { wish, ...rest } = person.life;
  const isDue = shopState.day >= rest.wishDue;
  const granted = wish !== undefined && isGranted(shop, rest, entry(content.wishes, wish));
  let { life } = person;
  if (wish !== undefined && (granted || isDue)) {
    tell(shop, market, granted ? "wishGranted" : "wishMissed", person, { wish });
    life = { ...rest, wishDue: shopState.day + wishRest };
  } else if (isDue) life = withWish(shop, shopState.streams.people, life);
  return grown(
    shop,
    market,
    { ...person, life },
    traitFactor(shop, life, "learns") + (granted ? wishGrowth : 0),
  );
}

/** For the close of a day on which this market's shop was open. */
export function peopleEvening(shop: ShopDraft, market: Market): void {
  const store = ownStore(market);
  if (store.manager) store.manager = afterADay(shop, market, store.manager);
  else store.staff = store.staff.map((person) => afterADay(shop, market, person));
}
