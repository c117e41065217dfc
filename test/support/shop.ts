import { expect } from "vitest";
import { campaign } from "../../src/engine/campaign/index.js";
import { stillLocked } from "../../src/engine/campaign/unlocks.js";
import { streamRolling } from "../../src/engine/dice.js";
import { copy } from "../../src/engine/json.js";
import { content as builtIn } from "./content.js";

const AVERAGE = { cook: 50, management: 50, service: 50, tech: 50, stamina: 50 };

export { streamRolling };

/** A campaign under test. Its state can be set directly between actions. */
export class Table {
  events = [];

  constructor(content, seed, character) {
    this.content = content;
    this.campaignState = campaign.start(content, {
      seed,
      options: {},
      unlocks: { ...campaign.freshProgress(content), opened: stillLocked(content, []) },
    }).state;
    this.do("pickCharacter", { character });
  }

  get shopState() {
    return this.campaignState.shop;
  }
  get market() {
    return this.shopState.markets[0];
  }
  get store() {
    return this.market.stores[0];
  }
  get rivals() {
    return this.market.stores.slice(1);
  }
  get stock() {
    return this.store.stock.reduce((total, lot) => total + lot.amount, 0);
  }
  /** What the shop's own functions take. */
  get shop() {
    return { content: this.content, shopState: this.shopState, campaignState: this.campaignState, log: [] };
  }

  try(type, fields = {}) {
    return campaign.reduce(this.content, this.campaignState, campaign.parseAction({ type, ...fields }));
  }

  do(type, fields = {}) {
    const outcome = this.try(type, fields);
    expect(outcome.ok ? "taken" : outcome.code).toBe("taken");
    // A copy, because a stream that has been drawn from ignores being set.
    this.campaignState = copy(outcome.state);
    this.events = outcome.events;
    return this;
  }

  /** Does a piece of work, on this roll if one is given. */
  work(id, roll = undefined, fields = {}) {
    if (roll !== undefined) this.rig(roll);
    return this.do("work", { work: id, ...fields });
  }

  rig(roll) {
    this.shopState.streams.checks = streamRolling(roll);
    return this;
  }

  /** Ends this many days, and returns all that happened. `each` runs on every morning first. */
  days(count, each = (_table) => {}) {
    const all = [];
    for (let day = 0; day < count && !this.campaignState.ended; day++) {
      each(this);
      all.push(...this.do("endDay").events);
    }
    return all;
  }

  event(type) {
    return this.events.find((event) => event.type === type);
  }

  stockUp(amount = 500, quality = 50) {
    this.store.stock = [{ amount, quality, cost: 9000, since: this.shopState.day }];
    return this;
  }

  /** Keeps the shop solvent, stocked and sound, for tests about something else. */
  tend() {
    Object.assign(this.store, { hygiene: 100, fryer: 100 });
    this.shopState.cash = 5_000_000;
    return this.stockUp();
  }

  /** Makes every shop in the market the same as the player's for today. */
  level() {
    this.store.products = [{ recipe: "fried", mastery: 50, price: 20_000, awareness: 3000 }];
    this.store.modifiers = [];
    this.stockUp();
    for (const rival of this.rivals) {
      Object.assign(
        rival,
        copy({ products: this.store.products, stock: this.store.stock, modifiers: [], staff: [] }),
      );
      rival.keeper.stats = { ...AVERAGE };
    }
    return this;
  }
}

/** Day 1, with an owner whose stats are all 50, and with no events unless `change` adds some. */
export function openTable(change = (_content) => {}, seed = "table") {
  const sections = campaign.sections.map((name) => [name, name === "events" ? [] : builtIn[name]]);
  const content = copy(Object.fromEntries(sections));
  content.characters.push({ ...content.characters[0], id: "average", stats: AVERAGE, kit: [] });
  change(content);
  return new Table(content, seed, "average");
}

/** Content in which every week is the same and no check is a critical, for tests of the day's own rules. */
export function flattenWeeks(content) {
  const { weekRules } = content;
  for (const part of Object.keys(weekRules.arrives)) weekRules.arrives[part] = 9999;
  weekRules.board.quietDay = 100;
  weekRules.cravings.baseDraw = 100;
  Object.assign(weekRules.dice, { critical: 0, fumble: 101 });
  for (const crowd of content.crowds) {
    Object.assign(crowd, { purse: 100, craves: [] });
    for (const day of Object.keys(crowd.days)) crowd.days[day] = 100;
  }
  for (const weather of content.weathers) weather.crowds = {};
  Object.assign(content, { occasions: [], contests: [] });
}

export function flatTable(change = (_content) => {}, seed = "table") {
  return openTable((content) => {
    flattenWeeks(content);
    change(content);
  }, seed);
}

/** The Monday of day 8, with every part of the week open, no occasions, and only these orders to be offered. */
export function mondayTable(orders = [], change = (_content) => {}, seed = "monday") {
  const table = openTable((content) => {
    for (const part of Object.keys(content.weekRules.arrives)) content.weekRules.arrives[part] = 8;
    Object.assign(content.weekRules.orders, { spread: 0, bidChance: 0 });
    content.occasions = [];
    content.orders = orders.map((order, index) => ({
      ...content.orders[0],
      ...{ id: `order-${index}`, size: 100, price: 20_000, hours: 2, weekdays: ["thu"], reward: [] },
      ...order,
    }));
    change(content);
  }, seed);
  table.days(7, () => table.tend());
  return table.tend();
}

export const MONDAYS_MODIFIERS = [
  ...["specials", "repeated", "shared", "fad", "orders", "menuOrders", "tips"],
  ...["openings", "keptDice", "leeway", "afterglow", "pips"],
];

export function storyEvent(id, fields = {}) {
  return {
    id,
    kind: "choice",
    title: { en: id },
    text: { en: id },
    chance: 100,
    weight: 1,
    cooldown: 30,
    once: false,
    ...fields,
  };
}

export const builtInEvents = (...ids) =>
  copy(builtIn.events.filter(({ id }) => ids.some((start) => id.startsWith(start))));

export const average = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;
