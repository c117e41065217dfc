import type { Content } from "../content/systems/index.js";
import { big } from "../engine/lab/big.js";
import type { Puzzle } from "../engine/lab/content.js";
import { labGame } from "../engine/lab/game.js";
import { puzzleState } from "../engine/lab/puzzle.js";
import { freshHeld } from "../engine/lab/shop/shop.js";
import type { Goods, LabAction, LabParts, LabState } from "../engine/lab/state.js";
import { type Exhibit, type Exhibits, playing } from "./exhibit.js";
import { Scenario } from "./scenario.js";

type Lab = Scenario<LabParts>;
/** `hand` and `catalysts` are ids. */
type Changes = Partial<Omit<LabState, "catalysts">> & { hand?: string[]; catalysts?: string[] };

export const CATALYSTS = ["kettle", "seasoned-wok", "tube-mirror", "hell-kitchen", "dragon-pearl"];
const POUR = { type: "pour", vial: 0, x: 24, angle: 0 } satisfies LabAction;
const OFFERS: Goods[] = [
  { kind: "catalyst", id: "sauna-stone" },
  { kind: "mod", id: "haunted" },
  { kind: "vialPack" },
  { kind: "levelPack" },
  { kind: "voucher", id: "overtime" },
  { kind: "tool", id: "drill" },
];

const newcomer = (content: Content): Lab => new Scenario(labGame, content);

function changed(lab: Lab, { hand, catalysts = [], ...changes }: Changes): Lab {
  return lab.edit((state) => {
    Object.assign(state, changes, { catalysts: catalysts.map(freshHeld) });
    if (hand) state.table.hand = hand.map((vial) => ({ vial }));
  });
}

function aimingAt(lab: Lab, target: number): Lab {
  lab.edit(({ table }) => Object.assign(table, { target: big(target) }));
  return Object.assign(lab, { progress: lab.state.unlocks });
}

function begun(content: Content): Lab {
  const everything = { ...labGame.freshProgress(content), everything: true };
  const lab = new Scenario(labGame, content, "test", everything);
  return lab.send({ type: "begin", deck: "back-room", stake: "plain" });
}

function round(content: Content, changes: Changes, target: number): Lab {
  const unlocks = { ...labGame.freshProgress(content), runs: 3 };
  return aimingAt(changed(begun(content), { unlocks, ...changes }), target);
}

/** A board of its own, so that the exhibits do not change with the deal. */
const BOARD: Pick<Puzzle, "rows" | "fill" | "gems"> = {
  rows: [
    "........#ii*iii#........",
    "........#iiiiii#........",
    "#.....#.#......#.#.....#",
    "#jj*jj#.#pppppp#.#.....#",
    "#jjjjj#.#wwwwww#.#kk*kk#",
    "#wwwww#.#~~~~~~#.#kkkkk#",
    "#oo$oo#.#~~~~~~#.#sssss#",
  ],
  fill: { j: ["chili"], p: ["corn"] },
  gems: ["heat", "burning", "layers"],
};

/** Puts that board on the table, and pours water on its soap. */
function opened(content: Content, lab: Lab): Lab {
  const puzzle = content.puzzles[0] && { ...content.puzzles[0], ...BOARD };
  const drawn = puzzle && puzzleState(content, "test", lab.state.unlocks, puzzle).table.board;
  lab.edit(({ table }) => {
    const board = drawn ? { ...drawn, id: "three-jars" } : table.board;
    Object.assign(table, { board, beaker: board?.beaker, finds: board?.finds, hand: [{ vial: "water" }] });
  });
  return lab.send({ ...POUR, x: 41 });
}

/** A round with one gem freed, and embers in hand. */
export function laid(content: Content, changes: Changes = {}): Lab {
  const lab = opened(content, round(content, {}, 1e9));
  return aimingAt(changed(lab, { hand: ["ember", "water", "oil", "ice"], ...changes }), 6000);
}

/** The start of a boss round, with these tools and catalysts. */
function facing(content: Content, boss: string, changes: Changes = {}): Lab {
  return stocked(content, { round: 2, bosses: [boss], next: null, ...changes }).send("continue");
}

/** A shop with one of each kind of goods. */
export function stocked(content: Content, changes: Changes = {}): Lab {
  const played = changed(opened(content, aimingAt(begun(content), 1e9)), { hand: ["ember"] });
  const lab = aimingAt(played, 0).send(POUR, "continue");
  changed(lab, { ante: 3, money: 9, bosses: ["monsoon"], catalysts: CATALYSTS.slice(0, 3), ...changes });
  return lab.edit(({ shop }) => Object.assign(shop, { offers: [...OFFERS] }));
}

