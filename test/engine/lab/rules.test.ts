import { describe, expect, test } from "vitest";
import { copy } from "../../../src/engine/json.js";
import { reasonsFor } from "../../../src/engine/lab/autopsy.js";
import { atLeast, big, plus, power, times } from "../../../src/engine/lab/big.js";
import { previewOf } from "../../../src/engine/lab/foresight/preview.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { lawsOf, targetOf } from "../../../src/engine/lab/laws.js";
import { resultOf } from "../../../src/engine/lab/run.js";
import { totalOf } from "../../../src/engine/lab/scoring/pour.js";
import { sizeOf } from "../../../src/engine/lab/scoring/triggers.js";
import { drawShelf } from "../../../src/engine/lab/shop/stock.js";
import { newsOf } from "../../../src/engine/lab/view.js";
import { content, en, ko } from "../../support/content.js";
import { act, begun, clear, fresh, pour, round, shop, start } from "./support.js";

const { targets } = content.labRules;
const lastTally = ({ state }) => state.table.tallies.at(-1);
const chipsOf = (id) => content.reactions.find((reaction) => reaction.id === id).chips;
const fire = (changes = {}) =>
  act(round({ hand: ["water", "oil", "ember"], ...changes }), pour(), pour(), pour());
const catalyst = (id) => ({ kind: "catalyst", id });

describe("scoring", () => {
  test("a reaction's size is ceil(log2(1 + cells))", () => {
    for (let cells = 1; cells < 3000; cells++) expect(sizeOf(cells)).toBe(Math.ceil(Math.log2(1 + cells)));
  });

  test("chips are base × level × size, and mult gains for each further type and step of the chain", () => {
    const { made, chips, mult, score } = lastTally(fire({ levels: { blaze: 2 } }));
    const expected = made.map(
      ({ id, cells }) => chipsOf(id) * (id === "blaze" ? 3 : 1) * Math.ceil(Math.log2(1 + cells)),
    );
    expect(made.map(({ id }) => id)).toEqual(expect.arrayContaining(["blaze", "quench", "rain"]));
    expect(chips).toBe(expected.reduce((total, each) => total + each));
    expect(mult).toBe(1 + Math.min(3, made.length - 1) + (Math.max(...made.map(({ depth }) => depth)) - 1));
    expect(score).toEqual(big(chips * mult));
  });

  test("the tally is in the order of the sum, whatever the order of the catalysts", () => {
    const plain = lastTally(fire());
    const { lines, score } = lastTally(fire({ catalysts: ["endless-pot", "umbrella", "kettle"] }));
    const thermal = plain.made.filter(({ id }) => ["boil", "quench", "rain"].includes(id)).length;
    expect([...new Set(lines.map(({ kind }) => kind))]).toEqual(["chips", "mult", "times", "money"]);
    expect(score).toEqual(big(Math.floor((plain.chips + 32 * thermal) * (plain.mult + 7) * 3)));
  });

  test("a growing catalyst keeps what it gains", () => {
    const { state } = fire({ catalysts: ["seasoned-wok"] });
    expect(state.catalysts[0].mult).toBe(1.5);
    expect(lastTally({ state }).mult).toBe(lastTally(fire()).mult + 1.5);
  });

  test("a muted family gives neither chips nor mult", () => {
    const [plain, muted] = [{}, { round: 2, bosses: ["fire-marshal"] }].map((changes) =>
      lastTally(fire(changes)),
    );
    expect(muted.chips).toBe(plain.chips - plain.lines.find(({ id }) => id === "blaze").amount);
    expect(muted.lines.find(({ source }) => source === "types").detail.count).toBe(plain.made.length - 1);
  });

  test("scores beyond a double stay finite and ordered", () => {
    const lines = [
      { kind: "chips", amount: 10 },
      { kind: "mult", amount: 1 },
      ...Array(200).fill({ kind: "times", amount: 1000 }),
    ];
    expect(totalOf(lines).score).toEqual({ m: 1e14, e: 601 - 14 });
    expect(plus(big(999_999_999_999_998), big(1))).toEqual({ m: 999_999_999_999_999, e: 0 });
    expect(times(big(1e10), big(1e10))).toEqual({ m: 1e14, e: 6 });
    expect(atLeast(power(big(10), 400), power(big(9.99), 400))).toBe(true);
    expect(atLeast(big(5), power(big(2), 2000))).toBe(false);
  });
});

