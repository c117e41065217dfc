// Each object is played with and without each of its parts, until something that a player sees differs.

import { describe, expect, test } from "vitest";
import { copy } from "../../../src/engine/json.js";
import { big } from "../../../src/engine/lab/big.js";
import { dealBoard } from "../../../src/engine/lab/board/deal.js";
import { previewOf } from "../../../src/engine/lab/foresight/preview.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { startRound } from "../../../src/engine/lab/round.js";
import { freshHeld } from "../../../src/engine/lab/shop/shop.js";
import { content } from "../../support/content.js";
import { BARE, begun, board, pour } from "./support.js";

/** Something for every toy to work on. */
const FURNISHED = board(
  `#.....#.......#........#
   #TTTTT#kk*kk..#www*wwww#
   #T$TTT#kkkkkKK#pppppppp#
   #~~~~~#ssssssF#ooo$oooo#`,
  { gems: ["layers", "burning"], fill: { T: ["turf"], K: ["chalk"], F: ["iron"] } },
);
const SPARSE = {
  ...BARE,
  finds: [
    [22, 35],
    [25, 36],
    [27, 28],
    [16, 37],
  ].map(([x, y], at) => ({ id: at < 3 ? "gem" : "coin", x, y, freed: false })),
};

/** Vials in the order in which they are poured: into the middle well, or at `@column`, tilted by `/steps`. A `!` is on the furnished board. */
const SCENES = [
  "water oil flour ember",
  "!water@18 ember@36 water@6 ember@6",
  "!ember@6 acid@26 ember@24 oil@36",
  "water seed oil/2 ember",
  "sand water ice ember",
  "iron@18 sand@29 acid",
  "flour@7 corn@7 oil ember@15",
  "sugar@7 ice@7 salt chili ember@15",
  "sand ember ember ice@7",
  "ice oil ember water",
  "water oil ember water",
  "oil flour ember@20/1",
  "seed flour ember",
  "sand water sand@7 water@7",
  "water@7 oil flour@40 ember@32",
  "oil@7 ember@20 water@13",
  "ice@7 water@40 flour ember",
].map((scene) =>
  scene.split(" ").map((step) => {
    const [, vial, x = 24, angle = 0] = /(\w+)(?:@(\d+))?(?:\/(\d))?/.exec(step);
    return { vial, x: Number(x), angle: Number(angle), on: scene.startsWith("!") ? FURNISHED : SPARSE };
  }),
);

/** One body of content whose lists are swapped in and out, so that pours with the same physics run once. */
const bench = { ...content };
const OPENING = { ...begun(), ante: 3, round: 2, money: 33, bosses: [] };

class Player {
  constructor(scene, equip) {
    this.scene = scene;
    this.state = equip({ ...copy(OPENING), cards: [...scene, ...scene].map(({ vial }) => ({ vial })) });
  }

  send(action) {
    const outcome = labGame.reduce(bench, this.state, action);
    if (outcome.ok) this.state = outcome.state;
    const { table, money, shop, pack, levels, cards, phase, bosses, catalysts, tools } = this.state;
    return [
      outcome.code,
      { ...table, tallies: [], fired: [] },
      money,
      shop.offers,
      pack,
      levels,
      cards,
      phase,
      bosses,
      catalysts,
      tools,
    ];
  }

  /** A boss with a board of its own is met on it. */
  begin() {
    const isArena = bench.bossRules.some(({ id, board }) => board && this.state.bosses.includes(id));
    this.state.next = isArena ? null : this.scene[0].on;
    startRound({ content: bench, state: this.state, events: [] });
    for (const device of this.state.table.devices.keys()) this.send({ type: "place", device, x: 24 });
  }

  *round() {
    const { mod } = this.state.cards[0];
    this.begin();
    yield this.send({ type: "swap", vial: 0 });
    Object.assign(this.state.table, {
      target: big(1e12),
      pours: this.state.table.pours + Math.max(0, this.scene.length - 4),
    });
    for (const [at, { vial, x, angle }] of this.scene.entries()) {
      this.state.table.hand[0] = { vial, ...(mod && { mod }) };
      if (at === this.scene.length - 1) this.state.table.target = big(0);
      yield this.send(pour(0, x, angle));
    }
  }

