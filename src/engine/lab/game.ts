import { type ActionShapes, readAction } from "../action-shape.js";
import { draftOf } from "../draft.js";
import { findEntry } from "../entries.js";
import { type Game, type Refusal, refuse, step } from "../game.js";
import { openStreams, shuffled } from "../random.js";
import type { LabAction } from "./actions.js";
import { place, shut } from "./board/scene.js";
import { sortedCards } from "./cards.js";
import type { LabContent } from "./content.js";
import { lawsOf } from "./laws.js";
import { legalActions } from "./legal.js";
import { freshProgress, recordProgress, sharedRun } from "./progress.js";
import { leavePuzzle, openPuzzle } from "./puzzle.js";
import { restore } from "./restore.js";
import { cashOut, endRun, pour, startRound, swap } from "./round.js";
import { begin, beginTutorial, freshState, leaveRound, startRun } from "./run.js";
import { cut } from "./shop/cut.js";
import { buy, closePack, discard, moveCatalyst, openShop, pickFromPack, reroll, sell } from "./shop/shop.js";
import { skip } from "./shop/skip.js";
import { accept } from "./shop/visitor.js";
import {
  type Draft,
  type LabParts,
  type LabState,
  labProgressSchema,
  labStateSchema,
  STREAMS,
} from "./state.js";
import { applyTool, sellTool } from "./tools.js";
import { viewOf } from "./view.js";

const SHAPES: ActionShapes<LabAction> = {
  begin: { deck: "string", stake: "string" },
  tutorial: {},
  pour: { vial: "integer", x: "integer", angle: "integer", stay: "boolean?" },
  swap: { vial: "integer" },
  continue: {},
  accept: {},
  buy: { offer: "integer", vial: "integer?" },
  sell: { slot: "integer" },
  discard: { vial: "integer" },
  reroll: {},
  pick: { choice: "integer" },
  endless: {},
  giveUp: {},
  use: { tool: "integer", x: "integer?", y: "integer?", vial: "integer?" },
  sellTool: { tool: "integer" },
  place: { device: "integer", x: "integer", y: "integer?" },
  shut: { device: "integer" },
  cut: { gem: "integer" },
  move: { slot: "integer", to: "integer" },
  skip: {},
  puzzle: { id: "string" },
};

const ALLOWED: Record<LabState["phase"], readonly LabAction["type"][]> = {
  setup: ["begin", "tutorial", "puzzle"],
  round: ["pour", "swap", "use", "place", "shut", "continue", "puzzle", "giveUp"],
  cleared: ["continue", "giveUp"],
  visitor: ["accept", "continue", "sell", "giveUp"],
  shop: ["buy", "sell", "sellTool", "move", "discard", "cut", "reroll", "skip", "continue", "giveUp"],
  pack: ["pick", "continue", "giveUp"],
  won: ["endless"],
  lost: [],
  solved: ["puzzle", "continue"],
  unsolved: ["puzzle", "continue"],
};

function goOn(draft: Draft): void {
  const { state, events } = draft;
  if (state.puzzle !== null) leavePuzzle(draft);
  else if (state.phase === "pack") closePack(state);
  else if (state.phase === "visitor") {
    state.visit = null;
    openShop(draft);
  } else if (state.phase === "shop") {
    const { offered, bought, rerolls } = state.shop;
    events.push({ type: "shopLeft", offered, bought, rerolls });
    startRound(draft);
  } else leaveRound(draft);
}

function take(draft: Draft, action: LabAction): Refusal | undefined {
  switch (action.type) {
    case "begin":
      return begin(draft, action.deck, action.stake);
    case "tutorial":
      return beginTutorial(draft);
    case "pour":
      return pour(draft, action.vial, action);
    case "swap":
      return swap(draft, action.vial);
    case "accept":
      return accept(draft);
    case "buy":
      return buy(draft, action.offer, action.vial);
    case "sell":
      return sell(draft, action.slot);
    case "discard":
      return discard(draft, action.vial);
    case "reroll":
      return reroll(draft);
    case "pick":
      return pickFromPack(draft, action.choice);
    case "use":
      return applyTool(draft, action);
    case "sellTool":
      return sellTool(draft, action.tool);
    case "place":
      return place(draft, action.device, action.x, action.y);
    case "shut":
      return shut(draft, action.device);
    case "cut":
      return cut(draft, action.gem);
    case "move":
      return moveCatalyst(draft, action.slot, action.to);
    case "skip":
      return skip(draft);
    case "puzzle":
      return openPuzzle(draft, action.id);
    case "giveUp":
      draft.state.gaveUp = true;
      if (draft.state.puzzle === null) endRun(draft, "lost");
      else leavePuzzle(draft);
      return undefined;
    case "continue":
    case "endless":
      if (draft.state.phase === "round") return cashOut(draft);
      goOn(draft);
      return undefined;
  }
}

export const labGame: Game<LabParts> = {
  mode: "lab",
  sections: [
    "labRules",
    "materials",
    "reactions",
    "vials",
    "vialMods",
    "catalysts",
    "vouchers",
    "bossRules",
    "beakers",
    "decks",
    "stakes",
    "boards",
    "finds",
    "devices",
    "tools",
    "skipRewards",
    "puzzles",
    "labVisitors",
    "labUnlocks",
    "labAchievements",
  ] satisfies (keyof LabContent)[],
  schema: labStateSchema,
  progressSchema: labProgressSchema,
  sharing: { unlocks: ["points", "everything"], of: (state) => sharedRun({ ...state, ...state.unlocks }) },

  start(content, { seed, options, unlocks }) {
    const draft: Draft = { content, state: freshState(content, seed, unlocks), events: [] };
    // A share code names its deck and stake, which the player need not have opened.
    const [deck, stake] = [
      findEntry(content.decks, String(options.deck)),
      findEntry(content.stakes, String(options.stake)),
    ];
    if (deck && stake) startRun(draft, deck.id, stake.id);
    return step(draft.state, draft.events);
  },
  parseAction: (raw) => readAction(SHAPES, raw),
  reduce(content, state, action) {
    if (!ALLOWED[state.phase].includes(action.type)) return refuse("not-now");
    const draft: Draft = { content, state: draftOf(labStateSchema, state), events: [] };
    const taken = take(draft, action) ?? step(draft.state, draft.events);
    if (taken.ok && taken.state.puzzle === null)
      taken.state.earned += recordProgress(content, state.unlocks, taken).points - state.unlocks.points;
    return taken;
  },
  legalActions,
  view: viewOf,
  isOver: ({ phase }) => phase === "won" || phase === "lost",
  verdict: (_content, { won, phase }) => (won ? "won" : phase === "lost" ? "lost" : undefined),
  reshuffle(content, real, seed) {
    const state = { ...draftOf(labStateSchema, real), seed, streams: openStreams(seed, STREAMS) };
    if (!lawsOf(content, state).peek)
      state.table.pile = shuffled(state.streams.draw, sortedCards(state.table.pile));
    state.next &&= { ...state.next, keys: [], ways: [] };
    state.table.board &&= { ...state.table.board, keys: [], ways: [] };
    return state;
  },
  summary: ({ phase, puzzle, ante, round, money }) => ({
    phase: puzzle === null ? phase : "puzzle",
    ante,
    round: round + 1,
    money,
  }),
  restore,
  freshProgress,
  recordProgress,
};
