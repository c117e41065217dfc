import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { travelGame as game } from "../../../src/engine/travel/game.js";
import { medalFor } from "../../../src/engine/travel/progress.js";
import { content } from "../../support/content.js";
import { roadOf, Trip } from "../../support/travel/trips.js";

const trial = (stage, options = {}) => new Trip(options).send({ type: "trial", stage }, "continue");
const buy = (good) => ({ type: "buy", good });
const typed = (trip, wanted) => trip.events.filter(({ type }) => type === wanted);

describe("a time trial", () => {
  test("is the same course on every seed, and opens with the city's clear", () => {
    expect(trial("tokyo", { seed: "other" }).run.course).toEqual(trial("tokyo").run.course);
    expect(() => trial("tokyo", { unlocks: game.freshProgress(content) })).toThrow("travel-not-cleared");
  });

  test("gives a medal by the clock", () => {
    const { gold, bronze } = content.travelTrials[0].medals;
    const ticks = [gold * 60, gold * 60 + 1, bronze * 60, bronze * 60 + 1];
    expect(ticks.map((time) => medalFor(content, "incheon", time))).toEqual([
      "gold",
      "silver",
      "bronze",
      undefined,
    ]);
  });

  test("keeps the quickest run apart from the scores, for every later trip, with splits against it", () => {
    const trip = trial("incheon").perfectly();
    const best = trip.progress.trials.incheon;
    expect([typed(trip, "medal"), trip.progress.records.incheon.score]).toEqual([
      [{ type: "medal", stage: "incheon", medal: "gold" }],
      1,
    ]);
    const later = trial("incheon", { unlocks: trip.progress, seed: "other" });
    const { splits, record } = later.blindly((run) => run.lives < 3).perfectly().state.result;
    expect([record, later.progress.trials.incheon, splits.length]).toEqual([false, best, 4]);
    expect(splits.at(-1).ghost).toBe(best.ticks);
    expect(splits.every(({ tick, ghost }) => tick > ghost)).toBe(true);
  });
});

describe("a day trip", () => {
  const packing = () => new Trip().send({ type: "visit", stage: "osaka" }, "pack");

  test("is packed on an allowance, which leaves the wallet alone and takes returns", () => {
    const trip = packing().send(buy("best-invincibility"), buy("flask"));
    expect(() => trip.send(buy("shield"))).toThrow("travel-too-dear");
    trip.send({ type: "discard", good: "flask" }, buy("shield"), "continue", "continue");
    expect([trip.run.bag, trip.state.traveller.miles]).toEqual([["best-invincibility", "shield"], 0]);
  });

  test("can meet Osaka's challenge, and has its bag again on a retry", () => {
    const trip = packing().send(buy("invincibility"), buy("flask"), "continue", "continue").perfectly();
    expect(trip.state.result.souvenirs).toHaveLength(2);
    expect(trip.send("retry").run.bag).toEqual(["invincibility", "flask"]);
  });
});

test("a city run again from the map pays only what it has not paid", () => {
  const trip = new Trip({ content: roadOf("o", { stage: { metres: 216 } }) });
  const lap = () =>
    trip
      .send({ type: "depart", country: "korea" }, "continue")
      .ticks(9999)
      .send("continue", "continue", "map");
  expect([lap().state.traveller.miles, lap().state.traveller.miles]).toEqual([320, 320]);
});

describe("the world tour", () => {
  const tour = (seed, options = {}) => new Trip(options).send({ type: "world-tour", seed }, "continue");

  test("opens with Japan, and is laid by its own seed", () => {
    expect(() => tour("a", { unlocks: game.freshProgress(content) })).toThrow("travel-locked");
    expect(tour("day", { seed: "other" }).run.course).toEqual(tour("day").run.course);
    expect(tour("next day").run.course).not.toEqual(tour("day").run.course);
  });

  test("runs on from city to city with its pace and its spare time", () => {
    const trip = tour("day").perfectly(({ stage }) => stage === "osaka");
    expect(typed(trip, "leg").map(({ stage }) => stage)).toEqual(["fukuoka", "osaka"]);
    expect(trip.run.pace).toBeGreaterThan(0);
    expect(trip.run.limit - trip.run.clean).toBeGreaterThan(5 * 60);
  });

  test("goes round again, ends on the clock even with no fault, and keeps the distance", () => {
    const trip = tour("day", { content: roadOf("o") }).ticks(36000);
    expect([trip.state.result.ending, trip.state.world.leg > 10]).toEqual(["late", true]);
    const metres = trip.state.world.leg * 150 + trip.state.result.metres;
    expect(trip.progress.worldTours).toEqual([{ seed: "day", metres, slower: false }]);
  });
});

test("a run saved before there was pace goes on to its end, and its records stand", () => {
  const saved = JSON.parse(readFileSync("test/engine/travel/before-pace.json", "utf8"));
  const trip = Object.assign(new Trip(), { state: game.restore(content, saved) });
  expect(trip.state).toMatchObject({
    phase: "running",
    scores: saved.scores,
    ghosts: saved.ghosts,
    run: { body: saved.run.body },
  });
  expect(trip.perfectly().state.phase).toBe("cleared");
});
