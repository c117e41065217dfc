// Bait, bonds, errands and the larder, on the built-in content and through the package's public entry.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  addSupply,
  beginTrip,
  endTrip,
  entry,
  formOf,
  grantRecruit,
  hearBattle,
  heartsOf,
  newRoster,
  oddsOf,
  passHours,
  perksOf,
  portraitOf,
  recordBattle,
  reduceRoster,
  restoreRoster,
  shareMoment,
} from "../../../src/engine/index.js";
import { content } from "../../support/content.js";

const BINDER = { skills: ["slave_master"] };
const SURE = { ...BINDER, bonus: 100 };
const KINDS = content.recruitable;

const home = (...ids) =>
  ids.reduce((roster, id) => grantRecruit(content, roster, id).state, newRoster("test"));
const one = (roster, id) => roster.recruits.find((it) => it.id === id);
const act = (roster, type, recruit, fields) => reduceRoster(content, roster, { type, recruit, ...fields });
const inParty = (roster, id) => act(roster, "add-to-party", id).state;
const later = (roster, hours, rules = content) => passHours(rules, roster, hours).state;
const win = (roster, ids, { how = [], captor = BINDER, mods = [] } = {}) => {
  const fallen = ids.map((character) => ({ type: "character-defeated", character, how }));
  return hearBattle(content, roster, [...fallen, { type: "victory" }], captor, mods);
};
const capture = (...args) => win(...args).state.captures[0];
const bind = (roster, character, fields) =>
  hearBattle(content, roster, [{ type: "character-bound", character, grip: 100, ...fields }], BINDER).state;
const bonded = (roster, id, shifts, mods = []) =>
  Array.from({ length: shifts }).reduce(
    (it) => shareMoment(content, it, [id], { type: "shift" }, mods).state,
    roster,
  );

test("there are thirty kinds, each with three talks, and at least ten second forms", () => {
  expect(KINDS).toHaveLength(30);
  expect(content.recruitStories.map(({ id, talks }) => [id, talks.length]).sort()).toEqual(
    KINDS.map(({ id }) => [id, 3]).sort(),
  );
  expect(content.recruitForms.length).toBeGreaterThanOrEqual(10);
});

test("no two kinds have the same role, kindred and home, so that each is the best somewhere", () => {
  expect(new Set(KINDS.map(({ role, kindred, home }) => [role, kindred, home].join())).size).toBe(
    KINDS.length,
  );
});

test("a roster saved by version 0.1 opens with every recruit, level and wound", () => {
  const saved = JSON.parse(readFileSync("test/engine/recruits/released-roster.json", "utf8"));
  const roster = restoreRoster(content, saved);
  expect(roster).toMatchObject(saved);
  expect([roster.recruits.length, new Set(roster.recruits.map(({ hp }) => hp)).size]).toEqual([13, 13]);
  expect(one(win(roster, []).state, "reaper").bond).toBe(2);
});

