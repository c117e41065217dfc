import { describe, expect, test } from "vitest";
import { entry } from "../../../src/engine/entries.js";
import { openStream, pick, randomInt } from "../../../src/engine/random.js";
import { PATTERN_TYPES } from "../../../src/engine/travel/content.js";
import { layCourse, surveyOf } from "../../../src/engine/travel/course.js";
import { isDealt, isOwn, stagesWith, timetable } from "../../../src/engine/travel/itinerary.js";
import { flawIn, speedsOf, windowFor } from "../../../src/engine/travel/proof.js";
import { SCHEMES, Solver, widestWindow } from "../../../src/engine/travel/solver.js";
import { layoutOf } from "../../../src/engine/travel/strip.js";
import { content } from "../../support/content.js";
import { roadOf, STAGES, Trip } from "../../support/travel/trips.js";

const rules = content.travelRules;
const drawn = (strip, type = "jump") => ({ id: "drawn", type, strip: strip.trim().split(/\s+/) });
const flaw = (strip, speed = 32, type = "jump") => flawIn(rules, drawn(strip, type), [speed]);

describe("the solver", () => {
  test("rejects a pit longer than a jump", () => {
    expect(flaw("_".repeat(17))).toMatchObject({ thing: { kind: "pit" }, window: 0, speed: 32 });
  });

  test("rejects something hanging where a jump must land, and names it", () => {
    const found = flaw(`
      .....TTTT
      xxx......`);
    expect(found).toMatchObject({ thing: { kind: "hanging", row: 0, column: 5 }, window: 0 });
  });

  test("rejects mileage that can only be taken by being hit", () => {
    expect(flaw(".o. ... xxx")).toBeUndefined();
    expect(flaw(".o. xxx")).toMatchObject({ thing: { kind: "mile" }, needed: 5 });
    expect(flaw(".o.. .... TTTT ....")).toMatchObject({ thing: { kind: "mile" } });
  });

  // A jump is above 7 pixels for 30 × √(1 − 7/13) = 20.4 of its length. Two tall obstacles and the
  // runner's width take 14 of that, which leaves 6.4 pixels: 12 ticks at 16 km/h, and 6 at 32.
  test("holds a pattern to 9 ticks, or 5 if it is for experts", () => {
    expect(flaw("HHHHHH", 16)).toBeUndefined();
    expect(flaw("HHHHHH", 32)).toMatchObject({ needed: 9, window: 6 });
    expect(flaw("HHHHHH", 32, "expert")).toBeUndefined();
    expect(flaw("HHHHHH", 48, "expert")).toMatchObject({ needed: 5 });
  });

  // Each has a window of 17 pixels. 18 pixels apart, the second jump must begin 12 pixels later in its
  // window than the first did, so a first jump that is more than 5 late leaves no second.
  test("counts a window only if the next input has one wherever this one falls", () => {
    expect(flaw("xxx......xxx")).toMatchObject({ thing: { column: 9 } });
    expect(flaw("xxx............xxx")).toBeUndefined();
  });

  test("a key's slide must be renewed in a long tunnel, and a button's need not", () => {
    const { things, length } = layoutOf(rules, drawn("TTTTTTTTTTTT ............"));
    const inputs = (scheme) =>
      new Solver(rules, { things, length, speed: 16, scheme, aim: "unhurt", window: 9 })
        .route()
        .cues.map(({ press }) => press);
    expect(inputs("mouse")).toEqual(["hold", "release"]);
    expect(inputs("keyboard").length).toBeGreaterThan(1);
  });

  test.each(["xxx", "HHH", "xxxxxx", "________"])("its window for %s is one that real play has", (strip) => {
    for (const speed of [24, 31, 37]) {
      const road = roadOf(strip, { speed, rest: 500 });
      const start = new Trip({ content: road }).start("fukuoka").state;
      let real = 0;
      for (let wait = 30; wait < 130; wait++) {
        const trip = Object.assign(new Trip({ content: road }), { state: start });
        if (trip.ticks(wait).ticks(130, "jump").run.lives === 3) real++;
      }
      const { things, length } = layoutOf(rules, road.patterns[0]);
      const proved = widestWindow(rules, {
        things,
        length,
        speed,
        scheme: "mouse",
        aim: "unhurt",
        window: 30,
      });
      expect(real - proved).toBeGreaterThanOrEqual(0);
      expect(real - proved).toBeLessThanOrEqual(2);
    }
  });

  test("proves from a stage's top speed with full pace down to the slowest after a hit", () => {
    const speeds = speedsOf(content, { ...drawn("xxx"), until: "fukuoka" });
    expect([speeds[0], speeds.at(-1), speeds.length]).toEqual([32, 16, 17]);
  });

  test("rejects a tailwind that no way reaches, and a deck that ends over a pit", () => {
    expect(flaw("+ . . . . o")).toMatchObject({ thing: { kind: "tailwind" } });
    expect(flaw(`${"=".repeat(20)} ${"_".repeat(45)}`)).toMatchObject({ thing: { kind: "pit" }, window: 0 });
    expect(flaw(`${"=".repeat(40)} ${"_".repeat(45)}`)).toBeUndefined();
  });

  test("joins hold when solved whole, as the proof of each pattern says they must", () => {
    const stream = openStream("joins", "test");
    for (let join = 0; join < 100; join++) {
      const stage = pick(stream, content.travelStages);
      const pool = content.patterns.filter((pattern) => isDealt(content, pattern, stage.id));
      const pair = [pick(stream, pool), pick(stream, pool)];
      const [first, second] = pair.map((pattern) => layoutOf(rules, pattern).length);
      const { things } = surveyOf(content, [
        { pattern: pair[0].id, at: 0 },
        { pattern: pair[1].id, at: first },
      ]);
      const window = Math.min(...pair.map((pattern) => windowFor(rules, pattern)));
      const fastest = Math.min(stage.speed.max + stage.pace, ...pair.map((one) => one.fastest ?? 99));
      const speed = randomInt(stream, rules.slowest, fastest);
      const puzzle = {
        things,
        length: first + second,
        speed,
        scheme: pick(stream, SCHEMES),
        aim: "unhurt",
        window,
      };
      expect(new Solver(rules, puzzle).solvable(), `${pair[0].id} ${pair[1].id} ${speed}`).toBe(true);
    }
  });
});

