import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copy } from "../../../src/engine/json.js";
import { PLAIN } from "../../../src/engine/lab/physics/chemistry.js";
import { Pouring, runTrial } from "../../../src/engine/lab/physics/pouring.js";
import { cleanBeaker } from "../../../src/engine/lab/round.js";
import { censusIn } from "../../../src/engine/lab/scoring/facts.js";
import { drawnBeaker } from "../../../src/engine/lab/view.js";
import { content } from "../../support/content.js";
import { comparable, referencePour } from "./reference.js";
import { beakerOf, begun, board, trial, trialsOf } from "./support.js";

const rowsOf = (drawing) =>
  drawing
    .trim()
    .split("\n")
    .map((row) => row.trim());
const settle = (drawing, changes = {}) => runTrial(content, trial(beakerOf(drawing), changes));

function expectToSettle(before, after, changes = {}) {
  const rows = rowsOf(after);
  const drawn = drawnBeaker(content, settle(before, changes).beaker);
  expect(drawn.slice(-rows.length).map((row) => row.slice(0, rows[0].length))).toEqual(rows);
}

const pan = cleanBeaker(content, "pan");
const pourOn = (beaker, material, amount, changes = {}) =>
  runTrial(content, trial(beaker, { portions: [{ material, amount }], ...changes }));
const columnsOf = (beaker, glyph) =>
  drawnBeaker(content, beaker).flatMap((row) => [...row].flatMap((each, x) => (each === glyph ? x : [])));

describe("motion", () => {
  test("sand falls and piles", () =>
    expectToSettle(
      `#  :  #
       #  :  #
       #  :  #
       #  :  #`,
      `#     #
       #     #
       #  :  #
       # ::: #`,
    ));

  test("water finds its level", () =>
    expectToSettle(
      `#~~      #
       #~~      #
       #~~      #
       #~~      #`,
      `#        #
       #        #
       #        #
       #~~~~~~~~#`,
    ));

  test("oil floats on water, and water on syrup", () =>
    expectToSettle(
      `#sss#
       #~~~#
       #ooo#`,
      `#ooo#
       #~~~#
       #sss#`,
    ));

  test("sand sinks through oil", () =>
    expectToSettle(
      `#:::#
       #ooo#
       #ooo#`,
      `#ooo#
       #ooo#
       #:::#`,
    ));

  test("ice floats up through water", () =>
    expectToSettle(
      `#~~~#
       #~~~#
       #===#`,
      `#===#
       #~~~#
       #~~~#`,
    ));

  test("a powder does not sink through a lighter powder", () =>
    expectToSettle(
      `#FF#
       #..#`,
      `#FF#
       #..#`,
    ));

  test("hydrogen rises and spreads under the lid", () =>
    expectToSettle(
      `#    #
       #hh  #
       #hh  #`,
      `#hhhh#
       #    #
       #    #`,
    ));

  test("a full well spills over its ridge", () =>
    expectToSettle(
      `#~~   #
       #~~#  #
       #~~#  #`,
      `#     #
       #~~#  #
       #~~#~~#`,
    ));

  test("nothing leaks between walls that touch at a corner", () =>
    expectToSettle(
      `#~#:##
       ## # #`,
      `#~#:##
       ## # #`,
    ));

  test("a tumble turns the layers over", () =>
    expectToSettle(
      `#..#
       #::#`,
      `#::#
       #..#`,
      { tumble: true },
    ));
});