describe("the preview", () => {
  const laid = (changes = {}) =>
    act(round({ hand: ["water", "oil", "ember"], ...changes }), pour(), pour()).state;
  const preview = (state, x = 24) => previewOf(content, state, state.table.hand[0], { x, angle: 0 });

  test("shows the path and the first touch, but not the chain or the score", () => {
    const { path, first, score } = preview(laid());
    expect(new Set(path)).toEqual(new Set([24]));
    expect(first.map(({ id }) => id)).toContain("blaze");
    expect(first.map(({ id }) => id)).not.toContain("rain");
    expect(score).toBeUndefined();
  });

  test("with the mirror shows the score that the pour then gets", () => {
    const state = laid({ catalysts: ["tube-mirror"] });
    expect(preview(state).score).toEqual(lastTally(act(state, pour())).score);
  });
});

describe("a run", () => {
  test("starts with a deck of 8, a hand of 4, 4 pours, $4 and its boss announced", () => {
    expect(labGame.view(content, begun())).toMatchObject({
      cards: { length: 8 },
      hand: { length: 4 },
      pours: 4,
      money: 4,
      bosses: { length: 1 },
    });
  });

  test("asks 60% and 75% of the boss's target first", () => {
    const state = { ...begun(), ante: 4, bosses: [] };
    const shares = [0, 1, 2].map((each) => targetOf(content, state, each).m / targets[3]);
    for (const [at, share] of [0.6, 0.75, 1].entries()) expect(shares[at]).toBeCloseTo(share, 1);
  });

  test("pays for the round, $1 a spare pour, and $1 interest for each $5 up to $5", () => {
    expect(clear(round({ money: 14 })).state.money).toBe(14 + 3 + 3 + 2);
    expect(clear(round({ money: 90, round: 1 })).state.money).toBe(90 + 4 + 3 + 5);
  });

  test("keeps the beaker between pours and empties it between rounds, except for one deck", () => {
    const next = (deck) => {
      const state = {
        ...round({ deck, table: { beaker: `air*${48 * 26} gold*8 air*${48 * 14 - 8}` } }),
        phase: "cleared",
      };
      return labGame.view(
        content,
        act({ ...state, cards: Array(8).fill({ vial: "ember" }) }, "continue", "continue").state,
      ).contents;
    };
    expect(labGame.view(content, act(round({ hand: ["sand"] }), pour()).state).contents).toEqual({
      sand: 60,
    });
    expect(next("back-room").gold).toBeUndefined();
    expect(next("stockpot").gold).toBeGreaterThan(0);
  });

  test("is won at the eighth boss, and then goes on into Endless", () => {
    const { state, events } = clear(round({ ante: 8, round: 2 }));
    expect([labGame.isOver(state), labGame.verdict(content, state)]).toEqual([true, "won"]);
    expect(events).toContainEqual({ type: "runWon", stake: "plain" });
    expect(resultOf(content, state)).toMatchObject({ outcome: "won", antesCleared: 8 });
    const endless = act(state, "endless", "continue").state;
    expect(endless).toMatchObject({ phase: "round", ante: 9, round: 0 });
    expect(clear({ ...endless, round: 2 }).state.phase).toBe("cleared");
  });

  test("has Endless targets that grow ever faster, past any double", () => {
    const size = (ante) => {
      const { m, e } = targetOf(content, { ...begun(), ante }, 0);
      return Math.log10(m) + e;
    };
    for (let ante = 9; ante < 60; ante++)
      expect(size(ante + 1) - size(ante)).toBeGreaterThan(size(ante) - size(ante - 1));
    expect(size(60)).toBeGreaterThan(308);
  });

  test("brings a new vial in every ante, even on a fresh profile", () => {
    for (let ante = 2; ante <= 8; ante++)
      expect(newsOf(content, { ...begun({ unlocks: fresh() }), ante }).vials).not.toEqual([]);
  });

  test("is lost on the last pour, and says why", () => {
    const { state, events } = act(
      round({ hand: ["sand", "sand", "sand", "sand"], money: 30, catalysts: ["umbrella"] }),
      pour(),
      pour(),
      pour(),
      pour(),
    );
    expect(reasonsFor(content, state).slice(0, 3)).toEqual([
      { code: "dry", params: { dry: 4, pours: 4 } },
      { code: "unspent", params: { money: 30, slots: 4 } },
      { code: "idle", params: {}, ids: ["umbrella"] },
    ]);
    expect(events.at(-1)).toEqual({ type: "runEnded", ante: 1, cause: "dry", build: ["umbrella"] });
  });

  test("is saved once by the fire blanket, if it came close", () => {
    const ending = (score) =>
      act(
        round({
          hand: ["sand"],
          catalysts: ["fire-blanket"],
          table: { pours: 1, score: big(score), target: big(100) },
        }),
        pour(),
      ).state;
    expect(ending(40)).toMatchObject({ phase: "cleared", catalysts: [] });
    expect(ending(39).phase).toBe("lost");
  });

  test("has stakes that add up", () => {
    expect(lawsOf(content, begun({ stake: "hot" }))).toMatchObject({
      target: 120,
      sparePay: 0,
      shelf: 1,
      amount: 100,
    });
    expect(begun({ stake: "infernal" }).bosses).toHaveLength(2);
  });

  test("hides the draw order from the view and from a bot's copy", () => {
    const state = begun();
    const reversed = { ...state, table: { ...state.table, pile: state.table.pile.toReversed() } };
    expect(reversed.table.pile).not.toEqual(state.table.pile);
    expect(labGame.view(content, reversed)).toEqual(labGame.view(content, state));
    expect(labGame.reshuffle(content, reversed, "bot")).toEqual(labGame.reshuffle(content, state, "bot"));
    expect(labGame.reshuffle(content, state, "bot").streams.shop).not.toEqual(state.streams.shop);
  });
});

