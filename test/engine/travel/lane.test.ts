import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { poseAt } from "../../../src/engine/travel/ghost.js";
import { PRESSES } from "../../../src/engine/travel/state.js";
import { roadOf, Trip } from "../../support/travel/trips.js";

// At 32 km/h the runner covers one pixel a tick. A road's first strip begins 64 + 20 pixels in.
const on = (strip, traveller = {}, options = {}) =>
  new Trip({ content: roadOf(strip, options) }).start("fukuoka", traveller);
const pose = (trip) => trip.view.lane.pose;
const seen = (trip) =>
  trip.events
    .map(({ type }) => type)
    .filter((type) => !["mile", "started", "took-off", "landed"].includes(type));
const HANGING = "TTTT ....";

describe("jumping", () => {
  test("a jump is 30 pixels long and 13 high, at any speed", () => {
    for (const [speed, ticks] of [
      [32, 30],
      [16, 60],
    ]) {
      const trip = on("o", {}, { speed }).ticks(ticks / 2, "jump");
      expect(trip.view.lane.height).toBe(13);
      expect(pose(trip.ticks(ticks / 2 - 1))).toBe("jumping");
      expect(pose(trip.ticks(1))).toBe("running");
    }
  });

  test("a jump pressed in the last 8 ticks before landing is kept, and an earlier one is not", () => {
    expect(on("o").ticks(22, "jump").ticks(23, "jump").view.lane.height).toBe(13);
    expect(pose(on("o").ticks(21, "jump").ticks(10, "jump"))).toBe("running");
  });

  test.each(["xxx", "HHH", "___"])("%s is jumped, and cannot be slid through", (strip) => {
    expect(on(strip).ticks(72).ticks(40, "jump").run.lives).toBe(3);
    expect(on(strip).ticks(72).ticks(40, "slide").run.lives).toBe(2);
  });

  test("what hangs is slid under, and cannot be jumped", () => {
    expect(on(HANGING).ticks(72).ticks(40, "slide").run.lives).toBe(3);
    expect(on(HANGING).ticks(72).ticks(40, "jump").run.lives).toBe(2);
  });
});

describe("sliding", () => {
  test("a key slides for 42 ticks, a repeat extends it and a jump cancels it", () => {
    expect(pose(on("o").ticks(41, "slide"))).toBe("sliding");
    expect(pose(on("o").ticks(42, "slide"))).toBe("running");
    expect(pose(on("o").ticks(30, "slide").ticks(41, "slide"))).toBe("sliding");
    expect(pose(on("o").ticks(2, "slide").ticks(30, "jump"))).toBe("running");
  });

  test("a slide pressed in the air begins on landing", () => {
    expect(
      pose(
        on("o")
          .ticks(5, "jump")
          .ticks(25 + 40, "slide"),
      ),
    ).toBe("sliding");
  });

  test("a button slides until it is released", () => {
    const trip = on("o").ticks(600, "hold");
    expect(pose(trip)).toBe("sliding");
    expect(pose(trip.ticks(0, "release"))).toBe("running");
  });

  test("if the release is lost, a jump or a pause gets the runner up again", () => {
    expect(
      pose(
        on("o")
          .ticks(5, "hold")
          .ticks(30 + 42, "jump"),
      ),
    ).toBe("running");
    expect(pose(on("o").ticks(5, "hold").send("pause").ticks(42))).toBe("running");
  });

  test("staying down is free for as long as something hangs overhead", () => {
    const trip = on(`${"T".repeat(60)} .`, {}, { rest: 900 })
      .ticks(70)
      .ticks(150, "hold");
    expect([trip.run.body.speed, trip.run.lives]).toEqual([32, 3]);
  });

  test("42 ticks are free, then it costs 1 km/h every 8, and running brings the speed back", () => {
    const trip = on("o").ticks(42, "hold");
    expect(trip.run.body.speed).toBe(32);
    expect(trip.ticks(80).run.body.speed).toBe(22);
    expect(trip.ticks(300).run.body.speed).toBe(16);
    expect(trip.ticks(12, "release").run.body.speed).toBe(32);
  });
});

