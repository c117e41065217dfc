// Every power of every fitting, extension, post, trait, friendship and district changes something that a player meets.

import { describe, expect, test } from "vitest";
import { shiftPlaces } from "../../../../src/engine/campaign/outings/recruits.js";
import { copy } from "../../../../src/engine/json.js";
import { closeDay } from "../../../../src/engine/shop/day.js";
import { satisfactionOf } from "../../../../src/engine/shop/market/customers.js";
import { outlook } from "../../../../src/engine/shop/market/outlook.js";
import { chanceOf, fatigueFrom } from "../../../../src/engine/shop/owner/owner.js";
import { drawLife, traitFactor } from "../../../../src/engine/shop/premises/people.js";
import { refreshPowers, timesOf } from "../../../../src/engine/shop/premises/powers.js";
import { home, homeMarket, PLAYER } from "../../../../src/engine/shop/state.js";
import { staffPlaces } from "../../../../src/engine/shop/store/staff.js";
import { nextUp, storeRoom } from "../../../../src/engine/shop/store/stock.js";
import { wearOut } from "../../../../src/engine/shop/store/store.js";
import { criticalUpTo, dealDice, tricksLeft } from "../../../../src/engine/shop/week/dice.js";
import { dealOrders } from "../../../../src/engine/shop/week/orders.js";
import { content as builtIn } from "../../../support/content.js";
import { mondayTable } from "../../../support/shop.js";

const base = mondayTable([{ price: 100_000 }]);
const content = { ...base.content, occasions: builtIn.occasions, weekRules: copy(base.content.weekRules) };
content.weekRules.orders.restWeeks = 0;
const MATCH = content.occasions.find(({ kind }) => kind === "match").id;

const worker = (post, traits = []) => ({
  name: { family: "kim", given: post },
  relief: 20,
  wage: 1_000_000,
  life: { traits, post, growth: 0, wishDue: 999 },
});

/** A shop with something of everything that a power can count. */
function busyShop() {
  const { shopState, campaignState } = copy({ shopState: base.shopState, campaignState: base.campaignState });
  const shop = { content, shopState, campaignState, log: [] };
  const store = home(shop);
  Object.assign(store, { hygiene: 80, fryer: 80, staff: content.staffPosts.map(({ id }) => worker(id)) });
  store.stock = [{ amount: 800, quality: 50, cost: 9000, since: shopState.day - 20 }];
  store.modifiers.push({ what: "ads", by: 500_000, until: 999 });
  store.special = { ...store.products[0] };
  Object.assign(shopState, { mood: 50, contestResults: [{ id: "", day: 1, winner: PLAYER, place: 1 }] });
  Object.assign(shopState.week.orders[0], { takenBy: PLAYER, day: 8 });
  for (const customer of homeMarket(shop).customers.slice(0, 20)) customer.regularOf = PLAYER;
  Object.assign(shopState.premises, {
    recruits: 2,
    fittings: [],
    familiars: [
      { name: homeMarket(shop).customers[0].name, dish: "fried", hearts: 3, friendship: "confidant" },
    ],
  });
  return shop;
}

const SITUATIONS = [
  () => undefined,
  ...content.weathers.map(
    ({ id }) =>
      ({ shopState }) =>
        (shopState.week.days[0].weather = id),
  ),
  ({ shopState }) => (shopState.week.days[0].occasions = [MATCH]),
  ...[12, 13, 99].map(
    (day) =>
      ({ shopState }) =>
        (shopState.day = day),
  ),
  (shop) => (home(shop).hygiene = 60),
];

/** What a player could tell of the shop today, and once the day has closed. */
function outcomeOf(shop) {
  refreshPowers(shop);
  const { shopState } = shop;
  const store = home(shop);
  const { buyers, servings, revenue, profit, dishes } = outlook(shop, homeMarket(shop), store);
  const worn = { ...store };
  wearOut(shop, worn, 500);
  const morning = [
    [worn.hygiene, worn.fryer],
    [buyers, servings, revenue, profit, dishes.map(({ fair }) => fair), nextUp(shop, store).quality],
    [chanceOf(shop, { stat: "cook", chance: 50 }), fatigueFrom(shop, 1000), satisfactionOf(shop, store)],
    [dealDice(shop).length, tricksLeft(shop), criticalUpTo(shop), dealOrders(shop).map(({ price }) => price)],
    [storeRoom(shop, store), staffPlaces(shop), shiftPlaces(shop)],
  ];
  closeDay(shop);
  const { report, mood, progress } = shopState;
  return [morning, report, mood, progress, store.hygiene, store.fryer, store.products];
}

