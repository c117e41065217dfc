import type { NightParts } from "../../engine/night/game.js";
import { openStream } from "../../engine/random.js";
import type { Bot } from "../bot.js";
import { decide } from "./choices.js";

const STRIDE = 12;
/** Ticks in one segment after which it gives up, since a wall that must be jumped would hold it for ever. */
const PATIENCE = 12_000;

/** A newcomer who walks to the right and presses nothing else. */
export const walker: Bot<NightParts> = (content, seed) => {
  const whim = openStream(seed, "whim");
  return (turn) => {
    const view = turn.view();
    if (view.phase !== "fight" || view.choice || !view.field)
      return decide(content, view, turn.actions(), whim);
    return view.field.tick < PATIENCE ? { type: "advance", ticks: STRIDE, walk: 1 } : { type: "abandon" };
  };
};
