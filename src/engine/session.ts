import type { Game, OutcomeOf, Parts, Step } from "./game.js";

export type StepListener<P extends Parts> = (
  action: P["action"],
  taken: Step<P["state"], P["event"]>,
) => void;

/** A game being played: the current state, and whoever must hear of each step (saves, recordings). */
export class Session<P extends Parts = Parts> {
  state: P["state"];
  /** The state before the last step. */
  before: P["state"];
  /** What led to the current state. */
  events: P["event"][];
  /** The action being reduced. If a rule throws, it is still here for the report. */
  attempt: P["action"] | undefined;
  private readonly listeners = new Set<StepListener<P>>();

  constructor(
    readonly game: Game<P>,
    readonly content: P["content"],
    start: Step<P["state"], P["event"]>,
  ) {
    this.state = start.state;
    this.before = start.state;
    this.events = start.events;
  }

  send(action: P["action"]): OutcomeOf<P> {
    this.attempt = action;
    const outcome = this.game.reduce(this.content, this.state, action);
    this.attempt = undefined;
    if (outcome.ok) {
      this.before = this.state;
      this.state = outcome.state;
      this.events = outcome.events;
      for (const listener of this.listeners) listener(action, outcome);
    }
    return outcome;
  }

  /** Returns the way to stop listening. */
  listen(listener: StepListener<P>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
