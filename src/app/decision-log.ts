import type { Game, Step, Typed } from "../engine/game.js";
import { isRecord } from "../engine/json.js";

function seedIn(state: unknown): unknown {
  return isRecord(state) ? (state.seed ?? seedIn(state.night)) : undefined;
}

/** The play log of a mode that has no log of its own: a line for each step that is saved, and none for ticks. */
export function decisionLog(game: Game, taken: Step<unknown, Typed>, action: Typed | undefined): object[] {
  const { state } = taken;
  if (!action) return [{ event: "run_start", seed: seedIn(state) }];
  if (game.isSavePoint?.(action, taken) === false) return [];
  const events = [...new Set(taken.events.map(({ type }) => type))];
  return [{ event: "decision", action, events, after: game.summary(state) }];
}
