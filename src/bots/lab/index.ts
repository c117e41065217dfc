import type { LabContent } from "../../engine/lab/content.js";
import type { LabAction, LabParts, LabState } from "../../engine/lab/state.js";
import { type Bot, type Bots, randomBot } from "../bot.js";
import { choosePour, pourOf } from "./aim.js";
import { Appraiser, type Recollection } from "./appraiser.js";
import { type Move, planPours } from "./plan.js";
import { answerVisitor, chooseFromPack, chooseInShop, type Foresight } from "./shopping.js";

/** A way to play a round. It is made once a run, so that it can keep a plan. */
type Pourer = (content: LabContent) => (state: LabState) => LabAction;

/** A bot that buys what would have helped in the last `remembered` rounds. */
function shopper(pourer: Pourer, remembered: number, foresight: Foresight): Bot<LabParts> {
  return (content) => {
    const pour = pourer(content);
    const rounds: Recollection[] = [];
    let appraiser: Appraiser | undefined;
    let queued: LabAction[] = [];
    function decide(state: LabState): LabAction[] {
      if (state.phase === "round") return [pour(state)];
      if (state.phase === "cleared") return [{ type: "continue" }];
      if (state.phase === "setup" || state.phase === "won") return [];
      appraiser ??= new Appraiser(content, state, rounds.slice(-remembered), foresight.wary);
      if (state.phase === "pack") return [chooseFromPack(content, state, appraiser)];
      if (state.phase === "visitor") return answerVisitor(content, state, appraiser);
      return chooseInShop(content, state, appraiser, foresight);
    }
    return (turn) => {
      for (const event of turn.events) {
        if (event.type === "poured")
          rounds.at(-1)?.push({ card: event.tally.card, x: event.x, angle: event.angle });
        if (event.type !== "roundStarted") continue;
        rounds.push([]);
        appraiser = undefined;
      }
      if (queued.length === 0) queued = decide(turn.imagine());
      return queued.shift() ?? turn.actions()[0] ?? { type: "continue" };
    };
  };
}

/** Takes the pour that scores most now, and the one purchase that adds most. */
const greedy = shopper((content) => (state) => choosePour(content, state), 3, {
  depth: 1,
  width: 1,
  wary: false,
});

/** Plans each round to its end, and each shop's purchases together. */
const lookahead = shopper(
  (content) => {
    let certain: Move[] = [];
    return (state) => {
      const move = certain.shift();
      if (move) return pourOf(state, move);
      const { action, rest } = planPours(content, state);
      certain = rest;
      return action;
    };
  },
  4,
  { depth: 2, width: 2, wary: true },
);

/** Any action at all, but it neither gives up nor takes the guided run, whose seed is fixed. */
const random: Bot<LabParts> = (content, seed) => {
  const player = randomBot<LabParts>(content, seed);
  return (turn) =>
    player({
      ...turn,
      actions: () => turn.actions().filter(({ type }) => type !== "giveUp" && type !== "tutorial"),
    });
};

export const labBots: Bots<LabParts> = { random, greedy, lookahead };
