import { type ActionShapes, readAction } from "../action-shape.js";
import { draftOf } from "../draft.js";
import { entry } from "../entries.js";
import { type Game, type Refusal, refuse, step } from "../game.js";
import { clamp } from "../numbers.js";
import { openStreams, shuffled } from "../random.js";
import { sortedCards } from "./cards.js";
import type { LabContent } from "./content.js";
import { lawsOf } from "./laws.js";
import { freshProgress, recordProgress } from "./progress.js";
import { restore } from "./restore.js";
import { endRun, pour, pourRefusal, startRound, swap, swapRefusal } from "./round.js";
import { begin, beginRefusal, beginTutorial, freshState, leaveRound } from "./run.js";
import { mouthOf } from "./scoring/pour.js";
import {
  buy,
  buyRefusal,
  closePack,
  discard,
  discardRefusal,
  openShop,
  pickFromPack,
  reroll,
  rerollRefusal,
  sell,
  sellRefusal,
} from "./shop/shop.js";
import { accept, acceptRefusal } from "./shop/visitor.js";
import {
  type Draft,
  type LabAction,
  type LabParts,
  type LabState,
  labProgressSchema,
  labStateSchema,
  STREAMS,
} from "./state.js";
import { viewOf } from "./view.js";

const SHAPES: ActionShapes<LabAction> = {
  begin: { deck: "string", stake: "string" },
  tutorial: {},
  pour: { vial: "integer", x: "integer", angle: "integer" },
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
};

const ALLOWED: Record<LabState["phase"], readonly LabAction["type"][]> = {
  setup: ["begin", "tutorial"],
  round: ["pour", "swap", "giveUp"],
  cleared: ["continue"],
  visitor: ["accept", "continue", "sell"],
  shop: ["buy", "sell", "discard", "reroll", "continue"],
  pack: ["pick", "continue"],
  won: ["endless"],
  lost: [],
};

function goOn(draft: Draft): void {
  const { state, events } = draft;
  if (state.phase === "pack") closePack(state);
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
    case "giveUp":
      endRun(draft, "lost");
      return undefined;
    default:
      goOn(draft);
      return undefined;
  }
}

/** The beaker's own spots, moved inside the mouth. */
export function spotsOf(content: LabContent, state: LabState): number[] {
  const { min, max } = mouthOf(lawsOf(content, state));
  return [...new Set(entry(content.beakers, state.shape).spots.map((x) => clamp(x, min, max)))];
}

function legalActions(content: LabContent, state: LabState): LabAction[] {
  const places = (list: readonly unknown[]): number[] => list.map((_, index) => index);
  const unless = (refusal: Refusal | undefined, action: LabAction): LabAction[] => (refusal ? [] : [action]);
  const sales = (): LabAction[] =>
    places(state.catalysts).flatMap((slot) =>
      unless(sellRefusal(content, state, slot), { type: "sell", slot }),
    );
  switch (state.phase) {
    case "setup": {
      const begins = content.decks.flatMap(({ id: deck }) =>
        content.stakes.flatMap(({ id: stake }) =>
          unless(beginRefusal(content, state.unlocks, deck, stake), { type: "begin", deck, stake }),
        ),
      );
      return [...begins, { type: "tutorial" }];
    }
    case "round": {
      const aims = spotsOf(content, state).flatMap((x) => [0, -2, 2].map((angle) => ({ x, angle })));
      const pours = places(state.table.hand).flatMap((vial) =>
        aims.flatMap((aim) => unless(pourRefusal(content, state, vial, aim), { type: "pour", vial, ...aim })),
      );
      const swaps = places(state.table.hand).flatMap((vial) =>
        unless(swapRefusal(state, vial), { type: "swap", vial }),
      );
      return [...pours, ...swaps, { type: "giveUp" }];
    }
    case "shop": {
      const buys = state.shop.offers.flatMap(({ kind }, offer) =>
        kind === "mod"
          ? places(state.cards).flatMap((vial) =>
              unless(buyRefusal(content, state, offer, vial), { type: "buy", offer, vial }),
            )
          : unless(buyRefusal(content, state, offer), { type: "buy", offer }),
      );
      const discards = places(state.cards).flatMap((vial) =>
        unless(discardRefusal(content, state, vial), { type: "discard", vial }),
      );
      return [
        { type: "continue" },
        ...buys,
        ...unless(rerollRefusal(content, state), { type: "reroll" }),
        ...sales(),
        ...discards,
      ];
    }
    case "pack":
      return [
        ...places([...state.pack.cards, ...state.pack.levels]).map(
          (choice): LabAction => ({ type: "pick", choice }),
        ),
        { type: "continue" },
      ];
    case "visitor":
      return [{ type: "continue" }, ...unless(acceptRefusal(content, state), { type: "accept" }), ...sales()];
    case "cleared":
      return [{ type: "continue" }];
    case "won":
      return [{ type: "endless" }];
    case "lost":
      return [];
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
    "labVisitors",
    "labUnlocks",
    "labAchievements",
  ] satisfies (keyof LabContent)[],
  schema: labStateSchema,
  progressSchema: labProgressSchema,
  start: (content, { seed, unlocks }) => step(freshState(content, seed, unlocks)),
  parseAction: (raw) => readAction(SHAPES, raw),
  reduce(content, state, action) {
    if (!ALLOWED[state.phase].includes(action.type)) return refuse("not-now");
    const draft: Draft = { content, state: draftOf(labStateSchema, state), events: [] };
    return take(draft, action) ?? step(draft.state, draft.events);
  },
  legalActions,
  view: viewOf,
  isOver: ({ phase }) => phase === "won" || phase === "lost",
  verdict: (_content, { won, phase }) => (won ? "won" : phase === "lost" ? "lost" : undefined),
  reshuffle(content, real, seed) {
    const state = { ...draftOf(labStateSchema, real), seed, streams: openStreams(seed, STREAMS) };
    if (!lawsOf(content, state).peek)
      state.table.pile = shuffled(state.streams.draw, sortedCards(state.table.pile));
    return state;
  },
  summary: ({ phase, ante, round, money }) => ({ phase, ante, round: round + 1, money }),
  restore,
  freshProgress,
  recordProgress,
};