describe("capture", () => {
  test.each(KINDS)("bait and its condition each triple the chance of $id", (character) => {
    const chance = (grip, bait, met) =>
      oddsOf({ content, roster: { bait, misses: {} }, character, captor: BINDER, met, grip }).chance;
    for (const grip of [undefined, 100]) {
      const plain = chance(grip, null, false);
      expect([
        chance(grip, character.dish, false),
        chance(grip, null, true),
        chance(grip, character.dish, true),
      ]).toEqual([3, 3, 9].map((times) => Math.min(100, times * plain)));
    }
    expect(character.hint).toBeDefined();
  });

  test("a wary kind needs the cord, its bait or a bout", () => {
    expect(capture(home(), ["gangsi"])).toMatchObject({ result: "forbidden", condition: "wary" });
    expect(capture({ ...home(), bait: "fried" }, ["gangsi"]).changedBy).toEqual(["bait"]);
    expect(bind(home(), "gangsi", { how: ["aloft"] }).captures[0].changedBy).toEqual([
      "binding",
      "condition",
    ]);
    expect(capture(home(), ["gangsi"], { captor: { ...BINDER, how: ["bout"] } }).roll.chance).toBe(1);
  });

  test("the chance follows the grip", () => {
    expect([0, 50, 100, 999].map((grip) => bind(home(), "gangsi", { grip }).captures[0].roll.chance)).toEqual(
      [1, 13, 25, 25],
    );
  });

  test("only those of the fallen that met the condition are rolled for", () => {
    const heard = [["still"], ["omen"], []].map((how) => ({
      type: "character-defeated",
      character: "jangsanbeom",
      how,
    }));
    expect(hearBattle(content, home(), [...heard, { type: "victory" }], BINDER).state.captures).toMatchObject(
      [{ defeated: 3, rolls: 1 }],
    );
  });

  test("some come only on their own terms, whatever the bait", () => {
    const baited = { ...home(), bait: "mala" };
    expect(capture(baited, ["jangsanbeom"], { captor: SURE }).condition).toBe("terms");
    expect(capture(baited, ["jangsanbeom"], { captor: SURE, how: ["omen"] }).result).toBe("joined");
  });

  test("the moon, a mercy and a kindred are conditions too", () => {
    const isRaised = (roster, id) => bind(roster, id).captures[0].changedBy.includes("condition");
    const spared = hearBattle(
      content,
      home(),
      [{ type: "character-spared", character: "fox-kit" }],
      BINDER,
    ).state;
    expect([isRaised(home(), "maiden"), isRaised(endTrip(home()), "maiden")]).toEqual([false, true]);
    expect([isRaised(home(), "fox-kit"), isRaised(spared, "fox-kit")]).toEqual([false, true]);
    expect([
      isRaised(home("reaper"), "bachelor"),
      isRaised(inParty(home("reaper"), "reaper"), "bachelor"),
    ]).toEqual([false, true]);
  });

  test("each soul that slips the cord raises the next chance, and a long shot does not", () => {
    const after = (roster) => bind(roster, "egg-ghost").captures.at(-1).roll.chance;
    const missed = [win(home(), ["egg-ghost"]).state, bind(home(), "egg-ghost", { grip: 1 })];
    expect(missed.map(after)).toEqual([31, 39]);
  });

  test("bait is kept unless it was offered to a soul", () => {
    const left = (id) => endTrip(bind({ ...beginTrip(home()), bait: "fried" }, id)).bait;
    expect([left("broom"), left("gangsi")]).toEqual(["fried", null]);
  });

  test("a trip holds five, the baited first, and the next trip holds five more", () => {
    const six = ["broom", "imp", "egg-ghost", "shoe-thief", "ghost-fire", "toad"];
    const { state } = win({ ...beginTrip(home()), bait: "soy-garlic" }, six, { captor: SURE });
    expect([state.recruits.length, state.recruits[0].id]).toEqual([5, "toad"]);
    expect(state.captures.at(-1)).toMatchObject({ character: "ghost-fire", condition: "cord" });
    expect(win(beginTrip(endTrip(state)), six, { captor: SURE }).state.recruits).toHaveLength(6);
  });

  test("about one in sixteen has the rare colour, which shows", () => {
    const all = Array.from(
      { length: 500 },
      (_, seed) => grantRecruit(content, newRoster(`${seed}`), "imp").state,
    );
    const rare = all.map(({ recruits }) => recruits[0]).filter((it) => it.rare);
    expect(rare.length / all.length).toBeCloseTo(0.06, 1);
    expect(portraitOf(content, rare[0]).palette).not.toEqual(entry(KINDS, "imp").portrait.palette);
  });

  test("a late catch joins at half the highest level, and is one behind after five victories", () => {
    const veteran = recordBattle(content, home("toad"), [{ id: "toad", hp: 9, exp: 1e6 }]).state;
    let roster = inParty(grantRecruit(content, veteran, "imp").state, "imp");
    expect(one(roster, "imp")).toMatchObject({ level: 10, hp: 10 });
    for (let won = 0; won < 5; won++) roster = win(roster, []).state;
    expect(one(roster, "imp").level).toBe(19);
  });
});

describe("bonds", () => {
  test("a victory counts for the party, and not for the bench", () => {
    const { state } = win(inParty(home("imp", "toad"), "imp"), []);
    expect(state.recruits.map(({ bond }) => bond)).toEqual([2, 0]);
  });

  test("a meal counts if it is the favourite, once a day", () => {
    const fed = (changes) => later({ ...addSupply(home("imp"), "chicken", 9), ...changes }, 24);
    const bonds = [{}, { menu: ["fried"] }, { menu: ["whole-bird"] }, { bait: "whole-bird" }].map(fed);
    expect(bonds.map((it) => one(it, "imp").bond)).toEqual([0, 0, 2, 2]);
    expect(one(act(later(bonds[2], 1), "use-supply", "imp", { supply: "chicken" }).state, "imp").bond).toBe(
      2,
    );
    expect(act(act(home("imp"), "treat", "imp").state, "treat", "imp").code).toBe("recruits-treated");
  });

  test("each heart opens a talk, each answer teaches, and the last brings the second form", () => {
    const talk = (roster, choice) => act(roster, "talk", "imp", { choice });
    expect(talk(bonded(home("imp"), "imp", 11), 0).code).toBe("recruits-nothing-to-say");
    const first = talk(bonded(home("imp"), "imp", 12), 1).state;
    expect([talk(first, 0).ok, perksOf(content, one(first, "imp"), [])]).toEqual([false, { haste: 12 }]);
    const second = talk(bonded(first, "imp", 200), 0).state;
    expect([formOf(content, one(second, "imp")), talk(second, 7).code]).toEqual([undefined, "not-now"]);
    const { state, events } = talk(second, 0);
    expect(events.at(-1)).toEqual({ type: "recruit-transformed", recruit: "imp" });
    expect(perksOf(content, one(state, "imp"), [])).toEqual({ damage: 31, guard: 15, haste: 27 });
  });

  test("the last of a kindred brings all of it closer, and nobody else", () => {
    const [last, ...kin] = KINDS.filter(({ kindred }) => kindred === "water").map(({ id }) => id);
    const before = home("imp", ...kin);
    const { state, events } = grantRecruit(content, before, last);
    expect(before.recruits.map(({ bond }) => bond)).toEqual([0, 0, 0, 0, 0]);
    expect(state.recruits.map(({ bond }) => bond)).toEqual([0, 20, 20, 20, 20, 20]);
    expect(events).toContainEqual(expect.objectContaining({ type: "recruit-notice", code: "reunion" }));
  });

  test("one that was let go remembers, and one that starved does not", () => {
    const close = bonded(home("imp"), "imp", 50);
    const back = (roster) => heartsOf(content, one(grantRecruit(content, roster, "imp").state, "imp"));
    expect([back(act(close, "release", "imp").state), back(later(close, 72))]).toEqual([2, 0]);
  });
});

