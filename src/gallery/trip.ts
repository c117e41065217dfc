import { laneRunner } from "../bots/travel/runner.js";
import type { TravelContent } from "../engine/travel/content.js";
import { travelGame } from "../engine/travel/game.js";
import { itinerary } from "../engine/travel/itinerary.js";
import { freshProgress } from "../engine/travel/progress.js";
import type { Press, Run, Traveller, TravelParts, TravelProgress } from "../engine/travel/state.js";
import type { TravelView } from "../engine/travel/view.js";
import { Scenario } from "./scenario.js";

/** A profile that has cleared every city, badly. */
export function travelled(content: TravelContent): TravelProgress {
  const record = { seed: "old", score: 1, ticks: 1, metres: 1, mileage: 0, slower: false, trace: [] };
  return { ...freshProgress(), records: Object.fromEntries(itinerary(content).map((id) => [id, record])) };
}

/** A trip, with shortcuts to each of its moments. */
export class TripScenario extends Scenario<TravelParts> {
  constructor(content: TravelContent, seed = "test", unlocks: TravelProgress = travelled(content)) {
    super(travelGame, content, seed, unlocks);
  }

  get run(): Run | null {
    return this.state.run;
  }

  get view(): TravelView {
    return travelGame.view(this.content, this.state);
  }

  /** Puts the traveller in the shop before a city, with these belongings. */
  shopBefore(stage: string, traveller: Partial<Traveller> = {}): this {
    this.state = {
      ...this.state,
      phase: "shop",
      run: null,
      result: null,
      stage,
      traveller: { ...this.state.traveller, ...traveller },
    };
    return this;
  }

  start(stage: string, traveller: Partial<Traveller> = {}): this {
    return this.shopBefore(stage, traveller).send("continue", "continue");
  }

  ticks(ticks: number, press?: Press): this {
    return this.send({ type: "run", ticks, ...(press && { press }) });
  }

  /** Runs without a fault until this holds, or to the end. */
  perfectly(until: (run: Run) => boolean = () => false): this {
    const runner = laneRunner(this.content, { scheme: "mouse" });
    for (let lane = this.view.lane; lane && this.isRunning(until); lane = this.view.lane)
      this.send(runner(lane));
    return this;
  }

  /** Runs with no input until this holds, or to the end. */
  blindly(until: (run: Run) => boolean = () => false): this {
    while (this.isRunning(until)) this.ticks(1);
    return this;
  }

  private isRunning(until: (run: Run) => boolean): boolean {
    return this.state.phase === "running" && this.run !== null && !until(this.run);
  }
}
