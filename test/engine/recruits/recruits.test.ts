// Everything here goes through the package's public entry, with a battle system that is not Night.
import { describe, expect, test } from "vitest";
import {
  callDice,
  hearBattle,
  hoursUnfed,
  newRoster,
  openStream,
  passHours,
  recordBattle,
  reduceRoster,
  restoreRoster,
} from "../../../src/engine/index.js";
import { content as builtIn } from "../../support/content.js";

const BINDER = { skills: ["slave_master"] };
const wrestler = (id, chance) => ({
  id,
  chance,
  hp: 100,
  actions: [
    { action: "trip", level: 1 },
    { action: "throw", level: 2 },
  ],
});
const content = {
  recruitRules: builtIn.recruitRules,
  supplies: builtIn.supplies,
  recruitable: [
    wrestler("ox", 0),
    wrestler("wolf", 50),
    ...["bear", "boar", "deer", "hare"].map((id) => wrestler(id, 100)),
  ],
};

/** Arm wrestling: the stronger wins, and all that it tells anyone is who fell and how it ended. */
function* bout(strength, opponents) {
  for (const [character, theirs] of opponents) {
    if (theirs > strength) return yield { type: "defeat" };
    yield { type: "character-defeated", character };
  }
  yield { type: "victory" };
}

const beat = (roster, ids, captor = BINDER, mods = []) =>
  hearBattle(
    content,
    roster,
    [
      ...bout(
        9,
        ids.map((id) => [id, 1]),
      ),
    ],
    captor,
    mods,
  );
const withBear = (supplies = {}, mods = []) =>
  beat(newRoster("test", supplies), ["bear"], BINDER, mods).state;
const bear = ({ recruits }) => recruits.find(({ id }) => id === "bear");
const wounded = (roster, hp) => recordBattle(content, roster, [{ id: "bear", hp, exp: 0 }]).state;
const act = (roster, type, fields) => reduceRoster(content, roster, { type, recruit: "bear", ...fields });

describe("capture", () => {
  test("step 1: the character must have a chance above 0, which no bonus gives it", () => {
    const { state } = beat(newRoster("test"), ["ox", "stranger"], { ...BINDER, bonus: 100 });
    expect(state.captures.map(({ result }) => result)).toEqual(["untameable", "untameable"]);
    expect(state.recruits).toEqual([]);
  });

  test("step 2: there is only one of each type", () => {
    expect(beat(newRoster("test"), ["bear", "bear"]).state.recruits).toHaveLength(1);
    expect(beat(withBear(), ["bear"]).state).toMatchObject({
      captures: [{ result: "have-one" }],
      recruits: { length: 1 },
    });
  });

  test("step 3: every condition must allow it, and the skill is one", () => {
    const { state } = beat(newRoster("test"), ["bear"], { skills: [] });
    expect(state).toMatchObject({ captures: [{ result: "forbidden", condition: "skill" }], recruits: [] });
    expect(state.dice).toEqual(newRoster("test").dice);
  });

  test("step 4: the D100 must not be over the chance", () => {
    const rolls = new Set();
    for (let seed = 0; seed < 600; seed++) {
      const roll = callDice(openStream(`${seed}`, "capture"));
      rolls.add(roll);
      expect(beat(newRoster(`${seed}`), ["wolf"]).state.recruits.length, `a roll of ${roll}`).toBe(
        roll <= 50 ? 1 : 0,
      );
    }
    expect([rolls.has(50), rolls.has(51)]).toEqual([true, true]);
  });

  test("each of the fallen has its own roll", () => {
    const joins = Array.from(
      { length: 400 },
      (_, seed) => beat(newRoster(`${seed}`), ["wolf", "wolf"]).state.recruits.length,
    );
    expect(joins.filter(Boolean).length / 400).toBeCloseTo(0.75, 1);
  });

  test("it joins with 10 HP, outside the party", () => {
    const { state, events } = beat(newRoster("test"), ["bear"]);
    expect(bear(state)).toMatchObject({ hp: 10, inParty: false, actions: ["trip"] });
    expect(events).toContainEqual({ type: "recruit-joined", recruit: "bear" });
  });

  test("nobody is captured from a lost battle, then or later", () => {
    const lost = hearBattle(
      content,
      newRoster("test"),
      [
        ...bout(5, [
          ["bear", 1],
          ["ox", 9],
        ]),
      ],
      BINDER,
    ).state;
    expect(beat(lost, []).state.recruits).toEqual([]);
  });
});

