// One stage, played by a runner from start to finish, for measuring.

import { laneRunner, type Runner } from "../../../src/bots/travel/runner.js";
import { openStream } from "../../../src/engine/random.js";
import { advance } from "../../../src/engine/travel/advance.js";
import type { TravelContent } from "../../../src/engine/travel/content.js";
import { resultOf } from "../../../src/engine/travel/result.js";
import { basicKit, startRun } from "../../../src/engine/travel/run.js";
import type { Kit, RunResult } from "../../../src/engine/travel/state.js";
import { laneView } from "../../../src/engine/travel/view.js";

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
function alwaysSliding(runner: Runner): Runner {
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

const flawless = ({ ending, facts }: RunResult): boolean =>
  ending === "cleared" && facts.hits === 0 && facts.mileage === 100;

/** Whether one seed of a stage passes each trial. */
const TRIALS = {
  mouse: (content, stage, seed) =>
    flawless(playStage(content, stage, seed, laneRunner(content, { scheme: "mouse" }))),
  keyboard: (content, stage, seed) =>
    flawless(playStage(content, stage, seed, laneRunner(content, { scheme: "keyboard" }))),
  person(content, stage, seed) {
    const runner = laneRunner(content, { scheme: "mouse", nerves: openStream(seed, `nerves/${stage}`) });
    return playStage(content, stage, seed, runner).ending === "cleared";
  },
  /** It has lives enough that only the clock can stop it. */
  slider(content, stage, seed) {
    const runner = alwaysSliding(laneRunner(content, { scheme: "mouse" }));
    return playStage(content, stage, seed, runner, { ...basicKit(content), lives: 999 }).ending === "cleared";
  },
} satisfies Record<string, (content: TravelContent, stage: string, seed: string) => boolean>;

/** How many of this many seeds pass. */
export function measureStage(
  content: TravelContent,
  stage: string,
  trial: keyof typeof TRIALS,
  seeds: number,
): number {
  let passed = 0;
  for (let seed = 1; seed <= seeds; seed++) if (TRIALS[trial](content, stage, `trial-${seed}`)) passed++;
  return passed;
}
