// One stage, played by a runner from start to finish, for measuring.

import { laneRunner, type Runner, type Style } from "../../../src/bots/travel/runner.js";
import { memoBy } from "../../../src/engine/memo.js";
import { openStream } from "../../../src/engine/random.js";
import { advance } from "../../../src/engine/travel/advance.js";
import type { Pattern, TravelContent } from "../../../src/engine/travel/content.js";
import { resultOf } from "../../../src/engine/travel/result.js";
import { basicKit, type RunSetup, startRun } from "../../../src/engine/travel/run.js";
import type { RunResult } from "../../../src/engine/travel/state.js";
import { laneView } from "../../../src/engine/travel/view.js";

export function playStage(
  content: TravelContent,
  stage: string,
  seed: string,
  runner: Runner,
  setup: Partial<RunSetup> = {},
): RunResult {
  let run = startRun(content, { stage, seed, kit: basicKit(content), ...setup });
  while (run.ending === null) {
    const { ticks, press } = runner(laneView(content, run));
    ({ run } = advance(content, run, ticks, press));
  }
  return resultOf(content, { ...run, ending: run.ending });
}

/** The same game with nothing to find on its item routes. */
export const withoutItems = memoBy((content: TravelContent): TravelContent => {
  return { ...content, travelRules: { ...content.travelRules, pickups: {} } };
});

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

const redrawn =
  (change: (row: string) => string) =>
  (pattern: Pattern): Pattern => ({ ...pattern, strip: pattern.strip.map(change) });
const without = (marks: RegExp) => redrawn((row) => row.replace(marks, "."));

/** For each city abroad, what a runner who has not learnt its mechanic takes a pattern to be. */
const MISREADINGS: Record<string, (pattern: Pattern) => Pattern> = {
  fukuoka: without(/[=+]/g),
  // A boat is firm ground.
  osaka: without(/u/g),
  // A gate stays as it is halfway there, which is the other way round.
  tokyo: ({ strip, ...rest }) => {
    const rows = strip.length > 1 ? strip : [".".repeat(strip[0]?.length ?? 0), ...strip];
    const swap = (row: string, at: number): string =>
      row.replace(/./g, (mark, x) =>
        rows[at + 1]?.[x] === "G" ? "g" : rows[at - 1]?.[x] === "g" ? "G" : /g/i.test(mark) ? "." : mark,
      );
    return { ...rest, strip: rows.map(swap) };
  },
  // A bicycle is parked where it was when 24 pixels off.
  beijing: redrawn((row) => `${row}....`.replace(/bbb(.{4})/g, "$1HHH")),
  sichuan: without(/\^/g),
  // A tram is scenery, and a sign hangs still.
  "hong-kong": redrawn((row) => row.replaceAll("M", ".").replaceAll("SSSSSS", "TTTT..")),
  "los-angeles": (pattern) => ({ ...pattern, downhill: false }),
  // Only an alligator's head is there.
  orlando: redrawn((row) => row.replaceAll("AAAAAAAAAA", "xxx.......")),
  // A cab is a parked obstacle, and steam lifts nobody.
  "new-york": redrawn((row) => row.replaceAll("vvv", "xxx").replaceAll("CCCCCCCC", "....xxx.")),
};
const READERS = Object.fromEntries(Object.entries(MISREADINGS).map(([stage, read]) => [stage, memoBy(read)]));

const person = (stage: string, seed: string): Style => ({
  scheme: "mouse",
  nerves: openStream(seed, `nerves/${stage}`),
});

/** The ways of running a stage that are measured. */
export const RUNNERS = {
  mouse: (content) => laneRunner(content, { scheme: "mouse" }),
  keyboard: (content) => laneRunner(content, { scheme: "keyboard" }),
  /** Exact, and takes no risk. */
  careful: (content) => laneRunner(content, { scheme: "mouse", manner: "careful" }),
  /** Exact, and takes all the mileage of the low ways. */
  thorough: (content) => laneRunner(content, { scheme: "mouse", manner: "thorough" }),
  person: (content, stage, seed) => laneRunner(content, person(stage, seed)),
  /** A person who takes every high way and rolls. */
  eager: (content, stage, seed) => laneRunner(content, { ...person(stage, seed), manner: "eager" }),
  /** A person who has not learnt the city's mechanic. */
  ignorant: (content, stage, seed) => laneRunner(content, { ...person(stage, seed), read: READERS[stage] }),
  slider: (content) => alwaysSliding(laneRunner(content, { scheme: "mouse", manner: "careful" })),
} satisfies Record<string, (content: TravelContent, stage: string, seed: string) => Runner>;

export const flawless = ({ ending, facts }: RunResult): boolean =>
  ending === "cleared" && facts.hits === 0 && facts.mileage === 100;

export const cleared = ({ ending }: RunResult): boolean => ending === "cleared";

/** One run on each of this many seeds. */
export function runsOf(
  content: TravelContent,
  stage: string,
  runner: keyof typeof RUNNERS,
  seeds: number,
  setup: Partial<RunSetup> = {},
): RunResult[] {
  return Array.from({ length: seeds }, (_, index) => `trial-${index + 1}`).map((seed) =>
    playStage(content, stage, seed, RUNNERS[runner](content, stage, seed), setup),
  );
}

export function shareOf(runs: readonly RunResult[], passes: (run: RunResult) => boolean): number {
  return runs.filter(passes).length / runs.length;
}
