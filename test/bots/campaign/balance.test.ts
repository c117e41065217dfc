import { expect, test } from "vitest";
import { balance, overlapOf } from "../../../src/bots/campaign/balance.js";
import { content, en } from "../../support/content.js";

const idsOf = (holds) => content.events.filter(holds).map(({ id }) => id);
const [a, b, c, d] = idsOf(({ kind, story }) => kind !== "daily" && !story);
const everything = Object.fromEntries(
  [...content.work.map(({ id }) => id), "lab", "travel", "night"].map((id) => [id, 1]),
);

const weeksOf = (index, changes = {}) => ({
  stale: Array(4).fill([9, 13]),
  fromDice: 12,
  withoutDice: 100,
  crowd: content.crowds[index % 5].id,
  trait: content.dishTraits[index % 8].id,
  ...changes,
});

function alarms(bot, won, notes = (_index) => ({}), chosen = {}) {
  const runs = Array.from({ length: 900 }, (_, index) => ({
    seed: String(index),
    won: won(index),
    notes: {
      character: content.characters[index % 3].id,
      result: "survived",
      ending: "still-frying",
      earned: 1,
      leanest: 1,
      lateSpending: 1,
      standing: 1,
      rivals: { bankrupt: 1, replaced: 1, outlets: 1 },
      actions: everything,
      events: [index % 2 ? a : b],
      weeks: weeksOf(index),
      fitOut: {
        profit: 10,
        spent: 7,
        winterBuys: 1,
        offered: content.fittings.map(({ id }) => id),
        bought: content.fittings.filter((_, at) => (at + index) % 4 === 0).map(({ id }) => id),
        fittings: [content.fittings[index % content.fittings.length].id],
        style: content.shopStyles[Math.floor(index / 10) % content.shopStyles.length].id,
      },
      ...notes(index),
    },
  }));
  const found = balance.findings(content, runs, en, { bot, chosen, unlocked: false }).alarms;
  return found.map(({ code, subject }) => (subject ? `${code} ${subject}` : code));
}

test("overlap is the share of a year's events that another has, without daily ones, the story or short years", () => {
  const always = [idsOf(({ kind }) => kind === "daily")[0], idsOf(({ story }) => story)[0]];
  const year = (...events) => ({ result: "won", events: [...always, ...events] });
  expect(overlapOf(content, [year(a, b), year(a, b, c, d), { result: "bankrupt", events: [] }])).toBe(
    (1 + 0.5) / 2,
  );
  expect(overlapOf(content, [year(a)])).toBeUndefined();
});

test("a balanced campaign raises no alarm, and each fault raises its own", () => {
  const usually = (index) => index % 10 > 0;
  expect(alarms("lookahead", usually)).toEqual([]);
  expect(alarms("greedy", usually)).toEqual(["band greedy"]);
  expect(alarms("greedy", usually, undefined, { difficulty: "easy" })).toEqual([]);
  expect(alarms("greedy", (index) => index % 3 > 0 && index % 4 > 0)).toEqual(["character chef"]);
  expect(alarms("lookahead", usually, () => ({ events: [a] }))).toEqual(["overlap"]);
  expect(alarms("lookahead", usually, () => ({ actions: { ...everything, sleep: 0 } }))).toEqual([
    "unused sleep",
  ]);
  expect(alarms("lookahead", usually, () => ({ rivals: { bankrupt: 0, replaced: 0, outlets: 0 } }))).toEqual([
    "rivals",
  ]);
});

test("weeks that ask nothing, and lazy plans that win, raise alarms", () => {
  const withWeeks = (changes) =>
    alarms(
      "lookahead",
      (index) => index % 10 > 0,
      (index) => ({ weeks: weeksOf(index, changes) }),
    );
  expect(
    withWeeks({
      stale: [
        [9, 13],
        [9, 13],
        [9, 13],
        [4, 13],
      ],
    }),
  ).toEqual(["stale winter"]);
  expect(withWeeks({ fromDice: 3 })).toEqual(["dice dice"]);
  expect(withWeeks({ crowd: "hikers", trait: "hot" })).toEqual(["crowd hikers", "trait hot"]);
  expect(alarms("frozen", (index) => index % 5 === 0)).toEqual(["band frozen"]);
  for (const bot of ["every-advert", "night-only"]) {
    expect(alarms(bot, (index) => index % 2 === 0)).toEqual([`band ${bot}`]);
    expect(alarms(bot, (index) => index % 5 === 0)).toEqual([]);
  }
  expect(alarms("casual", () => true, undefined, { difficulty: "easy" })).toEqual(["band casual"]);
});
