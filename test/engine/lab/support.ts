import { playRun } from "../../../src/bots/bot.js";
import { labBots } from "../../../src/bots/lab/index.js";
import { copy } from "../../../src/engine/json.js";
import { big } from "../../../src/engine/lab/big.js";
import { sceneOf } from "../../../src/engine/lab/board/scene.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { lawsOf } from "../../../src/engine/lab/laws.js";
import { chemistryOf, PLAIN } from "../../../src/engine/lab/physics/chemistry.js";
import { CELLS, cellAt, HEIGHT, pack, WALL } from "../../../src/engine/lab/physics/grid.js";
import { puzzleState } from "../../../src/engine/lab/puzzle.js";
import { cleanBeaker } from "../../../src/engine/lab/round.js";
import { freshHeld } from "../../../src/engine/lab/shop/shop.js";
import { memoBy } from "../../../src/engine/memo.js";
import { content } from "../../support/content.js";

export const fresh = (changes = {}) => ({ ...labGame.freshProgress(content), ...changes });
export const everything = () => fresh({ everything: true });

export function start(seed = "test", unlocks = everything(), using = content) {
  return labGame.start(using, { seed, options: {}, unlocks }).state;
}

/** Takes actions that must be legal. `events` are those of all of them. */
export function act(from, ...actions) {
  let state = from;
  const events = [];
  for (const action of actions) {
    const outcome = labGame.reduce(content, state, typeof action === "string" ? { type: action } : action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.code}`);
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events };
}

export function begun({ seed = "test", deck = "back-room", stake = "plain", unlocks = everything() } = {}) {
  return act(start(seed, unlocks), { type: "begin", deck, stake }).state;
}

/** A board in the signs of content/lab/boards.yaml, at the bottom left. `gems` are their families, in reading order. */
export function board(drawing, { gems = [], fill = {}, vents = [] } = {}) {
  const rows = drawing
    .trim()
    .split("\n")
    .map((row) => row.trim().padEnd(24, "."));
  const puzzle = { id: content.puzzles[0].id, rows, gems, fill, vents, hand: [] };
  return { ...puzzleState(content, "test", fresh(), puzzle).table.board, id: null };
}

/** The three wells, with nothing in them. */
export const BARE = {
  id: null,
  beaker: cleanBeaker(content, "wells"),
  finds: [],
  devices: [],
  spots: [],
  keys: [],
  ways: [],
};
const OPENING = begun();

/** A first round on the board `on`, with these changes made. `hand` and `catalysts` are ids. */
export function round({ hand = undefined, catalysts = [], table = {}, on = BARE, ...changes } = {}) {
  const state = { ...copy(OPENING), catalysts: catalysts.map(freshHeld), ...changes };
  state.table = {
    ...state.table,
    ...sceneOf(content, lawsOf(content, state), on),
    board: on,
    target: big(1e9),
    ...(hand && { hand: hand.map((vial) => ({ vial })) }),
    ...table,
  };
  // As if each had been placed where it waits.
  state.table.devices = state.table.devices.map(({ shut: _shut, ...device }) => device);
  return state;
}

export const pour = (vial = 0, x = 24, angle = 0) => ({ type: "pour", vial, x, angle });

/** Clears the round with whatever is first in the hand. */
export function clear(state) {
  return act({ ...state, table: { ...state.table, target: big(0) } }, pour());
}

const firstShop = memoBy((opening) => act(clear(opening).state, "continue").state);

/** The shop after the first round. */
export function shop({ catalysts = [], offers = undefined, ...changes } = {}) {
  const state = copy({
    ...firstShop(OPENING),
    catalysts: catalysts.map(freshHeld),
    ...changes,
  });
  if (offers) state.shop.offers = offers;
  return state;
}

/** A drawing in the materials' own glyphs, at the bottom left of a beaker that is otherwise solid wall. */
export function beakerOf(drawing, using = content) {
  const chemistry = chemistryOf(using);
  const rows = drawing
    .trim()
    .split("\n")
    .map((row) => row.trim());
  const cells = new Int32Array(CELLS).fill(WALL);
  rows.forEach((row, y) => {
    [...row].forEach((glyph, x) => {
      cells[cellAt(x, HEIGHT - rows.length + y)] = chemistry.materials.findIndex(
        (material) => material.glyph === glyph,
      );
    });
  });
  return pack(cells, chemistry);
}

/** With no portions, the beaker just settles. */
export function trial(beaker, changes = {}) {
  return {
    beaker,
    laws: PLAIN,
    portions: [],
    laced: [],
    x: 24,
    angle: 0,
    nozzle: 3,
    tumble: false,
    cutoff: 600,
    tickCap: 600,
    mirror: false,
    finds: [],
    reach: 1,
    devices: [],
    impact: [],
    shatter: [],
    ...changes,
  };
}

/** The pours that a bot makes in one run. */
export function trialsOf(bot, seed) {
  const trials = [];
  playRun(labGame, content, labBots[bot], seed, {
    unlocks: everything(),
    onStep: (_action, _state, events) =>
      trials.push(...events.filter(({ type }) => type === "poured").map((event) => event.trial)),
  });
  return trials;
}