describe("reactions", () => {
  test("fire runs along oil and then dies", () =>
    expectToSettle(`#*oooo#`, `#*    #`, {
      laws: { ...PLAIN, linger: [{ material: "fire", percent: 500 }] },
    }));

  test("a seed in water grows into a vine that drinks it all", () =>
    expectToSettle(
      `#~~~#
       #~,~#`,
      `#YYY#
       #YYY#`,
    ));

  test("a product remembers its maker: embers melt ice, the water quenches them, and the steam rains", () => {
    const chain = settle(`
      #      #
      #      #
      #  =   #
      ## *####`).made.map(({ id, depth, cause }) => [id, depth, cause]);
    expect(chain).toEqual([
      ["melt", 1, undefined],
      ["quench", 2, "melt"],
      ["rain", 3, "quench"],
    ]);
  });

  test("reactions after the cutoff happen but are not counted", () => {
    const late = pourOn(pourOn(pan, "water", 100).beaker, "sand", 50, { cutoff: 20 });
    expect(late.made).toEqual([]);
    expect(late.census.amounts.mud).toBeGreaterThan(0);
  });

  test.each(content.reactions)("$id changes what is left in the beaker", ({ id, of, with: others }) => {
    const glyph = (material) => content.materials.find((each) => each.id === material).glyph;
    for (const first of of) {
      for (const second of others.length > 0 ? others : [first]) {
        const drawing = `#${(glyph(first) + glyph(second)).repeat(8)}#`;
        const [on, off] = [[], [id]].map((disable) =>
          settle(drawing, {
            laws: { ...PLAIN, enable: [id], disable },
            tickCap: others.length > 0 ? 12 : 300,
          }),
        );
        expect(on.beaker, `${first} with ${second}`).not.toBe(off.beaker);
      }
    }
  });

  test("a table that loops for ever ends at the tick cap, one step deep", () => {
    const looping = copy(content);
    const [model] = looping.reactions;
    looping.reactions = [
      { ...model, id: "there", of: ["sand"], with: ["water"], becomes: "salt", chance: 100 },
      { ...model, id: "back", of: ["salt"], with: ["water"], becomes: "sand", chance: 100 },
    ];
    const { ticks, made } = runTrial(looping, trial(beakerOf("#:~#")));
    expect(ticks).toBe(600);
    expect(made.map(({ cells, depth }) => [cells, depth])).toEqual([
      [300, 1],
      [300, 2],
    ]);
  });
});

describe("what is worth watching", () => {
  const amountsIn = (beaker) => censusIn(content, beaker).amounts;
  const rowsWith = (beaker, glyph) => drawnBeaker(content, beaker).filter((row) => row.includes(glyph));

  test("a blast throws sand out of a crater, and loses none", () => {
    const { beaker } = board(`
      ssssssssssssggssssssssss
      ssssssssssssggssssssssss
      ssssssssssssssssssssssss
      ssssssssssssssssssssssss`);
    const after = pourOn(beaker, "ember", 3, { x: 25 });
    const depthAt = (x) => drawnBeaker(content, after.beaker).filter((row) => row[x] !== " ").length;
    expect(after.thrown).toBeGreaterThan(20);
    expect(amountsIn(after.beaker).sand).toBe(amountsIn(beaker).sand);
    expect(depthAt(25)).toBeLessThan(7);
    expect(Math.max(depthAt(12), depthAt(16), depthAt(34), depthAt(38))).toBeGreaterThan(8);
  });

  test("a vine climbs far above its water, and branches", () => {
    const { beaker } = pourOn(board("#~~~~~~~~~~~~~~~~~~~~~~#").beaker, "seed", 4);
    const rows = rowsWith(beaker, "Y");
    expect(rows.length).toBeGreaterThan(8);
    expect(rows.slice(0, -3).some((row) => /Y +Y/.test(row))).toBe(true);
  });

  test("fire runs along a fuse to powder that no stream could reach", () => {
    const { beaker } = board(`
      ....####################
      ....#................###
      -------------------gg###`);
    const { made } = pourOn(beaker, "ember", 5, { x: 3 });
    const [fuse, bang] = ["fizzle", "bang"].map((id) => made.find((each) => each.id === id));
    expect(bang.cause).toBe("fizzle");
    expect(bang.tick - fuse.tick).toBeGreaterThan(30);
  });

  test("a fan, a portal and a funnel each move where the stream lands", () => {
    const landing = (id, x) => {
      const devices = id ? [{ ...content.devices.find((each) => each.id === id), x, y: 12 }] : [];
      const columns = columnsOf(pourOn(pan, "sand", 30, { x: 10, devices }).beaker, ":");
      return columns.reduce((total, each) => total + each) / columns.length;
    };
    expect(landing()).toBeLessThan(12);
    expect(landing("fan", 4)).toBeGreaterThan(17);
    expect(landing("portal", 10)).toBeGreaterThan(33);
    expect(landing("funnel", 16)).toBeGreaterThan(14);
  });

  test("a creature eats one thing, leaves another, and goes home", () => {
    const mouse = { ...content.devices.find(({ id }) => id === "mouse"), x: 4, y: 37 };
    const { census } = runTrial(content, trial(board("kkkkkk").beaker, { devices: [mouse] }));
    expect(census.amounts.gold).toBeGreaterThan(5);
    expect(census.amounts.mouse).toBeUndefined();
  });
});