const PARTS = ["modifiers", "crowds", "traits", "daily"];

/** `give` puts the bearer in the shop, and returns what `timesOf` is to take it as. */
function expectEachPowerToMatter(section, bearer, give) {
  for (const power of bearer.powers) {
    const ready = (situation, rules = content) => {
      const shop = { ...busyShop(), content: rules };
      const given = give(shop, power);
      const wanted = content.recipes.find(({ traits }) => traits.some((trait) => trait in power.traits));
      if (wanted) home(shop).products.push({ ...home(shop).products[0], recipe: wanted.id });
      situation(shop);
      return { shop, applies: timesOf(shop, homeMarket(shop), power, given) > 0 };
    };
    const situation = SITUATIONS.find((each) => ready(each).applies);
    expect(situation, "a day on which it applies").toBeDefined();
    const whole = outcomeOf(ready(situation).shop);
    const parts = PARTS.filter((part) => Object.keys(power[part]).length > 0);
    expect(parts).not.toEqual([]);
    for (const part of parts) {
      const powers = bearer.powers.map((each) =>
        each === power ? { ...each, [part]: part === "daily" ? [] : {} } : each,
      );
      const rules = {
        ...content,
        [section]: content[section].map((each) => (each === bearer ? { ...each, powers } : each)),
      };
      expect(outcomeOf(ready(situation, rules).shop), part).not.toEqual(whole);
    }
  }
}

const rows = (section) => content[section].map((each) => [each.id, each]);

test.each(rows("fittings"))("the fitting %s changes an outcome", (id, fitting) => {
  expect(fitting.powers).not.toEqual([]);
  const kin = content.fittings.find((other) => other.id !== id && other.style === fitting.style).id;
  expectEachPowerToMatter("fittings", fitting, ({ shopState }, { per }) => {
    shopState.premises.fittings = per === "kin" ? [id, kin] : [id];
    return fitting;
  });
});

test.each(rows("staffTraits"))("the trait %s changes an outcome", (id, trait) => {
  const shop = busyShop();
  const life = { ...drawLife(shop, shop.shopState.streams.people, false), traits: [id] };
  const factors = [traitFactor(shop, life, "wage"), traitFactor(shop, life, "learns")];
  expect(trait.powers.length > 0 || factors.some((factor) => factor !== 1)).toBe(true);
  expectEachPowerToMatter("staffTraits", trait, (each, { at = "fryer" }) => {
    home(each).staff.push(worker(at, [id]));
    return home(each).staff.at(-1);
  });
});

describe("so does", () => {
  test.each(rows("staffPosts"))("the post %s", (id, post) =>
    expectEachPowerToMatter("staffPosts", post, () => worker(id)),
  );

  test.each(rows("extensions"))("the extension %s", (id, extension) =>
    expectEachPowerToMatter("extensions", extension, ({ shopState }) => {
      shopState.premises.extensions = { [id]: 1 };
      return {};
    }),
  );

  test.each(rows("friendships"))("the friendship %s", (id, friendship) =>
    expectEachPowerToMatter("friendships", friendship, ({ shopState }) => {
      shopState.premises.familiars[0].friendship = id;
      return {};
    }),
  );

  test.each(rows("districts").filter(([, { powers }]) => powers.length > 0))(
    "starting in %s",
    (id, district) =>
      expectEachPowerToMatter("districts", district, (shop) => {
        homeMarket(shop).district = id;
        return {};
      }),
  );
});

test("at least half of the dealer's fittings bend a rule or combine with something", () => {
  const PLAIN = ["kitchen", "reach", "ads", "quality", "service", "wear", "fatigue", "checks", "premium"];
  const dealt = content.fittings.filter(({ lease }) => !lease);
  const combines = ({ when, per, perPost, crowds, traits, modifiers }) =>
    when ||
    per ||
    perPost ||
    Object.keys({ ...crowds, ...traits }).length > 0 ||
    Object.keys(modifiers).some((what) => !PLAIN.includes(what));
  expect(dealt.length).toBeGreaterThanOrEqual(48);
  expect(dealt.filter(({ powers }) => powers.some(combines)).length).toBeGreaterThanOrEqual(dealt.length / 2);
});
