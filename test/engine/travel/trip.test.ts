import { describe, expect, test } from "vitest";
import { pick } from "../../../src/engine/random.js";
import { travelGame as game } from "../../../src/engine/travel/game.js";
import { content } from "../../support/content.js";
import { checkContract } from "../../support/properties.js";
import { roadOf, TRAVELLED, Trip } from "../../support/travel/trips.js";

const fresh = () => new Trip({ unlocks: game.freshProgress(content) });
const depart = (country) => ({ type: "depart", country });
const buy = (good) => ({ type: "buy", good });
const oneHit = (trip) => trip.blindly((run) => run.tally.hits.length > 0).perfectly();
const barren = { ...content, travelRules: { ...content.travelRules, pickups: {} } };

test("keeps the contract of every mode", () => {
  checkContract(game, content, { runs: 4 });
  const rich = (actions, stream) => actions.find(({ type }) => type === "buy") ?? pick(stream, actions);
  checkContract(game, roadOf("o..i", { stage: { metres: 50 } }), {
    runs: 6,
    steps: 500,
    unlocks: TRAVELLED,
    choose: rich,
  });
});

describe("the way round the world", () => {
  test("each country opens when the one before it is cleared", () => {
    const trip = fresh();
    expect(() => trip.send(depart("japan"))).toThrow("travel-locked");
    expect(() => trip.send({ type: "visit", stage: "incheon" })).toThrow("travel-not-cleared");
    trip.send(depart("korea"), "continue").perfectly().send("continue");
    expect([trip.state.phase, trip.state.stage]).toEqual(["flight", "fukuoka"]);
    const later = new Trip({ unlocks: trip.progress });
    expect(() => later.send(depart("china"))).toThrow("travel-locked");
    expect(later.send(depart("japan")).state.phase).toBe("flight");
  });

  test("lives and sneakers carry from city to city, and a flight refills one and takes the other", () => {
    const trip = oneHit(new Trip({ content: barren }).start("osaka", { sneakers: "sneakers" })).send(
      "continue",
    );
    expect(trip.state).toMatchObject({
      phase: "shop",
      stage: "tokyo",
      traveller: { lives: 2, sneakers: "sneakers" },
    });
    trip.send("continue", "continue").perfectly().send("continue");
    expect(trip.state).toMatchObject({ phase: "flight", traveller: { lives: 3, sneakers: null } });
  });

  test("a retry has the same road and what you entered with", () => {
    const trip = new Trip().start("osaka", { lives: 2, bag: ["shield"] });
    const first = trip.run;
    expect(trip.blindly().send("retry").run).toEqual(first);
    expect(new Trip({ seed: "other" }).start("osaka").run.course).not.toEqual(first.course);
  });

  test("starting the country over gives three lives, and takes back what was earned in it", () => {
    const trip = new Trip({ content: barren }).send(depart("japan"), "continue", "continue", "continue");
    oneHit(trip).send("continue", "continue", "continue").blindly().send("restart-country");
    expect(trip.state).toMatchObject({ phase: "shop", stage: "fukuoka", traveller: { lives: 3, miles: 0 } });
  });

  test("a tour waits through a day trip, which earns no miles", () => {
    const trip = new Trip({ content: barren }).send(depart("japan"), "continue", "continue", "continue");
    const { traveller } = oneHit(trip).send("continue").state;
    trip.send("map", { type: "visit", stage: "beijing" }, "continue");
    expect(trip.run.lives).toBe(3);
    expect(trip.perfectly().send("continue", "continue").state).toMatchObject({
      phase: "shop",
      stage: "osaka",
      traveller,
    });
  });

  test("a setup can ask for one city", () => {
    const setup = { seed: "s", options: { stage: "sichuan" }, unlocks: game.freshProgress(content) };
    expect(game.start(content, setup).state).toMatchObject({
      phase: "briefing",
      stage: "sichuan",
      dayTrip: true,
    });
  });

  test("giving up a run is a failure, so a bot cannot win by it", () => {
    expect(game.verdict(content, new Trip().start("osaka").ticks(1).send("retry").state)).toBe("lost");
    expect(game.verdict(content, new Trip().start("new-york").perfectly().send("continue").state)).toBe(
      "won",
    );
  });
});