describe("a pour", () => {
  test("lands under the vial, and to the side when tilted", () => {
    const middleOf = (angle) => {
      const columns = columnsOf(pourOn(pan, "sand", 30, { angle }).beaker, ":");
      return columns.reduce((total, x) => total + x) / columns.length;
    };
    expect(Math.abs(middleOf(0) - 24)).toBeLessThan(1.5);
    expect(middleOf(1)).toBeGreaterThan(middleOf(0) + 3);
    expect(middleOf(2)).toBeGreaterThan(middleOf(1) + 3);
    expect(middleOf(-2)).toBeLessThan(middleOf(0) - 6);
  });

  test("ends when its liquid is level, and nothing moves after that", () => {
    const { beaker, ticks } = pourOn(pan, "water", 44 * 2 + 48 * 3, { x: 3 });
    expect(drawnBeaker(content, beaker).slice(-6, -2)).toEqual(
      [" ", "~", "~", "~"].map((glyph) => glyph.repeat(48)),
    );
    expect(ticks).toBeLessThan(600);
    expect(runTrial(content, trial(beaker))).toMatchObject({ beaker, ticks: 1 });
  });

  test("stops when the beaker is full", () => {
    const full = pourOn(pourOn(pan, "water", 1000).beaker, "water", 1000);
    expect(full.census.amounts.water).toBeGreaterThan(1800);
    expect(full.ticks).toBeLessThan(600);
  });

  test("played a tick at a time is the same as run at once", () => {
    const burning = trial(pourOn(pan, "oil", 120).beaker, { portions: [{ material: "ember", amount: 40 }] });
    const pouring = new Pouring(content, burning);
    while (!pouring.done) pouring.step();
    expect(pouring.finish()).toEqual(runTrial(content, burning));
  });
});

const loose = content.materials
  .filter(({ state }) => state !== "air" && state !== "wall" && state !== "solid")
  .map(({ id }) => id);
const pours = fc.array(
  fc.record({
    material: fc.constantFrom(...loose),
    amount: fc.integer({ min: 1, max: 150 }),
    x: fc.integer({ min: 0, max: 47 }),
    angle: fc.integer({ min: -5, max: 5 }),
    tumble: fc.boolean(),
  }),
  { minLength: 2, maxLength: 5 },
);
const shapes = fc.constantFrom(...content.beakers.map(({ id }) => cleanBeaker(content, id)));

test("matter is conserved where nothing reacts", () => {
  const laws = { ...PLAIN, disable: content.reactions.map(({ id }) => id) };
  const property = fc.property(shapes, pours, (empty, list) => {
    let beaker = empty;
    const poured = {};
    for (const { material, amount, ...aim } of list) {
      beaker = pourOn(beaker, material, amount, { ...aim, laws }).beaker;
      poured[material] = (poured[material] ?? 0) + amount;
    }
    expect(censusIn(content, beaker).amounts).toEqual(poured);
    expect(columnsOf(beaker, "#")).toEqual(columnsOf(empty, "#"));
  });
  fc.assert(property, { seed: 48, numRuns: 40 });
});

describe("the tuned stepper gives what a full scan gives", () => {
  test("on pours from real runs", () => {
    const trials = ["a", "b", "c"].flatMap((seed) => trialsOf("random", seed));
    expect(trials.length).toBeGreaterThan(10);
    for (const each of trials)
      expect(comparable(runTrial(content, each))).toEqual(referencePour(content, each));
  });

  test("with each device at work, and after each tool", () => {
    const { beaker } = begun().table;
    const portions = [{ material: "iron", amount: 30 }];
    const trials = [
      ...content.devices.map((device, at) =>
        trial(beaker, { portions, mirror: at % 4 === 0, devices: [{ ...device, x: 22, y: 14 }] }),
      ),
      ...content.tools.flatMap(({ stroke }) =>
        stroke ? trial(beaker, { stroke: { ...stroke, x: 24, y: 30 } }) : [],
      ),
    ];
    for (const each of trials)
      expect(comparable(runTrial(content, each))).toEqual(referencePour(content, each));
  });

  test("on any materials, in any beaker, with every reaction awake", () => {
    const laws = { ...PLAIN, enable: content.reactions.map(({ id }) => id) };
    const property = fc.property(shapes, pours, (empty, list) => {
      let beaker = empty;
      for (const { material, amount, ...aim } of list) {
        const each = trial(beaker, {
          ...aim,
          laws,
          portions: [{ material, amount }],
          laced: [{ material: "ember", amount: 3 }],
        });
        const result = runTrial(content, each);
        expect(comparable(result)).toEqual(referencePour(content, each));
        beaker = result.beaker;
      }
    });
    fc.assert(property, { seed: 40, numRuns: 8 });
  });
});