test("a nickname is kept and can be taken back, and one that could move the cursor is refused or dropped", () => {
  const named = act(home("imp"), "rename", "imp", { name: " 뚝딱이 " }).state;
  expect(one(restoreRoster(content, named), "imp").nickname).toBe("뚝딱이");
  expect(one(act(named, "rename", "imp", { name: "" }).state, "imp")).not.toHaveProperty("nickname");
  for (const name of ["\u001b[2J", "a\nb", "x".repeat(15)]) {
    expect(act(named, "rename", "imp", { name }).code).toBe("recruits-nickname");
    const saved = { ...named, recruits: [{ ...one(named, "imp"), nickname: name }] };
    expect(one(restoreRoster(content, saved), "imp")).not.toHaveProperty("nickname");
  }
});

describe("the larder", () => {
  test("the bench leaves the party's meal alone, though it was hungry first", () => {
    const both = inParty(grantRecruit(content, later(home("toad"), 3), "imp").state, "imp");
    const fed = later(addSupply(both, "chicken", 1), 24);
    expect(fed.recruits.map(({ hp }) => hp)).toEqual([6, 26]);
  });

  test("a large appetite takes a whole portion or nothing", () => {
    const hungry = (count) => later(addSupply(home("mountain-lord"), "chicken", count), 24);
    expect([hungry(6).supplies.chicken, hungry(4).supplies.chicken]).toEqual([1, 4]);
    expect(act(hungry(4), "use-supply", "mountain-lord", { supply: "chicken" }).code).toBe(
      "recruits-portion",
    );
  });
});

describe("errands", () => {
  const odds = (chance) => ({ ...content, errands: content.errands.map((it) => ({ ...it, chance })) });
  const sent = (errand, roster = bonded(home("imp"), "imp", 50)) =>
    act(roster, "errand", "imp", { errand }).state;

  test.each(content.errands)("$id pays what it says, by morning", ({ id, supplies, wisps, exp, favours }) => {
    const { state, events } = passHours(odds(100), sent(id), 6);
    expect(events[0]).toMatchObject({ type: "recruit-returned", success: true, wisps });
    expect([state.supplies, one(state, "imp").level > 1, one(state, "imp").bond]).toEqual([
      supplies,
      exp > 0,
      52,
    ]);
    expect(events.find(({ type }) => type === "capture")?.capture).toEqual(
      favours && expect.objectContaining({ character: favours, changedBy: ["condition"] }),
    );
  });

  test("it is run again each night, and a failure wounds", () => {
    const { state, events } = passHours(odds(-99), addSupply(sent("herbs"), "chicken", 9), 54);
    expect(events.filter(({ type }) => type === "recruit-returned")).toHaveLength(3);
    expect([one(state, "imp").hp, state.supplies.salve]).toEqual([13, undefined]);
  });

  test("one recruit takes each, some need a bond, and the party calls it back", () => {
    const roster = sent("forage", home("imp", "toad"));
    const refusal = (errand) => act(roster, "errand", "toad", { errand }).code;
    expect(["forage", "pig-stall", "nap"].map(refusal)).toEqual([
      "recruits-errand-taken",
      "recruits-hearts",
      "recruits-no-errand",
    ]);
    expect(one(inParty(roster, "imp"), "imp").errand).toBeNull();
  });
});

describe("a mod", () => {
  test("can change a capture's chance, within 0 and 100", () => {
    const chance = (adjust) =>
      capture(home(), ["broom"], { mods: [{ modifiers: [{ id: "luck", adjust }] }] });
    expect(chance((_attempt, now) => now + 5)).toMatchObject({ roll: { chance: 6 }, changedBy: ["luck"] });
    expect([1e9, -5, Number.NaN].map((value) => chance(() => value).roll.chance)).toEqual([100, 0, 1]);
  });

  test("can add to a bond, and hears of each heart", () => {
    const heard = [];
    const mod = { bonds: [{ id: "fond", points: () => 59 }], onBonded: ({ hearts }) => heard.push(hearts) };
    expect([one(bonded(home("imp"), "imp", 1, [mod]), "imp").bond, heard]).toEqual([60, [1, 2]]);
  });
});
