import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../../src/content/built-in.js";
import { loadOnTop } from "../../../src/content/load.js";
import { layCourse } from "../../../src/engine/travel/course.js";
import { run, scratch } from "../../support/command.js";
import { content } from "../../support/content.js";
import { roadOf, Trip } from "../../support/travel/trips.js";

const START = [{ type: "depart", country: "korea" }, { type: "continue" }];

test("validate names an impossible pattern's line, obstacle and speed", () => {
  const pack = scratch({
    "trap.yaml": `patterns:
  - id: trap
    type: jumpSlide
    until: fukuoka
    strip:
      - .....TTTT
      - xxx......
`,
  });
  const { status, stderr } = run(["validate", join(pack, "trap.yaml")]);
  expect(status).toBe(1);
  expect(stderr).toContain(
    "trap.yaml:6:9: error: the hanging obstacle at character 6 cannot be passed at 26 km/h",
  );
  expect(stderr.match(/error:/g)).toHaveLength(1);
});

test("a pack's unfair pattern is left off the road, with a warning, and its fair one is dealt", () => {
  const pack = scratch({
    "mine.yaml": `patterns:
  - { id: trap, type: jump, strip: ["____________________"] }
  - { id: kerb, type: jump, strip: [xxx] }
`,
  });
  const { patterns } = loadOnTop(content, BUILT_IN, [pack]).content;
  const laid = layCourse(
    { ...content, patterns: patterns.slice(-2) },
    { ...content.travelStages[1], lessons: [] },
    "a",
  );
  expect(new Set(laid.map(({ pattern }) => pattern))).toEqual(new Set(["kerb"]));
  const { status, stderr } = run(["headless", "travel", "--content", pack], { input: START });
  expect([status, stderr.match(/mine.yaml:\d is unfair/g)]).toEqual([0, ["mine.yaml:2 is unfair"]]);
});

test("a pack's pattern that pace would make unfair holds the runner to its proved speed", () => {
  const pack = scratch({ "mine.yaml": "patterns: [{ id: wall, type: expert, strip: [HHHHHH] }]" });
  const { content: loaded, problems } = loadOnTop(content, BUILT_IN, [pack]);
  const { fastest } = loaded.patterns.at(-1);
  expect([fastest, problems.map(({ severity, code }) => [severity, code])]).toEqual([
    34,
    [["warning", "travel-slowed"]],
  ]);
  const road = roadOf("o".padEnd(60, "."), { stage: { pace: 8 }, pattern: { fastest } });
  const trip = new Trip({ content: road })
    .start("fukuoka")
    .edit(({ run }) => Object.assign(run, { pace: 8000 }));
  expect([trip.ticks(10).run.body.speed, trip.ticks(60).run.body.speed]).toEqual([39, 34]);
});

test("validate names each slip in a strip and a stage", () => {
  const pack = scratch({
    "slips.yaml": `patterns:
  - id: slips
    type: jump
    from: tokyo
    until: osaka
    strip:
      - xxx..Q
      - xx....
travelRules:
  pickups: { fine-bag: 1 }
`,
  });
  const { stderr } = run(["validate", join(pack, "slips.yaml")]);
  expect(stderr.match(/:\d+:\d+: error: .*/g)).toEqual([
    ":5:12: error: `until` comes before `from`, so no stage deals this pattern",
    ":7:9: error: character 1: `x` belongs on row 1 from the bottom, or as far above a deck",
    ":7:9: error: `Q` at character 6 is not a mark; a strip is drawn with . x H T _ o i + = u G g E b ^ M S r A C v",
    ":8:9: error: character 1: each `x` obstacle is drawn 3 characters wide",
    ":10:24: error: only these kinds can be found on the road: lunchbox, shield, invincibility",
  ]);
});

test("headless plays to an ending, refuses bad ticks, and its recording replays", () => {
  const record = join(scratch(), "run.jsonl");
  const input = [
    ...START,
    { type: "run", ticks: -1 },
    { type: "run", ticks: 10, press: "jump" },
    { type: "run", ticks: 9000 },
  ];
  const { lines } = run(["headless", "travel", "--seed", "a", "--record", record], { input });
  expect(lines[3].error.code).toBe("travel-bad-ticks");
  expect(lines[4].view.lane).toMatchObject({ pose: "jumping", tick: 10 });
  expect(lines[5]).toMatchObject({ over: true, view: { phase: "failed" } });
  expect(run(["replay", record, "--json"]).lines[0]).toMatchObject({ hash: lines[5].hash, steps: 4 });
});

test("a slot goes on from where the run was paused", () => {
  const args = ["headless", "travel", "--slot", "trip", "--saves", scratch()];
  const before = run(args, { input: [...START, { type: "run", ticks: 50 }, { type: "pause" }] }).lines.at(-1);
  expect(run(args).lines[0]).toMatchObject({ hash: before.hash, view: { lane: { tick: 50 } } });
});