describe("the score", () => {
  // 216 m is 1,458 pixels: 32 strips of 42 fit between the run-up of 64 and the run-out of 24.
  const short = (strip, traveller = {}) =>
    new Trip({ content: roadOf(strip, { stage: { metres: 216 } }) }).start("fukuoka", traveller).ticks(9999);

  test("is the clear, 300 a second left, 20 a token, and a bonus for all of them", () => {
    const time = Math.floor(((1750 - 1458) * 300) / 60);
    expect(short("o").state.result.score).toEqual({
      clear: 1000,
      time,
      mileage: 640,
      perfect: 2000,
      total: 3640 + time,
    });
    expect(short("o . . o").state.result.score).toMatchObject({ mileage: 640, perfect: 0 });
  });

  test("ignores lives and items, and a pass adds only to the wallet", () => {
    const plain = short("o").state.result;
    const laden = short("o", { lives: 1, slots: 3, bag: ["pass", "shield", "lunchbox"] }).state.result;
    expect(laden.score).toEqual(plain.score);
    expect([plain.miles, laden.miles, laden.kit.bag]).toEqual([320, 512, ["shield", "lunchbox"]]);
  });

  test("running a city again does not pay twice", () => {
    expect(short("o").send("retry").ticks(9999).send("continue").state.traveller.miles).toBe(320);
  });
});

describe("records", () => {
  test("only a better run replaces the record and the ghost", () => {
    const trip = oneHit(new Trip().start("osaka"));
    const worse = trip.progress.records.osaka;
    const better = trip.send("retry").perfectly().progress.records.osaka;
    expect(better.score).toBeGreaterThan(worse.score);
    oneHit(trip.send("retry"));
    expect([trip.progress.records.osaka, trip.state.ghosts.osaka, trip.state.result.record]).toEqual([
      better,
      better,
      false,
    ]);
  });

  test("a record haunts a new trip only on its own seed", () => {
    const { progress } = new Trip().start("osaka").perfectly();
    expect(Object.keys(new Trip({ unlocks: progress }).state.ghosts)).toEqual(["osaka"]);
    expect(new Trip({ unlocks: progress, seed: "other" }).state.ghosts).toEqual({});
  });

  test("one tick with the slower setting marks the record", () => {
    const trip = new Trip().start("osaka").send({ type: "run", ticks: 1, slower: true }).perfectly();
    expect(trip.progress.records.osaka.slower).toBe(true);
  });
});

describe("the duty-free shop", () => {
  const stocked = (stage) =>
    game
      .legalActions(content, new Trip().shopBefore(stage, { miles: 9999 }).state)
      .flatMap((action) => action.good ?? []);

  test("has the same three tiers in each country", () => {
    expect(stocked("fukuoka")).toEqual(["lunchbox", "shield", "sneakers"]);
    expect([stocked("osaka").length, stocked("tokyo").length]).toEqual([9, 13]);
    expect(["beijing", "sichuan", "hong-kong"].map(stocked)).toEqual(
      ["fukuoka", "osaka", "tokyo"].map(stocked),
    );
    expect(["los-angeles", "orlando", "new-york"].map(stocked)).toEqual(
      ["fukuoka", "osaka", "tokyo"].map(stocked),
    );
  });

  test("a lunchbox heals nothing when bought", () => {
    const { traveller } = new Trip()
      .shopBefore("osaka", { lives: 1, miles: 500 })
      .send(buy("lunchbox")).state;
    expect(traveller).toMatchObject({ lives: 1, miles: 50, bag: ["lunchbox"] });
  });

  test("a bag has one slot, then two, then three", () => {
    const trip = new Trip().shopBefore("tokyo", { miles: 9999 }).send(buy("shield"));
    for (const bag of ["fine-bag", "best-bag"]) {
      expect(() => trip.send(buy("shield"))).toThrow("travel-bag-full");
      trip.send(buy(bag), buy("shield"));
    }
    expect(() => trip.send(buy("fine-bag"))).toThrow("travel-have-better");
    expect(trip.send({ type: "discard", good: "shield" }).state.traveller.bag).toEqual(["shield", "shield"]);
  });

  test("says why it will not sell", () => {
    const trip = new Trip().shopBefore("osaka", { miles: 600, slots: 2 }).send(buy("pass"));
    expect(() => trip.send(buy("pass"))).toThrow("travel-one-pass");
    expect(() => trip.send(buy("shield"))).toThrow("travel-too-dear");
    expect(() => trip.send(buy("best-bag"))).toThrow("travel-not-stocked");
    expect(() => trip.send(buy("yacht"))).toThrow("travel-unknown");
  });
});

