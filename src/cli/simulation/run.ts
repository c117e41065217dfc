import { gameWith } from "../../app/load-game.js";
import { playRun } from "../../bots/bot.js";
import type { Content } from "../../content/systems/index.js";
import type { Params } from "../../engine/game.js";
import { hashOf } from "../../engine/json.js";
import type { Message } from "../../engine/messages.js";
import { Failure } from "../../storage/failure.js";
import { headerFor } from "../../storage/recording.js";
import { type Plan, resolvePlan, seedOf } from "./plan.js";

/** What the runs are played with. It is loaded once, and copied to each worker thread. */
export interface SimulationContent {
  content: Content;
  packs: string[];
  /** The packs' code that may run. */
  modules: string[];
}

export interface Finished {
  /** Counted from 1. */
  run: number;
  seed: string;
  won: boolean;
  steps: number;
  summary: Params;
  hash: string;
  /** As JSON text, which takes less than half the memory, and is the same when it comes from a shard's file. */
  notes: string;
}

/** What a run threw, as data: an error loses its class between threads. */
export type Thrown = Message | { message: string; stack: string };

export interface Faulted {
  run: number;
  seed: string;
  steps: number;
  thrown: Thrown;
}

/** `recording` is the lines of one, up to and with any action that threw. */
export type Played = (Finished | Faulted) & { recording?: unknown[] };

export function asData(error: unknown): Thrown {
  if (error instanceof Failure) return { key: error.key, params: error.params };
  const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
  return { message, stack };
}

/** Gives a function that plays one of the plan's runs. A run that throws always comes with its recording. */
export async function runPlayer(
  plan: Plan,
  { content, packs, modules }: SimulationContent,
): Promise<(run: number, recorded?: boolean) => Played> {
  const [game, { bot, setups, study }] = await Promise.all([
    gameWith(plan.mode, modules),
    resolvePlan(plan, content),
  ]);
  return (run, recorded = false) => {
    const seed = seedOf(plan, run);
    const actions: unknown[] = [];
    let first: unknown;
    const recording = (): unknown[] =>
      first === undefined ? [] : [headerFor(game, content, packs, first), ...actions];
    try {
      const watcher = study?.watch(content, plan);
      const { won, steps, state } = playRun(game, content, bot, seed, {
        ...setups?.open(content, plan, seed),
        onStart: (state) => {
          first = state;
        },
        onAction: (action) => actions.push(action),
        onStep: (action, state, events, before) => watcher?.step(action, { ok: true, state, events }, before),
      });
      const notes = JSON.stringify(watcher?.notes(state) ?? null);
      const finished = { run, seed, won, steps, summary: game.summary(state), hash: hashOf(state), notes };
      return recorded ? { ...finished, recording: recording() } : finished;
    } catch (error) {
      return { run, seed, steps: actions.length, thrown: asData(error), recording: recording() };
    }
  };
}
