import { laneRunner } from "../../../src/bots/travel/runner.js";
import { travelGame as game } from "../../../src/engine/travel/game.js";
import { itinerary } from "../../../src/engine/travel/itinerary.js";
import { content as builtIn } from "../content.js";

export const STAGES = itinerary(builtIn);

/** A profile that has cleared every city, badly. */
export const TRAVELLED = {
  records: Object.fromEntries(
    STAGES.map((id) => [
      id,
      { seed: "old", score: 1, ticks: 1, metres: 1, mileage: 0, slower: false, trace: [] },
    ]),
  ),
  souvenirs: [],
};

/** A trip on the real engine. */
export class Trip {
  events = [];

  constructor({ content = builtIn, seed = "test", unlocks = TRAVELLED } = {}) {
    this.content = content;
    this.progress = unlocks;
    this.state = game.start(content, { seed, options: {}, unlocks }).state;
  }

  get run() {
    return this.state.run;
  }

  get view() {
    return game.view(this.content, this.state);
  }

  /** An action, or just its type. A refusal throws its code. */
  send(...actions) {
    for (const action of actions) {
      const outcome = game.reduce(
        this.content,
        this.state,
        typeof action === "string" ? { type: action } : action,
      );
      if (!outcome.ok) throw new Error(outcome.code);
      this.state = outcome.state;
      this.events.push(...outcome.events);
      this.progress = game.recordProgress(this.content, this.progress, outcome);
    }
    return this;
  }

  /** Puts the traveller in the shop before a city, with these belongings. */
  shopBefore(stage, traveller = {}) {
    this.state = {
      ...this.state,
      phase: "shop",
      stage,
      traveller: { ...this.state.traveller, ...traveller },
    };
    return this;
  }

  start(stage, traveller = {}) {
    return this.shopBefore(stage, traveller).send("continue", "continue");
  }

  ticks(ticks, press = undefined) {
    return this.send({ type: "run", ticks, ...(press && { press }) });
  }

  /** Runs without a fault until this holds, or to the end. */
  perfectly(until = (_run) => false) {
    const runner = laneRunner(this.content, { scheme: "mouse" });
    while (this.state.phase === "running" && !until(this.run)) this.send(runner(this.view.lane));
    return this;
  }

  /** Runs with no input until this holds, or to the end. */
  blindly(until = (_run) => false) {
    while (this.state.phase === "running" && !until(this.run)) this.ticks(1);
    return this;
  }
}

/** Fukuoka, at one steady speed, with nothing on it but this strip over and over. */
export function roadOf(strip, { speed = 32, rest = 0, stage = {}, rules = {} } = {}) {
  const rows = strip.trim().split(/\s+/);
  const changes = {
    speed: { min: speed, max: speed },
    rest: { min: rest, max: rest },
    mix: { jump: 1 },
    itemsAt: [],
  };
  return {
    ...builtIn,
    travelRules: { ...builtIn.travelRules, ...rules },
    patterns: [{ id: "only", type: "jump", strip: rows }],
    travelStages: builtIn.travelStages.map((one) => ({ ...one, ...changes, lessons: [], ...stage })),
  };
}
