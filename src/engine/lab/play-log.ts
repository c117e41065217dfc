import type { Step } from "../game.js";
import type { LabEvent } from "./actions.js";
import type { LabState } from "./state.js";

/** The lines of the local play log. A score too large for a JSON number to hold exactly is a string. */
export function playLog({ events }: Step<LabState, LabEvent>): object[] {
  return events.flatMap((event): object[] => {
    switch (event.type) {
      case "runStarted":
        return [{ event: "run_start", seed: event.seed, deck: event.deck, stake: event.stake }];
      case "poured": {
        const { x, angle, tally } = event;
        const { m, e } = tally.score;
        const reactions = tally.made.map(({ id }) => id);
        return [
          { event: "pour", vial: tally.card?.vial, x, angle, reactions, score: e === 0 ? m : `${m}e${e}` },
        ];
      }
      case "shopLeft":
        return [{ event: "shop", offered: event.offered, bought: event.bought, rerolls: event.rerolls }];
      case "runEnded":
        return [{ event: "run_end", ante: event.ante, cause: event.cause, build: event.build }];
      default:
        return [];
    }
  });
}
