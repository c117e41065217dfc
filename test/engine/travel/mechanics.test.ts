import { describe, expect, test } from "vitest";
import { surveyOf } from "../../../src/engine/travel/course.js";
import { isRaised, placeOf } from "../../../src/engine/travel/things.js";
import { roadOf, Trip } from "../../support/travel/trips.js";

// At 32 km/h the runner covers one pixel a tick. The strip begins at pixel 84, and a character is 2 pixels.
const on = (strip, options = {}, traveller = {}) =>
  new Trip({ content: roadOf(strip, { rest: 2000, ...options }) }).start("fukuoka", traveller);
const to = (trip, pixel, press = undefined) =>
  trip.ticks(0, press).blindly(({ body }) => body.x >= pixel * 32);
const jumpAt = (trip, pixel) => to(trip, pixel).ticks(0, "jump");
const heightAt = (trip, pixel) => to(trip, pixel).view.lane.height;
const hits = (trip) => to(trip, 260).run.tally.hits.map(({ kind, feature }) => feature ?? kind);
const arcs = (trip) => trip.events.flatMap(({ arc }) => arc ?? []);
const firstThing = (trip) => surveyOf(trip.content, trip.run.course).things[0];

describe("roofs", () => {
  const STALL = "==================== ....xxxxxxxxxxxx....";

  test("carry a runner who jumps up, over what blocks the street, and drop him at their end", () => {
    const trip = jumpAt(on(STALL), 74);
    expect([heightAt(trip, 115), heightAt(trip, 150), hits(trip)]).toEqual([12, 0, []]);
    expect(trip.events.slice(1).map(({ type, arc }) => arc ?? type)).toEqual([
      "jump",
      "landed",
      "fall",
      "landed",
    ]);
  });

  test("leave the street open below", () => {
    expect([hits(on(STALL)), hits(on("========== .........."))]).toEqual([["low"], []]);
  });
});

test("a boat bears a runner who jumps again at once, and sinks under one who runs on", () => {
  const aboard = () => jumpAt(on("______uuuuuuuuuu______"), 76);
  expect(hits(jumpAt(aboard(), 108))).toEqual([]);
  expect(hits(jumpAt(aboard(), 120))).toEqual(["pit"]);
});

test("a gate moves on the beat, and settles as it was first seen", () => {
  const gate = firstThing(on("GGGG"));
  expect([66, 45, 26, 0].map((ahead) => isRaised(gate, gate.left - ahead))).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect([hits(jumpAt(on("GGGG"), 73)), hits(to(on("GGGG"), 70).ticks(0, "slide"))]).toEqual([[], ["gate"]]);
  expect(hits(to(on("gggg ...."), 70).ticks(0, "slide"))).toEqual([]);
});

test.each([
  ["steps", "EEEEEEEEEEEE", 6],
  ["tram", "MMMMMMMMMMMM ............", 12],
  ["cab", "CCCCCCCC", 6],
])("%s: the face hurts, and the top can be run on", (feature, strip, top) => {
  expect(hits(on(strip))).toEqual([feature]);
  const trip = jumpAt(on(strip), 70);
  expect([heightAt(trip, 98), hits(trip)]).toEqual([top, []]);
});

test("a jump kept from the air does not get a runner past the face of a tram", () => {
  for (const speed of [29, 31, 37]) {
    const trip = jumpAt(on("MMMMMMMMMMMM ............", { speed }), 78);
    expect(hits(trip.ticks(1).ticks(0, "jump"))).toEqual(["tram"]);
  }
});

test("a bicycle comes at the runner, a tram draws away, and both are met where they are drawn", () => {
  const travel = (strip) => [44, 84].map((x) => placeOf(firstThing(on(strip)), x).left);
  expect(travel("bbb")).toEqual([104, 84]);
  expect(travel("MMMM ....")).toEqual([74, 84]);
});

test("bamboo throws a runner over what no jump clears, unless he jumps it", () => {
  const GORGE = "^^.._____________________";
  const thrown = on(GORGE);
  expect([heightAt(thrown, 114), hits(thrown), arcs(thrown)]).toEqual([22, [], ["spring"]]);
  expect(hits(jumpAt(on(GORGE), 80))).toEqual(["pit"]);
});

test("on a skateboard a jump is 44 pixels long, and a long crouch builds pace and costs nothing", () => {
  const hill = (strip) => on(strip, { pattern: { downhill: true }, stage: { pace: 6 }, rest: 0 });
  const ollie = jumpAt(hill(".".repeat(60)), 70);
  expect([heightAt(ollie, 112) > 0, heightAt(ollie, 114), arcs(ollie)]).toEqual([true, 0, ["ollie"]]);
  expect(to(hill(".".repeat(60)), 70).ticks(10, "hold").run.pace).toBe(0);
  expect(to(hill(".".repeat(60)), 70).ticks(120, "hold").run.body.speed).toBe(34);
});

test("an alligator bites at the front, and its back does the next jump", () => {
  const SWAMP = "__AAAAAAAAAA__________";
  const trip = jumpAt(on(SWAMP), 76);
  expect([hits(trip), arcs(trip)]).toEqual([[], ["jump", "bounce"]]);
  expect(hits(on("AAAAAAAAAA"))).toEqual(["alligator"]);
});

test("steam lifts a runner who jumps into it, and scalds one who runs into it", () => {
  const trip = jumpAt(on("vvv_____________"), 72);
  expect([hits(trip), arcs(trip)]).toEqual([[], ["jump", "steam"]]);
  expect(hits(on("vvv"))).toEqual(["steam"]);
});