describe("the shop", () => {
  test("has two goods, two packs, a voucher and a tool", () => {
    expect(
      act(clear(round({ round: 1 })).state, "continue")
        .state.shop.offers.slice(2)
        .map(({ kind }) => kind),
    ).toEqual(["vialPack", "levelPack", "voucher", "tool"]);
  });

  test("rerolls for $2, then $3, and for $2 again in the next shop, without changing the draw", () => {
    const rerolled = act(shop({ money: 20 }), "reroll", "reroll").state;
    expect(rerolled.money).toBe(15);
    const next = act(rerolled, "continue").state;
    expect(next.table.hand).toEqual(act(shop(), "continue").state.table.hand);
    expect(labGame.view(content, act(clear(next).state, "continue").state).rerollPrice).toBe(2);
  });

  test("buys a catalyst back for half its price, rounded down, and at least $1", () => {
    const sold = (id) => act(shop({ money: 0, catalysts: [id] }), { type: "sell", slot: 0 }).state.money;
    expect(["matchbook", "parfait", "core-sample"].map(sold)).toEqual([1, 2, 4]);
  });

  test("never pays more for a catalyst than it has just charged", () => {
    const state = shop({ money: 20, vouchers: ["member", "partner"], offers: [catalyst("core-sample")] });
    expect(act(state, { type: "buy", offer: 0 }, { type: "sell", slot: 0 }).state.money).toBe(20);
  });

  test("offers catalysts at 70, 25 and 5 percent, and no legendary", () => {
    const state = shop({ ante: 3 });
    const rarities = Array.from({ length: 3000 }, () => drawShelf(content, state)[0].id).map(
      (id) => content.catalysts.find((each) => each.id === id).rarity,
    );
    const percent = (rarity) => rarities.filter((each) => each === rarity).length / 30;
    for (const [rarity, odds] of Object.entries({ common: 70, uncommon: 25, rare: 5 }))
      expect(Math.abs(percent(rarity) - odds)).toBeLessThan(2.5);
    expect(percent("legendary")).toBe(0);
  });

  test("gives one of three from a pack", () => {
    const opened = act(shop({ money: 9, offers: [{ kind: "vialPack" }] }), { type: "buy", offer: 0 }).state;
    expect(opened.pack.cards).toHaveLength(3);
    expect(act(opened, { type: "pick", choice: 2 }).state.cards.slice(8)).toEqual([opened.pack.cards[2]]);
  });

  test("sells levels, treatments and beakers, and takes a vial away", () => {
    const offers = [
      { kind: "level", id: "blaze" },
      { kind: "mod", id: "hot" },
      { kind: "beaker", id: "funnel" },
    ];
    const buy = { type: "buy", offer: 0 };
    const { state } = act(shop({ money: 20, offers }), buy, { ...buy, vial: 1 }, buy, {
      type: "discard",
      vial: 0,
    });
    expect(state).toMatchObject({
      money: 20 - 3 - 4 - 4 - 2,
      levels: { blaze: 1 },
      shape: "funnel",
      cards: { length: 7, 0: { vial: "water", mod: "hot" } },
    });
  });
});

