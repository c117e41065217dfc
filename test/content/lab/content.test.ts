import { describe, expect, test } from "vitest";
import { check, verify } from "../../../src/content/systems/lab/checks.js";
import { Wording } from "../../../src/content/systems/lab/wording.js";
import { lab } from "../../../src/content/systems/lab.js";
import { reachableReactions } from "../../../src/engine/lab/foresight/partners.js";
import { lawsOf } from "../../../src/engine/lab/laws.js";
import { ARCHETYPES, DIALS, MEASURES, ROLES, SWITCHES, TWEAKS } from "../../../src/engine/lab/vocabulary.js";
import { poseOf } from "../../../src/ui/scene/sprites.js";
import { round } from "../../engine/lab/support.js";
import { content, en, ko } from "../../support/content.js";

const { catalysts } = content;
const share = (test) => catalysts.filter(test).length / catalysts.length;
const named = (id) => catalysts.find((each) => each.id === id);

test("there is enough of everything", () => {
  const counts = {
    ...Object.fromEntries(Object.keys(lab.sections).map((name) => [name, content[name].length])),
    ...lab.counts(content),
  };
  const least = {
    materials: 24,
    reactions: 32,
    vials: 18,
    catalysts: 150,
    boards: 60,
    tools: 18,
    puzzles: 30,
    vouchers: 16,
    bossRules: 30,
    decks: 8,
    stakes: 8,
    labVisitors: 3,
  };
  for (const [name, count] of Object.entries(least)) expect(counts[name], name).toBeGreaterThanOrEqual(count);
});

test("every reaction can be reached, and every material is poured, made, or on a board", () => {
  const cards = content.vials.map(({ id }) => ({ vial: id }));
  const laid = [
    ...[content.labRules, ...content.boards].flatMap(({ fill }) => Object.values(fill).flat()),
    ...content.devices.flatMap(({ material }) => material ?? []),
  ];
  const laws = {
    ...lawsOf(content, round()),
    deposit: laid.map((material) => ({ material })),
    enable: catalysts.flatMap(({ changes }) => changes?.enable ?? []),
  };
  const reached = reachableReactions(content, cards, laws);
  expect(reached).toHaveLength(lab.counts(content).reactions);
  const seen = new Set([
    ...laid,
    ...content.vials.map(({ material }) => material),
    ...reached.flatMap(({ becomes, leaves }) => [becomes, leaves]),
  ]);
  expect(content.materials.map(({ id }) => id).filter((id) => !seen.has(id))).toEqual(["wall"]);
});

test("the reactions of a family share a sign and a colour, and no two families do", () => {
  const scoring = content.reactions.filter(({ family }) => family);
  for (const field of ["glyph", "colour"]) {
    expect(new Set(scoring.map((each) => each[field])).size, field).toBe(ARCHETYPES.length);
    expect(new Set(scoring.map((each) => each.family + each[field])).size, field).toBe(ARCHETYPES.length);
  }
});

test("ten bosses are in the beaker, and every device, arena and icon is used", () => {
  const { bossRules, boards, devices, decks, tools, art } = content;
  expect(bossRules.filter(({ board }) => board).length).toBeGreaterThanOrEqual(10);
  expect(boards.filter(({ id, arena }) => arena && !bossRules.some(({ board }) => board === id))).toEqual([]);
  const used = [
    ...boards.flatMap(({ vents }) => vents),
    ...[...catalysts, ...bossRules, ...decks].flatMap(
      ({ changes }) => changes?.device?.map(({ id }) => id) ?? [],
    ),
  ];
  expect(devices.filter(({ id }) => !used.includes(id))).toEqual([]);
  expect([...catalysts, ...tools].filter(({ icon }) => !art[`lab.icon.${icon}`])).toEqual([]);
});

test("no two catalysts or tools have the same picture, and every pose is one's own", () => {
  const goods = [...catalysts, ...content.tools];
  const pictures = goods.map(({ id, icon }) => poseOf(content.art[`lab.icon.${icon}`], id).pixels.join());
  expect(goods.filter((_, at) => pictures.indexOf(pictures[at]) !== at).map(({ id }) => id)).toEqual([]);
  const owned = goods.map(({ id, icon }) => `lab.icon.${icon} ${id}`);
  const poses = Object.entries(content.art)
    .filter(([name]) => name.startsWith("lab.icon."))
    .flatMap(([name, sprite]) => Object.keys(sprite.poses ?? {}).map((pose) => `${name} ${pose}`));
  expect(poses.filter((pose) => !owned.includes(pose))).toEqual([]);
});

