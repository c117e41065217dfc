import type { Content } from "../content/systems/index.js";
import { big } from "../engine/lab/big.js";
import { labGame } from "../engine/lab/game.js";
import { freshHeld } from "../engine/lab/shop/shop.js";
import type { Goods, LabAction, LabParts, LabState } from "../engine/lab/state.js";
import { type Exhibits, playing } from "./exhibit.js";
import { Scenario } from "./scenario.js";

type Lab = Scenario<LabParts>;
/** `hand` and `catalysts` are ids. */
type Changes = Partial<Omit<LabState, "catalysts">> & { hand?: string[]; catalysts?: string[] };

export const CATALYSTS = ["kettle", "seasoned-wok", "tube-mirror", "hell-kitchen", "dragon-pearl"];
const POUR: LabAction = { type: "pour", vial: 0, x: 24, angle: 0 };
const OFFERS: Goods[] = [
  { kind: "catalyst", id: "sauna-stone" },
  { kind: "mod", id: "haunted" },
  { kind: "vialPack" },
  { kind: "levelPack" },
  { kind: "voucher", id: "overtime" },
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
  return aimingAt(changed(begun(content), { unlocks: labGame.freshProgress(content), ...changes }), target);
}

/** A round with two pours in the beaker. */
export function laid(content: Content, changes: Changes = {}): Lab {
  const lab = round(content, { hand: ["water", "oil", "ember", "ice"], ...changes }, 1e9);
  return aimingAt(lab.send(POUR, POUR), 3000);
}

/** A shop with one of each kind of goods. */
export function stocked(content: Content, changes: Changes = {}): Lab {
  const lab = aimingAt(begun(content), 0).send(POUR, "continue");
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
  const { table } = round(content, changes, 2200).send(POUR, POUR, POUR).state;
  return round(content, changes, 2200).edit((state) => Object.assign(state, { table }));
}

const laden = (content: Content): Lab => laid(content, { catalysts: CATALYSTS });

export const exhibits: Exhibits = {
  setup: playing(newcomer),
  "a locked deck and stake": playing(newcomer, "down down left down left"),
  "unlocking all": playing(newcomer, "6"),
  lesson: playing((content) => newcomer(content).send("tutorial", POUR)),
  aiming: playing(laid, "left left x"),
  "aiming at a boss": playing((content) =>
    laid(content, { round: 2, bosses: ["bottleneck"], catalysts: CATALYSTS }),
  ),
  pouring: playing(laden, "enter 900ms", {}),
  result: playing(laden, "enter"),
  working: playing(laden, "enter t"),
  "the last pour's working": playing(laden, "t"),
  pay: playing(
    (content) => laid(content, { catalysts: [...CATALYSTS, "tip-jar"], money: 12 }),
    "enter enter",
  ),
  shop: playing(stocked),
  "treating a vial": playing(stocked, "2"),
  pack: playing(stocked, "3"),
  selling: playing(stocked, "7"),
  build: playing(
    (content) => stocked(content, { stake: "medium", vouchers: ["apron"], levels: { blaze: 2 } }),
    "b",
  ),
  visitor: playing((content) => visited(content, "collector")),
  bet: playing((content) => visited(content, "dokkaebi"), "1"),
  lost: playing(lastPour, "enter enter"),
  won: playing((content) => round(content, { ante: 8, round: 2, catalysts: CATALYSTS }, 0).send(POUR)),
  codex: playing(laid, "enter enter c"),
  menu: playing(laid, "escape"),
  "giving up": playing(laid, "escape 3"),
  help: playing(laid, "?"),
};