describe("a hit", () => {
  const hit = (trip) => {
    const before = trip.events.filter(({ kind }) => kind).length;
    return trip.blindly(() => trip.events.filter(({ kind }) => kind).length > before);
  };

  test("costs a life and half the speed, which comes back", () => {
    const trip = hit(on("xxx", {}, { speed: 36, rest: 900 }));
    expect([trip.run.lives, trip.run.body.speed]).toEqual([2, 18]);
    expect(trip.ticks(36 * 18).run.body.speed).toBe(36);
  });

  test("is followed by safety, so that a row of obstacles takes one life", () => {
    expect(on("xxxxxxxxxxxx", {}, { rest: 400 }).ticks(300).run.lives).toBe(2);
  });

  test("three of them end the run", () => {
    const { state } = on("xxx").blindly();
    expect([state.phase, state.result.ending, state.run.tally.hits.length]).toEqual(["failed", "hurt", 3]);
  });

  test("sneakers soften it: 60% less of 15 km/h is 6", () => {
    expect(hit(on("xxx", { sneakers: "fine-sneakers" }, { speed: 30 })).run.body.speed).toBe(24);
  });

  test("a shield takes it whole, once", () => {
    const trip = hit(on("xxx", { bag: ["shield"] }));
    expect([trip.run.lives, trip.run.body.speed, trip.run.bag]).toEqual([3, 32, []]);
    expect(hit(trip).run.lives).toBe(2);
  });

  test("a lunchbox is eaten when it leaves one life or none", () => {
    const trip = on("xxx", { bag: ["lunchbox"] });
    expect([hit(trip).run.lives, trip.run.bag]).toEqual([2, ["lunchbox"]]);
    expect([hit(trip).run.lives, trip.run.bag]).toEqual([2, []]);
    const last = hit(on("xxx", { lives: 1, bag: ["lunchbox"] }));
    expect([last.state.phase, last.run.lives]).toEqual(["running", 1]);
  });
});

describe("pickups", () => {
  const finding = (good, strip = "i") => on(strip, {}, { rules: { pickups: { [good]: 1 } } });

  test("high mileage needs a jump", () => {
    expect(on("o . . .").ticks(100).run.tally.tokens).toBe(0);
    expect(on("o . . .").ticks(70).ticks(30, "jump").run.tally.tokens).toBe(1);
  });

  test("an item goes in the bag if there is a slot", () => {
    const trip = finding("shield").ticks(140);
    expect([trip.run.bag, seen(trip)]).toEqual([["shield"], ["found", "bag-full"]]);
  });

  test("invincibility starts when picked up: faster, smashing, and drawing mileage in", () => {
    const trip = finding("invincibility", "...o.... ........ ........ i....xxx").ticks(110);
    expect([trip.run.lives, trip.run.body.speed, trip.run.tally.tokens]).toEqual([3, 40, 1]);
    expect(seen(trip)).toEqual(["dash", "smashed"]);
  });

  test("bought invincibility waits for the hardest stretch, and lasts 5 seconds", () => {
    const road = roadOf("o", { stage: { mix: { jump: 12, expert: 1 } } });
    const content = { ...road, patterns: [...road.patterns, { id: "hard", type: "expert", strip: ["xxx"] }] };
    const trip = new Trip({ content })
      .start("fukuoka", { bag: ["invincibility"] })
      .perfectly((run) => run.dash > 0);
    const from = trip.view.lane.x;
    expect(trip.run.bag).toEqual([]);
    expect(
      trip.run.course.some(({ pattern, at }) => pattern === "hard" && at > from - 30 && at < from + 375),
    ).toBe(true);
    expect(trip.run.dash).toBeGreaterThan(280);
    expect(trip.ticks(300).run.dash).toBe(0);
  });
});

test("speed rises from the stage's first to its last", () => {
  const trip = on("o", {}, { stage: { speed: { min: 26, max: 29 } } });
  expect(trip.run.body.speed).toBe(26);
  expect(trip.ticks(9999).run.body.speed).toBe(29);
});

test("time runs out at the limit: 216 m at 32 km/h is 1,458 ticks, and 20% more is 1,750", () => {
  const { state } = on("o", {}, { stage: { metres: 216 } }).ticks(9999, "hold");
  expect([state.result.ending, state.result.ticks]).toEqual(["late", 1750]);
});

test("advancing a then b ticks equals advancing a + b", () => {
  const moves = fc.array(fc.tuple(fc.constantFrom(...PRESSES), fc.nat(40), fc.nat(40)), { maxLength: 30 });
  const property = fc.property(moves, (list) => {
    const [whole, split] = [0, 1].map(() => new Trip().start("tokyo", { lives: 99 }));
    for (const [press, a, b] of list) {
      whole.ticks(a + b, press);
      split.ticks(a, press).ticks(b);
    }
    expect([split.state, split.events]).toEqual([whole.state, whole.events]);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test("the ghost goes where the run went", () => {
  const trip = new Trip().start("osaka");
  const path = [];
  trip.blindly(({ tick, body }) => !path.push([tick, body.x]));
  const { trace } = trip.state.ghosts.osaka;
  expect(path.map(([tick]) => [tick, poseAt(trace, tick).x])).toEqual(path);
});