  *everythingElse() {
    const { bosses } = this.state;
    this.begin();
    yield labGame.view(bench, this.state).pile;
    this.state.tools = ["spoon", "spoon", "spoon"];
    yield this.send({ type: "use", tool: 0, x: 24, y: 30 });
    this.state.table.devices.push({ id: "fan", x: 0, y: 0, fixed: false });
    for (const x of [1, 2])
      yield this.send({ type: "place", device: this.state.table.devices.length - 1, x });
    this.state.table.hand.push({ vial: "sand" });
    yield this.send(pour(0, 24, 5));
    yield previewOf(bench, this.state, { vial: "oil" }, { x: 24, angle: 0 });
    Object.assign(this.state.table, {
      hand: [{ vial: "sand" }],
      pours: 1,
      score: big(9e11),
      target: big(1e12),
    });
    yield this.send(pour(0, 24, 3));
    this.state.phase = "cleared";
    yield this.send({ type: "continue" });
    yield this.state.next?.beaker;
    this.state.shop.offers.push({ kind: "tool", id: "lid" });
    yield this.send({ type: "buy", offer: this.state.shop.offers.length - 1 });
    this.state.reward = "envelope";
    yield this.send({ type: "skip" });
    Object.assign(this.state, { phase: "shop", money: 50 });
    this.state.shop.offers = [{ kind: "vialPack" }, { kind: "voucher", id: "shelf" }];
    yield labGame.view(bench, this.state).offers;
    yield this.send({ type: "buy", offer: 0 });
    Object.assign(this.state, { phase: "shop", money: 1 });
    yield this.send({ type: "reroll" });
    this.state.money = 900;
    for (let rerolls = 0; rerolls < 24; rerolls++) yield this.send({ type: "reroll" });
    this.state.catalysts = [...this.state.catalysts, ...Array(5).fill("trowel").map(freshHeld)].slice(0, 4);
    this.state.shop.offers = ["ruler", "cork"].map((id) => ({ kind: "catalyst", id }));
    yield this.send({ type: "buy", offer: 0 });
    yield this.send({ type: "buy", offer: 0 });
    yield this.send({ type: "sell", slot: 4 });
    for (const seed of "abc")
      yield dealBoard(bench, { ...this.state, cards: OPENING.cards, seed, ante: 3, round: 2, bosses }).finds;
  }
}

function changesAnOutcome(section, id, equip, without) {
  const lessened = content[section].map((each) => (each.id === id ? { ...each, ...without } : each));
  function differs(scene, part) {
    const sides = [content[section], lessened].map((list) => ({
      list,
      steps: new Player(scene, equip)[part](),
    }));
    for (;;) {
      const [whole, less] = sides.map(({ list, steps }) => {
        bench[section] = list;
        return JSON.stringify(steps.next().value);
      });
      bench[section] = content[section];
      if (whole !== less || whole === undefined) return whole !== less;
    }
  }
  return (
    differs(SCENES[0], "round") ||
    differs(SCENES[0], "everythingElse") ||
    SCENES.slice(1).some((scene) => differs(scene, "round"))
  );
}

/** Each thing that an object declares, with what is left when that one thing is taken away. */
function parts({ rule, changes = {} }) {
  return [
    ...(rule ? [["rule", { rule: undefined }]] : []),
    ...Object.keys(changes).map((name) => [name, { changes: { ...changes, [name]: undefined } }]),
  ];
}

/** A bridge matters only beside a payoff for the family that it leads to. */
function payoffsFor(id) {
  const aliases = content.catalysts.find((each) => each.id === id).changes?.alias ?? [];
  return aliases.map(({ as }) => content.catalysts.find(({ rule }) => rule?.per?.family === as).id);
}

const EQUIP = {
  catalysts: (id) => (state) => ({ ...state, catalysts: [id, ...payoffsFor(id)].map(freshHeld) }),
  vouchers: (id) => (state) => ({ ...state, vouchers: [id] }),
  bossRules: (id) => (state) => ({ ...state, bosses: [id], catalysts: [freshHeld("pantry")] }),
  vialMods: (mod) => (state) => ({ ...state, cards: state.cards.map((card) => ({ ...card, mod })) }),
  stakes: (stake) => (state) => ({ ...state, stake }),
  decks: (deck) => (state) => ({ ...state, deck }),
};

describe.each(Object.keys(EQUIP))("every part of each of the %s changes an outcome", (section) => {
  test.each(content[section].filter((object) => parts(object).length > 0))("$id", (object) => {
    const idle = parts(object).filter(
      ([, without]) => !changesAnOutcome(section, object.id, EQUIP[section](object.id), without),
    );
    expect(idle.map(([name]) => name)).toEqual([]);
  });
});

test("a catalyst that is not held is seen to change nothing", () => {
  expect(changesAnOutcome("catalysts", "umbrella", EQUIP.catalysts("kettle"), { rule: undefined })).toBe(
    false,
  );
});