describe("the party", () => {
  test("holds three", () => {
    let roster = beat(newRoster("test"), ["bear", "boar", "deer", "hare"]).state;
    for (const recruit of ["boar", "deer", "hare"]) roster = act(roster, "add-to-party", { recruit }).state;
    expect(act(roster, "add-to-party").code).toBe("recruits-party-full");
    expect(act(act(roster, "remove-from-party", { recruit: "hare" }).state, "add-to-party").ok).toBe(true);
  });

  test("wounds, EXP and actions last through leaving it and through a save", () => {
    const fought = recordBattle(content, act(withBear(), "add-to-party").state, [
      { id: "bear", hp: 4, exp: 450 },
    ]).state;
    const saved = JSON.parse(JSON.stringify(act(fought, "remove-from-party").state));
    const back = act(restoreRoster(content, saved), "add-to-party").state;
    expect(bear(back)).toMatchObject({ hp: 4, level: 2, exp: 50, actions: ["trip", "throw"], inParty: true });
  });

  test("one at 0 HP gets up for a meal, and for nothing else", () => {
    const down = wounded(withBear({ chicken: 1, salve: 1 }), 0);
    expect(act(down, "use-supply", { supply: "salve" }).code).toBe("recruits-needs-meal");
    expect(bear(passHours(content, { ...down, autoFeed: false }, 30).state).hp).toBe(0);
    expect(bear(act(down, "use-supply", { supply: "chicken" }).state).hp).toBe(50);
  });

  test("a supply is used up, and is not wasted on one who has no need of it", () => {
    const healed = act(withBear({ salve: 2, ginseng: 1 }), "use-supply", { supply: "salve" }).state;
    expect([bear(healed).hp, healed.supplies.salve]).toEqual([100, 1]);
    expect(act(healed, "use-supply", { supply: "salve" }).code).toBe("recruits-no-need");
    expect(act(healed, "use-supply", { supply: "chicken" }).code).toBe("recruits-no-supply");
    expect(bear(act(healed, "use-supply", { supply: "ginseng" }).state).level).toBe(3);
  });
});

describe("hunger", () => {
  const later = (hours, roster = withBear()) => passHours(content, roster, hours);

  test("starts at exactly 24 hours, and takes 1 HP an hour", () => {
    expect([23, 24, 25].map((hours) => bear(later(hours).state).hp)).toEqual([10, 9, 8]);
  });

  test("is counted from the capture", () => {
    const late = beat(later(7, newRoster("test")).state, ["bear"]).state;
    expect([23, 24].map((hours) => bear(later(hours, late).state).hp)).toEqual([10, 9]);
  });

  test("stops at 1 HP", () => expect(bear(later(71).state).hp).toBe(1));

  test("brings a warning each morning, and at 72 hours the recruit leaves and can be captured again", () => {
    const { state, events } = later(72);
    expect(events).toEqual([
      { type: "recruit-notice", recruit: "bear", code: "hungry", params: { hours: 42 } },
      { type: "recruit-notice", recruit: "bear", code: "hungry", params: { hours: 18 } },
      { type: "recruit-left", recruit: "bear", reason: "hunger" },
    ]);
    expect(bear(beat(state, ["bear"]).state).hp).toBe(10);
  });

  test("a meal resets it and heals", () => {
    const starving = later(40, { ...withBear({ chicken: 1 }), autoFeed: false }).state;
    const fed = act(starving, "use-supply", { supply: "chicken" }).state;
    expect([hoursUnfed(fed, bear(fed)), bear(fed).hp]).toEqual([0, 51]);
    expect([23, 24].map((hours) => bear(later(hours, fed).state).hp)).toEqual([51, 50]);
  });

  test("an automatic meal comes before the hunger tick, once a day", () => {
    const stocked = withBear({ chicken: 20 });
    expect(bear(later(24, stocked).state).hp).toBe(60);
    expect(later(240, stocked).state.supplies.chicken).toBe(10);
  });
});

describe("a mod", () => {
  test("can forbid a capture", () => {
    const mod = { conditions: [{ id: "no-bears", allows: ({ character }) => character.id !== "bear" }] };
    const { captures } = beat(newRoster("test"), ["bear", "boar"], BINDER, [mod]).state;
    expect(captures).toMatchObject([{ result: "forbidden", condition: "no-bears" }, { result: "joined" }]);
  });

  test("has a behaviour that is set up, ticks, is saved in the recruit and is removed with it", () => {
    const log = [];
    const homesick = {
      id: "homesick",
      setUp: () => ({ sighs: 0 }),
      tick({ leave }, { sighs }) {
        if (sighs === 4) leave();
        return { sighs: sighs + 1 };
      },
      remove: (_life, { sighs }) => log.push(`removed after ${sighs}`),
    };
    const mods = [
      { behaviours: [homesick], onJoined: (event) => log.push(event), onLeft: (event) => log.push(event) },
    ];
    const saved = JSON.parse(JSON.stringify(passHours(content, withBear({}, mods), 3, mods).state));
    expect(bear(saved).behaviours.homesick).toEqual({ sighs: 3 });
    expect(passHours(content, restoreRoster(content, saved), 9, mods).state.recruits).toEqual([]);
    expect(log).toEqual([
      { type: "recruit-joined", recruit: "bear" },
      "removed after 5",
      { type: "recruit-left", recruit: "bear", reason: "homesick" },
    ]);
  });

  test("that is added later is set up for the recruits already there", () => {
    const mods = [{ behaviours: [{ id: "count", setUp: () => 10, tick: (_life, count) => count + 1 }] }];
    expect(bear(passHours(content, withBear(), 2, mods).state).behaviours.count).toBe(12);
  });
});