describe("souvenirs", () => {
  const won = (stage, traveller, play = (trip) => trip.perfectly()) =>
    play(new Trip({ content: barren }).start(stage, { slots: 3, ...traveller })).progress.souvenirs.length;
  const hits = (count) => (trip) => trip.blindly((run) => run.tally.hits.length >= count).perfectly();
  const crashing = (trip) =>
    trip
      .perfectly((run) => run.dash > 0)
      .blindly((run) => run.dash < 90)
      .perfectly();

  test.each([
    ["incheon", {}],
    ["fukuoka", {}],
    ["osaka", { bag: ["pass", "invincibility"] }],
    ["tokyo", { bag: ["best-invincibility"] }],
    ["beijing", {}],
    ["sichuan", { bag: ["invincibility"] }, crashing],
    ["hong-kong", {}],
    ["los-angeles", { bag: ["lunchbox"], sneakers: "sneakers" }, hits(3)],
    ["orlando", {}],
    ["new-york", {}],
  ])("both of %s's can be won with what its shop sells", (stage, traveller, play = undefined) => {
    expect(won(stage, traveller, play)).toBe(2);
  });

  test("Tokyo's challenge states the time that it tests", () => {
    const { text, when } = content.souvenirs.find(
      ({ stage, challenge }) => stage === "tokyo" && challenge,
    ).challenge;
    const seconds = (new Trip().start("tokyo").run.clean / 60 - when.early.min).toFixed(1);
    for (const words of Object.values(text)) expect(words).toContain(seconds);
  });

  test("a clear that misses the challenge gives one, and a failure none", () => {
    expect(won("osaka", {})).toBe(1);
    expect(won("new-york", {}, hits(1))).toBe(1);
    expect(won("beijing", { bag: ["pass"] })).toBe(1);
    expect(won("incheon", {}, (trip) => trip.blindly())).toBe(0);
  });
});

describe("a save", () => {
  const { state } = new Trip().start("osaka", { bag: ["shield"] }).ticks(50);

  test("starts its stage again if a pattern on its road is gone, and drops goods that are gone", () => {
    const patterns = content.patterns.filter(({ id }) => id !== state.run.course[3].pattern);
    const travelGoods = content.travelGoods.filter(({ id }) => id !== "shield");
    expect(game.restore({ ...content, patterns, travelGoods }, state)).toMatchObject({
      phase: "briefing",
      run: null,
      traveller: { bag: [] },
    });
  });

  test("goes back to the map if its city is gone", () => {
    expect(game.restore({ ...content, countries: content.countries.slice(0, 1) }, state).phase).toBe("map");
  });

  test("is refused if it is not a trip", () => {
    for (const saved of [null, {}, { ...state, run: null }, { ...state, phase: "moon" }])
      expect(game.restore(content, saved)).toBeUndefined();
  });
});

test("a bot's copy keeps the road in sight and deals the rest again", () => {
  const trip = new Trip().start("osaka").perfectly((run) => run.tick > 600);
  const copy = game.reshuffle(content, trip.state, "imagined");
  expect(game.view(content, copy).lane).toEqual(trip.view.lane);
  expect(copy.run.course).not.toEqual(trip.run.course);
});
