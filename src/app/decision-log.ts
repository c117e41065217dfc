import type { Game, Step, Typed } from "../engine/game.js";

/** The play log of a mode with no shapes of its own: a line for each step that is saved, and none for ticks. */
export function decisionLog(game: Game, taken: Step<unknown, Typed>, action: Typed | undefined): object[] {
  const state = taken.state as { seed?: string; night?: { seed: string } };
  if (!action) return [{ event: "run_start", seed: state.seed ?? state.night?.seed }];
  if (game.isSavePoint?.(action, taken) === false) return [];
  const events = [...new Set(taken.events.map(({ type }) => type))];
  return [{ event: "decision", action, events, after: game.summary(state) }];
}