describe("catalysts", () => {
  test.each(ARCHETYPES)("%s has two enablers, three payoffs and a bridge", (archetype) => {
    const count = (role) =>
      catalysts.filter((each) => each.role === role && each.archetypes.includes(archetype)).length;
    expect(count("enabler")).toBeGreaterThanOrEqual(2);
    expect(count("payoff")).toBeGreaterThanOrEqual(3);
    expect(count("bridge")).toBeGreaterThanOrEqual(1);
  });

  test("fill all six roles, at about 45, 35, 15 and 5 percent by rarity", () => {
    expect(new Set(catalysts.map(({ role }) => role))).toEqual(new Set(ROLES));
    for (const [rarity, percent] of Object.entries({ common: 45, uncommon: 35, rare: 15, legendary: 5 })) {
      expect(Math.abs(share((each) => each.rarity === rarity) * 100 - percent), rarity).toBeLessThanOrEqual(
        3,
      );
    }
  });

  test("half change chemistry, physics, the hand or the shop", () => {
    const onlyScore = [
      "baseMult",
      "typeMult",
      "depthMult",
      "reactionChips",
      "boost",
      "alias",
      "typeCap",
      "gemPower",
    ];
    expect(
      share(({ changes = {} }) => Object.keys(changes).some((name) => !onlyScore.includes(name))),
    ).toBeGreaterThanOrEqual(1 / 2);
  });

  test("every rare changes a rule or does more than score", () => {
    const sums = ({ changes, copies, rule }) =>
      !changes && !copies && !rule.effects.some(({ pours }) => pours);
    expect(catalysts.filter((each) => each.rarity === "rare" && sums(each))).toEqual([]);
  });

  test("at most a quarter are another one with a different material or number", () => {
    const outline = ({ rule, changes }) =>
      JSON.stringify([
        rule?.on,
        ...[rule?.when, rule?.per, ...(rule?.effects ?? []), changes].map((terms) =>
          Object.keys(terms ?? {}),
        ),
      ]);
    expect(
      share((each) => catalysts.find((first) => outline(first) === outline(each)) !== each),
    ).toBeLessThanOrEqual(1 / 4);
  });
});

describe("rules text", () => {
  test("follows the numbers, in both languages", () => {
    const edited = {
      ...named("rainbow-cake"),
      rule: { ...named("rainbow-cake").rule, when: { layers: { min: 6 } }, effects: [{ times: 2.5 }] },
    };
    expect(new Wording(content, en).power(edited)).toBe("With 6+ layers: ×2.5 mult.");
    expect(new Wording(content, ko).power(edited)).toBe("6층 이상: 배수 ×2.5.");
  });

  test.each([en, ko])("exists for every term, with no placeholder left (%#)", (t) => {
    const wording = new Wording(content, t);
    const fields = {
      material: "oil",
      from: "oil",
      to: "ice",
      on: "water",
      reaction: "blaze",
      family: "heat",
      as: "blast",
      amount: 2,
      by: 2,
      levels: 2,
      percent: 2,
      id: "burner",
      act: "flood",
      shape: "disc",
      size: 2,
      states: [],
    };
    const lone = {
      enable: "flare",
      disable: "blaze",
      mute: "heat",
      sink: "oil",
      liquefy: "sand",
      volatile: "blaze",
    };
    const changes = [
      ...DIALS.flatMap((dial) => [{ [dial]: 2 }, { [dial]: -2 }]),
      ...SWITCHES.map((name) => ({ [name]: true })),
      ...TWEAKS.map((name) => ({ [name]: [lone[name] ?? fields] })),
    ];
    const rules = MEASURES.map((measure) => ({
      on: "pour",
      when: { not: { [measure]: { min: 1, max: 2 } } },
      per: { [measure]: 2 },
      effects: [{ chips: 1 }],
    }));
    for (const power of [...changes.map((each) => ({ changes: each })), ...rules.map((rule) => ({ rule }))]) {
      expect(wording.power(power)).toMatch(/^[^{}]+\.$/);
    }
  });
});

describe("the checklist", () => {
  const codes = (stage, section, changed) =>
    stage({ ...content, puzzles: [], [section]: [...content[section], { ...changed, id: "new" }] }).map(
      ({ code }) => code,
    );
  const rule = (effects, more = {}) => ({ on: "pour", effects: [effects], ...more });

  test("passes the built-in content", () => expect([...check(content), ...verify(content)]).toEqual([]));

  test.each([
    ["lab-cheap-times", { rule: rule({ times: 2 }, { when: { depth: { min: 9 } } }) }],
    [
      "lab-cheap-times",
      { rarity: "uncommon", price: 6, rule: rule({ times: 2 }, { when: { family: "heat" } }) },
    ],
    ["lab-price-band", { price: 6 }],
    ["lab-does-nothing", { rule: undefined }],
    ["lab-wrong-trigger", { rule: rule({ chips: 5 }, { on: "sell" }) }],
    ["lab-endless-round", { rule: rule({ pours: 1 }) }],
    ["lab-short-bridge", { role: "bridge" }],
  ])("finds %s in a catalyst", (code, changes) =>
    expect(codes(check, "catalysts", { ...named("kettle"), ...changes })).toEqual([code]),
  );

  test("finds a reaction that repeats a pair, and a gas that is heavier than air", () => {
    expect(codes(check, "reactions", content.reactions[0])).toEqual(["lab-same-pair"]);
    expect(codes(check, "materials", { state: "gas", density: 3, glyph: "Z" })).toEqual(["lab-density"]);
  });

  test("finds a name with under 35% to spare", () => {
    const withName = (length) =>
      codes(verify, "catalysts", { ...named("kettle"), name: { ko: "솥", en: "x".repeat(length) } });
    expect([withName(17), withName(18)]).toEqual([[], ["lab-too-wide"]]);
  });
});
