// No option and no recipe may be one that nobody has a reason to pick.
import { describe, expect, test } from "vitest";
import { BURDENS } from "../../src/engine/shop/vocabulary.js";
import { content } from "../support/content.js";

const UNWANTED = ["fatigue", "cullOld", "cullDangerous", "unflag"];

/** Each thing that an effect changes, with more always better. A flag, recipe or errand counts as a gain. */
function* gains(effects = []) {
  for (const [term, value] of effects.flatMap(Object.entries)) {
    const sign = UNWANTED.includes(term) ? -1 : 1;
    if (term === "rival") for (const [what, by] of gains(value)) yield [`rival ${what}`, -by];
    else if (term === "modifier") {
      for (const { what, by, days } of value)
        yield [what === "income" ? "cash" : `${what} for days`, (BURDENS.includes(what) ? -by : by) * days];
    } else if (term === "staff") yield [term, value === "join" ? 1 : -1];
    else if (term === "manager")
      yield* [
        [JSON.stringify(value), 1],
        ["cash", -value.wage],
      ];
    else if (typeof value === "number") yield [term, sign * value];
    else if (["exp", "stat", "research", "add"].includes(term)) {
      for (const [which, by] of Object.entries(value)) yield [`${term} ${which}`, by];
    } else for (const item of [value].flat()) yield [`${term} ${JSON.stringify(item)}`, sign];
  }
}

function outcome(...results) {
  const total = new Map();
  for (const { effects, next = [], then } of results) {
    if (then) total.set(`then ${JSON.stringify(then)}`, 1);
    for (const [what, by] of [...gains(effects), ...next.map(({ event }) => [`next ${event}`, 1])])
      total.set(what, (total.get(what) ?? 0) + by);
  }
  return total;
}

const outcomes = (choice) =>
  choice.check
    ? [choice.success, choice.failure].map((went) => outcome(choice, went ?? {}))
    : [outcome(choice)];

const noWorse = (a, b) =>
  [...a.keys(), ...b.keys()].every((what) => (a.get(what) ?? 0) >= (b.get(what) ?? 0));

/** Conditions are left out, so even an option that an earlier choice opened must give something up. */
function beats(a, b) {
  const [mine, theirs] = [outcomes(a), outcomes(b)];
  const sameRoll = a.check && b.check && a.check.stat === b.check.stat && a.check.chance >= b.check.chance;
  return mine.every((x, i) => theirs.every((y, j) => (sameRoll && i !== j) || noWorse(x, y)));
}

const beaten = (items, better, name) =>
  items.flatMap((a) => items.filter((b) => a !== b && better(a, b)).map((b) => `${name(a)} > ${name(b)}`));

describe("an option beats another", () => {
  const plain = (effects) => ({ effects: [effects] });
  const rolled = (stat, success, failure) => ({
    check: { stat, chance: 50 },
    success: plain(success),
    failure: plain(failure),
  });
  const timed = (what, by, days) => plain({ modifier: [{ what, by, days }] });

  test.each([
    [plain({ cash: 2 }), plain({ cash: 1 }), true],
    [plain({ cash: 1 }), plain({ cash: 1 }), true],
    [plain({ cash: 2, hours: -1 }), plain({ cash: 1 }), false],
    [plain({ fatigue: 5 }), plain({ fatigue: 9 }), true],
    [plain({ exp: { cook: 9 } }), plain({ exp: { tech: 1 } }), false],
    [plain({ rival: [{ cash: -9 }] }), plain({ rival: [{ cash: 9 }] }), true],
    [timed("rent", -1, 9), timed("rent", 1, 9), true],
    [timed("income", 5, 2), plain({ cash: 9 }), true],
    [plain({ cash: 9 }), { next: [{ event: "more", after: 1 }] }, false],
    [rolled("cook", { cash: 9 }, { cash: 2 }), plain({ cash: 1 }), true],
    [rolled("cook", { cash: 9 }, { cash: 0 }), plain({ cash: 1 }), false],
    [rolled("cook", { cash: 9 }, { cash: 1 }), rolled("cook", { cash: 8 }, { cash: 0 }), true],
    [rolled("cook", { cash: 9 }, { cash: 1 }), rolled("tech", { cash: 8 }, { cash: 0 }), false],
  ])("%j over %j: %s", (a, b, expected) => {
    expect(beats(a, b)).toBe(expected);
  });
});

test("no built-in option is at least as good as another in every effect and cost", () => {
  const found = content.events.flatMap(({ id, choices = [] }) =>
    beaten(choices, beats, (choice) => `${id} ${choices.indexOf(choice) + 1}`),
  );
  expect(found).toEqual([]);
});

test("every event with choices has at least two, and one that needs nothing", () => {
  const stuck = content.events.filter(
    ({ choices }) => choices && (choices.length < 2 || choices.every(({ when }) => when)),
  );
  expect(stuck.map(({ id }) => id)).toEqual([]);
});

test("no recipe earns as much, as quickly and as easily as another of its category", () => {
  const better = (a, b) =>
    a.category === b.category &&
    a.price - a.extras >= b.price - b.extras &&
    a.time <= b.time &&
    a.difficulty <= b.difficulty;
  expect(beaten(content.recipes, better, ({ id }) => id)).toEqual([]);
});
