import { type Bot, type BotName, playRun } from "../bots/bot.js";
import { type Sighting, sightingsIn } from "../bots/campaign/coverage.js";
import type { Mode, Params } from "../engine/game.js";
import { hashOf } from "../engine/json.js";
import { modeEntry } from "./modes/index.js";
import { openGame } from "./open-game.js";

export interface Job {
  mode: Mode;
  bot: BotName;
  seed: string;
  packs: string[];
  allowCode: boolean | undefined;
  coverage: boolean;
}

export interface RunResult {
  seed: string;
  won: boolean;
  steps: number;
  summary: Params;
  hash: string;
  sightings?: Sighting[];
}

// A worker serves one command, so all its jobs have the same packs.
let opened: ReturnType<typeof openGame> | undefined;

/** Plays one bot run, on a worker thread or on the main one. */
export default async function runJob({
  mode,
  bot,
  seed,
  packs,
  allowCode,
  coverage,
}: Job): Promise<RunResult> {
  // The command has already warned of code that is not run.
  opened ??= openGame(mode, packs, allowCode, () => undefined);
  const [{ game, content }, bots] = await Promise.all([opened, modeEntry(mode).bots()]);
  const sightings: Sighting[] = [];
  const { won, steps, state } = playRun(game, content, bots[bot] as Bot, seed, {
    onStep: (_action, _state, events) => void (coverage && sightings.push(...sightingsIn(events))),
  });
  return {
    seed,
    won,
    steps,
    summary: game.summary(state),
    hash: hashOf(state),
    ...(coverage && { sightings }),
  };
}