test("the safety after a hit lasts until the runner is clear, so that one long pit takes one life", () => {
  expect(hits(on(`xxx${".".repeat(10)}${"_".repeat(30)}`))).toEqual(["low"]);
});

test("a hit in a safe lesson costs nothing", () => {
  const lessons = [{ pattern: "only", times: 1, safe: true, text: { en: "Jump" } }];
  const trip = to(on("xxx", { stage: { lessons } }), 200);
  expect([trip.run.lives, trip.events.at(-1).type]).toEqual([3, "practised"]);
});

describe("pace", () => {
  const paced = (strip, traveller = {}, options = {}) =>
    on(strip, { stage: { pace: 6 }, ...options }, traveller);
  const gains = (trip) => to(trip, 130).events.flatMap(({ source }) => source ?? []);
  const FORK = "........+........... ==================== o....o....o....o....";

  test("a late jump is a close call, and an early one is not", () => {
    expect([gains(jumpAt(paced("xxx"), 78)), gains(jumpAt(paced("xxx"), 68))]).toEqual([["close"], []]);
  });

  test("close calls in a row pay more each time", () => {
    const trip = paced("xxx", {}, { rest: 0 });
    const paid = [0, 1, 2].map((nth) => {
      const before = jumpAt(trip, 78 + nth * 46).run.pace;
      return to(trip, 94 + nth * 46).run.pace - before;
    });
    expect(paid[1]).toBeGreaterThan(paid[0]);
    expect(paid[2]).toBeGreaterThan(paid[1] * 1.5);
  });

  test("a slide as a dodge lands is a roll; one held from the air, or after an idle hop, is not", () => {
    const slideAt = (strip, pixel) => gains(to(jumpAt(paced(strip), 68), pixel).ticks(0, "slide"));
    expect([slideAt("xxx", 95), slideAt("xxx", 80), slideAt("...", 95)]).toEqual([["roll"], [], []]);
  });

  test("a gate moves twice, and a dodge on its third beat pays", () => {
    const trip = jumpAt(paced("GGGG"), 78);
    expect(trip.events.filter(({ type }) => type === "gate-moved")).toHaveLength(2);
    expect([gains(trip), gains(jumpAt(paced("GGGG"), 72))]).toEqual([["beat"], []]);
  });

  test("the ground won by pace and lost to a hit adds up to the runner's place", () => {
    const { run } = paced("oooooooooo......xxx")
      .edit((state) => Object.assign(state.run, { pace: 4000 }))
      .ticks(900)
      .ticks(90, "hold")
      .ticks(30, "release");
    const { won, hits: toHits, slides } = run.tally.ground;
    expect([won, toHits, slides].every((parts) => parts > 0)).toBe(true);
    expect(run.tick * 32 + won - toHits - slides).toBe(run.body.x);
  });

  test("ten tokens in a row are a streak", () => {
    expect([gains(paced("oooooooooo")), gains(paced(".....o..... . . ooooo.ooooo"))]).toEqual([
      ["streak"],
      [],
    ]);
  });

  test("a fork's high way is quicker, and the mileage below is not held against it", () => {
    const [high, low] = [jumpAt(paced(FORK), 74), paced(FORK)].map((trip) => trip.ticks(9999).state.result);
    expect(high.ticks).toBeLessThan(low.ticks);
    expect(high.miles).toBeLessThan(low.miles);
    expect([high.facts.mileage, low.facts.mileage]).toEqual([100, 100]);
  });

  test("fades, more slowly with a flask, and a hit spends all that sneakers do not keep", () => {
    const left = (strip, traveller = {}) =>
      to(
        paced(strip, traveller).edit(({ run }) => Object.assign(run, { pace: 4000 })),
        100,
      ).run.pace;
    expect(left("...")).toBeLessThan(3400);
    expect(left("...", { bag: ["flask"] })).toBeGreaterThan(3400);
    expect(left("xxx")).toBe(0);
    expect(left("xxx", { sneakers: "best-sneakers" })).toBeGreaterThan(2500);
  });
});

test("a magnet draws in mileage that is out of reach", () => {
  expect([{}, { bag: ["magnet"] }].map((kit) => to(on("o . . .", {}, kit), 100).run.tally.tokens)).toEqual([
    0, 1,
  ]);
});

describe("a finale", () => {
  const ending = (kind, pace) => {
    const finale = { kind, boost: 0, text: { en: "Go" }, patterns: Array(12).fill("only") };
    const trip = on("o".padEnd(40, "."), { stage: { pace: 6, finale }, rest: 0 });
    trip.blindly(() => trip.events.at(-1).type === "finale");
    return trip.edit(({ run }) => Object.assign(run, { pace })).ticks(9999);
  };
  const caught = (trip) => trip.events.filter(({ type }) => type === "caught").length;

  test("on a ride, pace does not fade", () => {
    expect(ending("ride", 3000).run.pace).toBeGreaterThanOrEqual(3000);
  });

  test("Incheon's belt gives pace to a runner who came with none", () => {
    const trip = new Trip().start("incheon").edit(({ run }) => Object.assign(run, { mercy: 9999 }));
    while (!trip.events.some(({ type }) => type === "finale")) trip.ticks(60);
    expect(trip.view.lane.pace).toBeGreaterThanOrEqual(3);
  });

  test("a pursuer takes mileage from a runner with no pace, and never reaches a quick one", () => {
    const [slow, quick] = [ending("chase", 0), ending("chase", 6000)];
    expect([caught(slow) > 0, caught(quick)]).toEqual([true, 0]);
    expect(quick.run.tally.tokens - slow.run.tally.tokens).toBe(10 * caught(slow));
  });
});
