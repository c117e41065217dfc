import { expect, test } from "vitest";
import { drawEvent, schedule, trigger } from "../../../src/engine/campaign/story/schedule.js";
import { openStream } from "../../../src/engine/random.js";
import { storyEvent, streamRolling } from "../../support/shop.js";

/** A game in which a condition is a function of the day. */
function scheduler(events, stream = openStream("events", "test")) {
  const state = { queue: [], seen: {}, flags: {}, stream };
  const game = { events, state, rules: { quietUpTo: 20 }, day: 0, holds: (when) => when?.(game.day) ?? true };
  const days = (count) =>
    Array.from({ length: count }, () => {
      game.day++;
      const id = drawEvent(game)?.event;
      if (id) state.seen[id] = game.day;
      return id ?? "-";
    });
  return Object.assign(game, { days });
}

const daily = (id, fields) => storyEvent(id, { kind: "daily", ...fields });

test("a scheduled event comes first, and the one that lost the day comes on the next", () => {
  const game = scheduler([
    storyEvent("linked", { kind: "chain" }),
    storyEvent("offer"),
    daily("rain", { when: () => false }),
  ]);
  schedule(game, { event: "linked", cast: {} }, 1);
  expect(game.days(3)).toEqual(["linked", "offer", "-"]);
});

test("three that come up together take three days, one each", () => {
  expect(
    scheduler(["a", "b", "c"].map((id) => storyEvent(id)))
      .days(4)
      .toSorted(),
  ).toEqual(["-", "a", "b", "c"]);
});

test("a waiting event does not roll its chance again, but is dropped if its condition fails", () => {
  const game = scheduler([
    storyEvent("rare", { chance: 0 }),
    storyEvent("stale", { when: (day) => day < 1 }),
  ]);
  for (const event of ["stale", "rare"]) schedule(game, { event, cast: {} }, 1);
  expect(game.days(2)).toEqual(["rare", "-"]);
});

test("any other kind comes before a daily event", () => {
  expect(scheduler([daily("rain"), storyEvent("offer")], streamRolling(99)).days(1)).toEqual(["offer"]);
});

test("a daily event needs a roll over 20", () => {
  expect([20, 21].flatMap((roll) => scheduler([daily("rain")], streamRolling(roll)).days(1))).toEqual([
    "-",
    "rain",
  ]);
});

test("when every daily event is cooling down there is none", () => {
  const days = scheduler([daily("rain", { cooldown: 500 }), daily("wind", { cooldown: 500 })]).days(100);
  expect(days.filter((id) => id !== "-").toSorted()).toEqual(["rain", "wind"]);
});

test("an event returns exactly when its cooldown ends", () => {
  expect(
    scheduler([storyEvent("a", { cooldown: 3 })])
      .days(7)
      .join(""),
  ).toBe("a--a--a");
});

test("a crisis never returns, nor does an event marked once, even when a chain calls it", () => {
  const game = scheduler([
    storyEvent("c", { kind: "crisis", cooldown: 0 }),
    storyEvent("o", { once: true, cooldown: 0 }),
  ]);
  schedule(game, { event: "c", cast: {} }, 20);
  expect(game.days(100).filter((id) => id !== "-")).toHaveLength(2);
});

test("a chain event, or one with a trigger, never comes by itself", () => {
  const game = scheduler([
    storyEvent("linked", { kind: "chain" }),
    storyEvent("gossip", { trigger: "launch" }),
  ]);
  expect(new Set(game.days(20))).toEqual(new Set(["-"]));
  trigger(game, "launch", { rival: "x" });
  expect(drawEvent(game)).toEqual({ event: "gossip", cast: { rival: "x" } });
});

test("chance is a percent a day, and weight shares out the daily draw", () => {
  const count = (days, id) => days.filter((each) => each === id).length;
  expect(count(scheduler([storyEvent("a", { chance: 10, cooldown: 0 })]).days(5000), "a") / 5000).toBeCloseTo(
    0.1,
    1,
  );
  const days = scheduler([daily("a", { cooldown: 0, weight: 3 }), daily("b", { cooldown: 0 })]).days(5000);
  expect([count(days, "a") / 5000, count(days, "b") / 5000]).toEqual([
    expect.closeTo(0.6, 1),
    expect.closeTo(0.2, 1),
  ]);
});
