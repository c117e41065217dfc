import { expect } from "vitest";
import { campaign } from "../../src/engine/campaign/index.js";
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
      unlocks: campaign.freshProgress(content),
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
  const content = copy(Object.fromEntries(campaign.sections.map((name) => [name, builtIn[name]])));
  content.events = [];
  content.characters.push({ ...content.characters[0], id: "average", stats: AVERAGE });
  change(content);
  return new Table(content, seed, "average");
}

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