describe("the generator", () => {
  const courses = content.travelStages.flatMap((stage) =>
    Array.from({ length: 30 }, (_, seed) => ({
      stage: stage.id,
      course: layCourse(content, stage, `seed ${seed}`),
    })),
  );

  test("deals only what was proved for the stage, and never overlaps margins", () => {
    for (const { stage, course } of courses) {
      let end = 0;
      for (const { pattern: id, at } of course) {
        const pattern = entry(content.patterns, id);
        expect(stagesWith(content, pattern).some((one) => one.id === stage) && at >= end).toBe(true);
        end = at + layoutOf(rules, pattern).length;
      }
      const goal = entry(content.travelStages, stage).metres * 6.75;
      expect(goal - end).toBeGreaterThan(0);
      expect(goal - end).toBeLessThan(150);
    }
  });

  test("places each stage's items on purpose", () => {
    for (const { stage, course } of courses)
      expect(course.filter(({ good }) => good)).toHaveLength(
        entry(content.travelStages, stage).itemsAt.length,
      );
  });

  test("uses all of at least 140 patterns, 8 or more of them each city's own", () => {
    const used = new Set(courses.flatMap(({ course }) => course.map(({ pattern }) => pattern)));
    expect(used.size).toBe(content.patterns.length);
    expect(used.size).toBeGreaterThanOrEqual(140);
    for (const stage of STAGES)
      expect(content.patterns.filter((pattern) => isOwn(pattern, stage)).length).toBeGreaterThanOrEqual(8);
    expect(new Set(content.patterns.map(({ type }) => type))).toEqual(new Set(PATTERN_TYPES));
  });

  test("each city abroad teaches its mechanic safely first, and each country ends on a finale", () => {
    for (const { stage, course } of courses) {
      const { lessons } = entry(content.travelStages, stage);
      expect(lessons[course[0].lesson].safe).toBe(true);
      const isLast = content.countries.some(({ stages }) => stages.at(-1) === stage);
      expect(course.at(-1).finale ?? false).toBe(isLast);
    }
  });

  test("the tutorial teaches its four lessons first, in order", () => {
    const types = courses[0].course.slice(0, 10).map(({ pattern }) => entry(content.patterns, pattern).type);
    expect([...new Set(types)]).toEqual(["jump", "slide", "jumpSlide", "slideJump"]);
  });

  test("stages last 45 to 90 seconds, with slack falling from 25% to almost none", () => {
    const times = content.travelStages.map(timetable);
    for (const { clean, limit } of times) expect(clean >= 45 * 60 && limit <= 90 * 60).toBe(true);
    const slack = times.map(({ clean, limit }) => Math.round((limit / clean - 1) * 100));
    expect([slack[0], slack.at(-1)]).toEqual([25, 1]);
    expect(slack).toEqual(slack.toSorted((a, b) => b - a));
  });
});