describe("visitors", () => {
  const called = (id, changes = {}) => ({
    ...shop(changes),
    phase: "visitor",
    visit: { id, gift: "goblin-fire" },
  });
  const held = ({ catalysts }) => catalysts.map(({ id }) => id);

  test("call after the second boss, with a legendary, and not after the first", () => {
    const past = (ante) => act(clear(round({ ante, round: 2 })).state, "continue").state;
    expect(past(1).phase).toBe("shop");
    expect(content.catalysts.find(({ id }) => id === past(2).visit.gift).rarity).toBe("legendary");
  });

  test("a sacrifice takes the two dearest catalysts", () => {
    expect(
      held(act(called("collector", { catalysts: ["landlord", "matchbook", "lucky-cat"] }), "accept").state),
    ).toEqual(["matchbook", "goblin-fire"]);
  });

  test("a pact lasts for the run", () => {
    expect(lawsOf(content, act(called("kitchen-god"), "accept", "continue", "continue").state).target).toBe(
      160,
    );
  });

  test("a gamble keeps its stake, and pays only on the roll", () => {
    const results = [..."abcdefgh"].map(
      (seed) => act({ ...called("dokkaebi", { money: 12 }), streams: start(seed).streams }, "accept").state,
    );
    for (const state of results)
      expect([state.money, held(state)]).toEqual([
        0,
        state.visit.outcome.roll.roll <= 50 ? ["goblin-fire"] : [],
      ]);
    expect(new Set(results.map((state) => held(state).length))).toEqual(new Set([0, 1]));
  });
});

describe("refusals give their reason", () => {
  const five = ["kettle", "umbrella", "ruler", "trowel", "cork"];
  const buy = { type: "buy", offer: 0 };
  test.each([
    [() => round(), pour(4), "There is no such vial. They are numbered 0 to 3."],
    [() => round(), pour(0, 48), "That misses the mouth of the beaker, which runs from 0 to 47."],
    [
      () => round({ round: 2, bosses: ["bottleneck"] }),
      pour(0, 11),
      "That misses the mouth of the beaker, which runs from 12 to 35.",
    ],
    [() => round(), pour(0, 24, -4), "A vial tilts at most 3 steps either way."],
    [() => round({ table: { swaps: 0 } }), { type: "swap", vial: 0 }, "You have no swaps left this round."],
    [() => round(), buy, "That cannot be done now."],
    [() => shop({ money: 3, offers: [catalyst("landlord")] }), buy, "It takes $10, and you are $7 short."],
    [
      () => shop({ money: 50, catalysts: five, offers: [catalyst("landlord")] }),
      buy,
      "All 5 catalyst slots are full. Sell one first.",
    ],
    [
      () => shop({ catalysts: [...five, "bare-shelf", "kettle"] }),
      { type: "sell", slot: 5 },
      "Another catalyst is in the slot that this one gives.",
    ],
    [() => shop({ offers: [] }), buy, "There is no such thing on offer."],
    [
      () => shop({ money: 9, offers: [{ kind: "mod", id: "hot" }] }),
      buy,
      "Say which vial to treat, with `vial`.",
    ],
    [() => shop({ money: 1 }), { type: "reroll" }, "It takes $2, and you are $1 short."],
    [
      () => shop({ cards: Array(5).fill({ vial: "oil" }) }),
      { type: "discard", vial: 0 },
      "A deck needs at least 5 vials.",
    ],
    [
      () => start("s", fresh()),
      { type: "begin", deck: "fry-cook", stake: "plain" },
      "This deck opens at 10 research points. You have 0.",
    ],
    [
      () => start("s", fresh({ stakes: ["plain"] })),
      { type: "begin", deck: "back-room", stake: "medium" },
      "Win on the stake before this one first.",
    ],
  ])("%#: $2", (make, action, reason) => {
    const state = make();
    const before = copy(state);
    const refusal = labGame.reduce(content, state, action);
    expect(en.refusal(refusal)).toBe(reason);
    expect(ko.refusal(refusal)).not.toMatch(/[{}]/);
    expect(state).toEqual(before);
  });
});
