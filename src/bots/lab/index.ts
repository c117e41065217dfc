import { entry } from "../../engine/entries.js";
import type { LabContent } from "../../engine/lab/content.js";
import { freshHeld, sellRefusal } from "../../engine/lab/shop.js";
import type { LabAction, LabParts, LabState } from "../../engine/lab/state.js";
import { acceptRefusal, catalystsTaken } from "../../engine/lab/visitor.js";
import { best } from "../../engine/numbers.js";
import { type Bot, type Bots, randomBot } from "../bot.js";
import { choosePour } from "./aim.js";
import { Appraiser, chooseFromPack, chooseInShop, type Recollection } from "./shopping.js";

const ROUNDS_REMEMBERED = 4;
/** The share of score, after the odds, that a visitor's bargain must add to be worth its price. */
const BARGAIN = 0.4;

function answerVisitor(content: LabContent, state: LabState, rounds: readonly Recollection[]): LabAction {
  if (!state.visit || state.visit.outcome) return { type: "continue" };
  const visitor = entry(content.labVisitors, state.visit.id);
  const refusal = acceptRefusal(content, state);
  const appraiser = new Appraiser(content, state, rounds);
  const taken = catalystsTaken(content, state, visitor);
  const gift = freshHeld(state.visit.gift);
  const pacts = visitor.takes.changes ? [...state.pacts, visitor.id] : state.pacts;
  const gainWithout = (slot: number): number =>
    appraiser.gain({
      pacts,
      catalysts: [...state.catalysts.filter((held, at) => at !== slot && !taken.includes(held)), gift],
    }) *
    ((visitor.chance ?? 100) / 100);
  if (!refusal) return { type: gainWithout(-1) > BARGAIN / 2 ? "accept" : "continue" };
  const slots = [...state.catalysts.keys()].filter((slot) => !sellRefusal(content, state, slot));
  const slot = refusal.code === "lab-slots-full" ? best(slots, gainWithout) : undefined;
  return slot !== undefined && gainWithout(slot) > BARGAIN ? { type: "sell", slot } : { type: "continue" };
}

/** Takes the pour that scores most now, and buys what would have helped in the last few rounds. */
const greedy: Bot<LabParts> = (content) => {
  const rounds: Recollection[] = [];
  return (turn) => {
    for (const event of turn.events) {
      if (event.type === "roundStarted") rounds.push([]);
      if (event.type === "poured")
        rounds.at(-1)?.push({ card: event.tally.card, x: event.x, angle: event.angle });
    }
    rounds.splice(0, rounds.length - ROUNDS_REMEMBERED);
    const state = turn.imagine();
    switch (state.phase) {
      case "round":
        return choosePour(content, state);
      case "shop":
        return chooseInShop(content, state, rounds);
      case "pack":
        return chooseFromPack(content, state, rounds);
      case "visitor":
        return answerVisitor(content, state, rounds);
      default:
        return turn.actions()[0] as LabAction;
    }
  };
};

/** Any action at all, but it neither gives up nor takes the guided run, whose seed is fixed. */
const random: Bot<LabParts> = (content, seed) => {
  const player = randomBot<LabParts>(content, seed);
  return (turn) =>
    player({
      ...turn,
      actions: () => turn.actions().filter(({ type }) => type !== "giveUp" && type !== "tutorial"),
    });
};

export const labBots: Bots<LabParts> = { random, greedy };
