import type { LabAction } from "../../engine/lab/actions.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import type { LabContent } from "../../engine/lab/content.js";
import type { PastRound } from "../../engine/lab/shop/replay.js";
import type { LabParts, LabState } from "../../engine/lab/state.js";
import { type Bot, type Bots, randomBot } from "../bot.js";
import { choosePour } from "./aim.js";
import { Appraiser } from "./appraiser.js";
import { lastResort, placings } from "./gear.js";
import { hoarder } from "./hoarder.js";
import { matchPour } from "./matcher.js";
import { planPours } from "./plan.js";
import { readPour } from "./reader.js";
import { followRecipe } from "./recipe.js";
import type { Foresight } from "./shopping.js";
import { answerVisitor, chooseFromPack, chooseInShop } from "./shopping.js";
import { pourOf } from "./sight.js";

/** A way to play a round. It is made once a run, so that it can keep a plan. */
type Pourer = (content: LabContent) => (state: LabState) => LabAction;

/** A bot that buys what would have helped in the last `remembered` rounds. */
function shopper(pourer: Pourer, remembered: number, foresight: Foresight): Bot<LabParts> {
  return (content) => {
    const pour = pourer(content);
    const rounds: PastRound[] = [];
    let appraiser: Appraiser | undefined;
    let queued: LabAction[] = [];
    function decide(state: LabState): LabAction[] {
      const { board, moves } = state.table;
      if (state.phase === "round") return [pour(state)];
      if (state.phase === "cleared") {
        if (board) rounds.push({ board, moves });
        appraiser = undefined;
        return [{ type: "continue" }];
      }
      if (state.phase === "setup" || state.phase === "won") return [];
      appraiser ??= new Appraiser(content, state, rounds.slice(-remembered), foresight.wary);
      if (state.phase === "pack") return [chooseFromPack(content, state, appraiser)];
      if (state.phase === "visitor") return answerVisitor(content, state, appraiser);
      return chooseInShop(content, state, appraiser, foresight);
    }
    return (turn) => {
      if (turn.events.some(({ type }) => type === "roundStarted")) queued = placings(content, turn.imagine());
      if (queued.length === 0) queued = decide(turn.imagine());
      return queued.shift() ?? turn.actions()[0] ?? { type: "continue" };
    };
  };
}

const ONE_AT_A_TIME: Foresight = { depth: 1, width: 1, wary: false };

/** Takes the pour that scores most now, and the one purchase that adds most. */
const greedy = shopper(
  (content) => (state) => lastResort(content, state, true) ?? choosePour(content, state),
  3,
  ONE_AT_A_TIME,
);

const reader = shopper(
  (content) => (state) => lastResort(content, state, false) ?? readPour(content, state),
  3,
  ONE_AT_A_TIME,
);

const matcher = shopper((content) => (state) => matchPour(content, state), 3, ONE_AT_A_TIME);

const recipe = shopper((content) => (state) => followRecipe(content, state), 3, {
  ...ONE_AT_A_TIME,
  keepsDeck: true,
});

/** Plans each round to its end, and each shop's purchases together. */
const lookahead = shopper(
  (content) => {
    let certain: Pour[] = [];
    return (state) => {
      // A line can end early, as when a find gives the last points.
      const next = state.table.moves.length > 0 ? certain.shift() : undefined;
      if (next) return pourOf(state, next);
      const tool = lastResort(content, state, true);
      const { action, rest } = tool ? { action: tool, rest: [] } : planPours(content, state);
      certain = rest;
      return action;
    };
  },
  4,
  { depth: 2, width: 2, wary: true },
);

/** Any action at all, but it neither gives up nor takes the guided run or a puzzle, which the seed does not deal. */
const random: Bot<LabParts> = (content, seed) => {
  const player = randomBot<LabParts>(content, seed);
  const isPlay = ({ type }: LabAction): boolean =>
    type !== "giveUp" && type !== "tutorial" && type !== "puzzle";
  return (turn) => player({ ...turn, actions: () => turn.actions().filter(isPlay) });
};

export const labBots: Bots<LabParts> = { random, greedy, lookahead, reader, matcher, recipe, hoarder };
