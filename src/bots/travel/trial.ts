// One stage, played by a runner from start to finish, for measuring.
import { advance } from "../../engine/travel/advance.js";
import type { TravelContent } from "../../engine/travel/content.js";
import { type RunResult, resultOf } from "../../engine/travel/result.js";
import { basicKit, type Kit, startRun } from "../../engine/travel/run.js";
import { laneView } from "../../engine/travel/view.js";
import type { Runner } from "./runner.js";

export function playStage(
  content: TravelContent,
  stage: string,
  seed: string,
  runner: Runner,
  kit: Kit = basicKit(content),
): RunResult {
  let run = startRun(content, { stage, seed, kit });
  while (run.ending === null) {
    const { ticks, press } = runner(laneView(content, run));
    ({ run } = advance(content, run, ticks, press));
  }
  return resultOf(content, { ...run, ending: run.ending });
}

/** The same game with nothing to find on its item routes. */
export function withoutItems(content: TravelContent): TravelContent {
  return { ...content, travelRules: { ...content.travelRules, pickups: {} } };
}

/** Jumps where the runner it follows does, and stays down for all the rest. */
export function alwaysSliding(runner: Runner): Runner {
  let jumped = true;
  return (lane) => {
    if (jumped) {
      jumped = false;
      return { type: "run", ticks: 0, press: "hold" };
    }
    const { ticks, press } = runner(lane);
    jumped = press === "jump";
    return jumped ? { type: "run", ticks: 0, press } : { type: "run", ticks };
  };
}
