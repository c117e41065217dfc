import type { Game, Parts } from "../engine/game.js";
import { copy } from "../engine/json.js";

/** A game on the real engine that is being brought to some moment. Its state may also be set directly. */
export class Scenario<P extends Parts = Parts> {
  state: P["state"];
  progress: P["progress"];
  /** All that has happened so far. */
  events: P["event"][] = [];

  constructor(
    readonly game: Game<P>,
    readonly content: P["content"],
    seed = "test",
    unlocks: P["progress"] = game.freshProgress(content),
  ) {
    this.progress = unlocks;
    this.state = game.start(content, { seed, options: {}, unlocks: copy(unlocks) }).state;
  }

  /** Actions, or just their types. A refusal throws. */
  send(...actions: (P["action"] | P["action"]["type"])[]): this {
    for (const given of actions) {
      const action =
        typeof given === "string" ? (this.game.parseAction({ type: given }) ?? { type: given }) : given;
      const outcome = this.game.reduce(this.content, this.state, action);
      if (!outcome.ok) throw new Error(`${action.type} was refused: ${outcome.code}`);
      this.state = outcome.state;
      this.events.push(...outcome.events);
      this.progress = this.game.recordProgress(this.content, this.progress, outcome);
    }
    return this;
  }

  /** Changes a copy of the state in place. */
  edit(change: (state: P["state"]) => unknown): this {
    this.state = copy(this.state);
    change(this.state);
    return this;
  }
}