export const visited = (content: Content, id: string): Lab =>
  stocked(content, { phase: "visitor", visit: { id, gift: "ninth-tail" } });

function lastPour(content: Content): Lab {
  const unlocks = { ...labGame.freshProgress(content), points: 9 };
  const hand = ["sand", "ice", "water", "flour"];
  const changes = {
    hand,
    unlocks,
    ante: 2,
    round: 2,
    bosses: ["drought"],
    money: 14,
    catalysts: ["umbrella"],
  };
  const { table } = round(content, changes, 22_000).send(POUR, POUR, POUR).state;
  return round(content, changes, 22_000).edit((state) => Object.assign(state, { table }));
}

const laden = (content: Content): Lab => laid(content, { catalysts: CATALYSTS });

const earning = (content: Content): Lab => laid(content, { catalysts: [...CATALYSTS, "tip-jar"], money: 12 });

const geared = (content: Content): Lab =>
  facing(content, "grease-lump", { catalysts: ["pilot-light", "mouse"], tools: ["drill", "mould"] });
const puzzling = (content: Content): Lab => newcomer(content).send({ type: "puzzle", id: "two-locks" });

function veteran(content: Content): Lab {
  const { progress } = lastPour(content).send(POUR);
  return Object.assign(new Scenario(labGame, content, "test", progress), { progress });
}

const fullMenu = (script: string, setUp = newcomer): Exhibit =>
  playing(setUp, script, { reducedMotion: true, playback: 0, showAll: true });

export const exhibits: Exhibits = {
  "a first menu": playing(newcomer),
  setup: fullMenu(""),
  "a locked deck and stake": fullMenu("down down left down left"),
  "unlocking all": fullMenu("9"),
  lesson: playing((content) => newcomer(content).send("tutorial", POUR)),
  aiming: playing(laid, "left left x"),
  "aiming at a boss": playing((content) =>
    laid(content, { round: 2, bosses: ["bottleneck"], catalysts: CATALYSTS }),
  ),
  "a boss in the beaker": playing(geared),
  inspecting: playing(laid, "i tab"),
  "tools and devices": playing(geared, "u"),
  "placing a device": playing(geared, "u 2"),
  "a device shut": playing(geared, "u 1 enter u 2 enter u 5"),
  "a sealed gem": playing((content) => stocked(content, { ante: 5, next: null }).send("continue")),
  "using a tool": playing(geared, "u 3"),
  "copying a vial": playing(geared, "u 4"),
  pouring: playing(laden, "enter 900ms", {}),
  result: playing(laden, "enter"),
  working: playing(laden, "enter t"),
  "the last pour's working": playing(laden, "t"),
  "cashing out": playing(earning, "enter enter"),
  pay: playing(earning, "enter enter n"),
  shop: playing(stocked),
  "a first shop": playing(
    (content) => stocked(content, { ante: 1, round: 1, money: 7, unlocks: labGame.freshProgress(content) }),
    "",
    { met: ["lab.runs"] },
  ),
  "treating a vial": playing(stocked, "2 enter"),
  pack: playing(stocked, "3 enter"),
  selling: playing(stocked, "8 enter"),
  "ordering catalysts": playing(
    (content) => stocked(content, { catalysts: ["echo", "kettle", "graft"] }),
    "9 enter 2",
  ),
  "cutting a gem": playing(stocked, "left left left enter"),
  "skipping a round": playing(stocked, "left left"),
  "the next board": playing(stocked, "i"),
  build: playing(
    (content) => stocked(content, { stake: "medium", vouchers: ["apron"], levels: { blaze: 2 } }),
    "b",
  ),
  visitor: playing((content) => visited(content, "collector")),
  bet: playing((content) => visited(content, "dokkaebi"), "1"),
  lost: playing((content) => lastPour(content).send(POUR)),
  won: playing((content) => round(content, { ante: 8, round: 2, catalysts: CATALYSTS }, 0).send(POUR)),
  codex: playing(laid, "enter enter c"),
  sandbox: playing(laid, "c p x enter x s 2000ms"),
  puzzles: fullMenu("6"),
  puzzle: playing(puzzling),
  "a puzzle failed": playing((content) => puzzling(content).send(POUR, POUR)),
  history: fullMenu("8", veteran),
  menu: playing(laid, "escape"),
  "giving up": playing(laid, "escape 3"),
  help: playing(laid, "?"),
};
