import { entry } from "../../engine/entries.js";
import { openStream } from "../../engine/random.js";
import type { ItemKind, TravelContent } from "../../engine/travel/content.js";
import type { TravelParts } from "../../engine/travel/state.js";
import { type Bots, type Player, randomBot } from "../bot.js";
import { laneRunner, type Runner, type Style } from "./runner.js";

/** What a bot buys, in this order, while it can. */
const SHOPPING: readonly ItemKind[] = ["bag", "shield", "lunchbox", "sneakers"];

export function traveller(content: TravelContent, style: Style): Player<TravelParts> {
  let runner: Runner | undefined;
  return (turn) => {
    const { lane } = turn.view();
    if (lane) {
      runner ??= laneRunner(content, style);
      return runner(lane);
    }
    runner = undefined;
    const actions = turn.actions();
    const purchases = SHOPPING.flatMap((kind) =>
      actions.filter(
        (action) => action.type === "buy" && entry(content.travelGoods, action.good).kind === kind,
      ),
    );
    return purchases[0] ?? actions[0] ?? { type: "continue" };
  };
}

export const travelBots: Bots<TravelParts> = {
  random: randomBot,
  greedy: (content, seed) => traveller(content, { scheme: "mouse", nerves: openStream(seed, "nerves") }),
  lookahead: (content) => traveller(content, { scheme: "mouse" }),
};
