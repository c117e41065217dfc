// Quitting and resuming during each outing, through the built command and a real save.
import { expect, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { content } from "../support/content.js";

const PACK = `
events:
  - id: all-at-once
    kind: opportunity
    story: true
    once: true
    weight: 100000
    title: { ko: 한꺼번에, en: All at once }
    text: { ko: 다 열린다., en: Everything opens. }
    effects: [{ open: lab }, { open: travel }, { open: night }]
`;

/** Goes out on day 2 and takes these actions. Returns the last view, and the first of the next sitting. */
function interrupted(system, actions) {
  const folder = scratch({ "pack/open.yaml": PACK });
  const args = ["headless", "campaign", "--slot", "out", "--seed", "out", "--saves", `${folder}/saves`];
  const input = [
    { type: "pickCharacter", character: "chef" },
    { type: "endDay" },
    { type: "goOut", to: system },
    ...actions.map((action) => ({ system, ...action })),
  ];
  const { lines } = run([...args, "--content", `${folder}/pack`], { input });
  expect(lines.filter(({ error }) => error)).toEqual([]);
  const [reopened, next] = run(args, { input: [{ type: "comeHome" }] }).lines;
  return { views: lines.map(({ view }) => view), reopened: reopened.view, next };
}

test("the Lab opens on the very pour at which it was left", () => {
  const begin = { type: "begin", deck: content.decks[0].id, stake: content.stakes[0].id };
  const { views, reopened } = interrupted("lab", [begin, { type: "pour", vial: 0, x: 24, angle: 0 }]);
  expect(reopened.away.to).toBe("lab");
  expect(reopened).toEqual(views.at(-1));
  expect(reopened).not.toEqual(views.at(-2));
});

test("a run for a plane opens where it was last paused, on the same day", () => {
  const ran = { type: "run", ticks: 60 };
  const { views, reopened } = interrupted("travel", [{ type: "continue" }, ran, { type: "pause" }, ran]);
  expect(reopened).toEqual(views.at(-2));
  expect(reopened).not.toEqual(views.at(-1));
  expect([reopened.day, reopened.away.view.phase]).toEqual([2, "running"]);
});

test("closing the game inside a stage of the mountain is a death, and the morning follows", () => {
  const climb = [
    { type: "enter", stage: "shrine-pass" },
    { type: "advance", ticks: 30 },
  ];
  const { views, reopened, next } = interrupted("night", climb);
  expect([views.at(-1).away.view.phase, reopened.away.view.phase]).toEqual(["fight", "dead"]);
  expect(next.events.find(({ type }) => type === "cameHome").deeds).toMatchObject([{ what: "nightDied" }]);
  expect(next.view.day).toBe(3);
});

test("closing it in the village costs nothing", () => {
  const { views, reopened } = interrupted("night", []);
  expect([reopened, reopened.away.view.phase]).toEqual([views.at(-1), "village"]);
});
