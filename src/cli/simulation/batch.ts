import { constants } from "node:os";
import { join, resolve } from "node:path";
import type { Context } from "../../app/context.js";
import { allowedModules, gameWith } from "../../app/load-game.js";
import { packPaths, playable } from "../../app/packs.js";
import { Failure } from "../../storage/failure.js";
import { Recorder } from "../../storage/recording.js";
import { reportFolder, writeReport } from "../crash.js";
import { printFailure } from "../print.js";
import { type Plan, resolvePlan, runsOf, type Shard } from "./plan.js";
import { playOnThreads } from "./pool.js";
import { showProgress } from "./progress.js";
import type { Batch } from "./report.js";
import type { Faulted, SimulationContent } from "./run.js";

/** One fault can stop every run, and a recording can take megabytes. */
const MOST_FAULTS_RECORDED = 10;
const STOPS = ["SIGINT", "SIGTERM"] as const;

export interface BatchOptions {
  jobs: number;
  shard?: Shard | undefined;
  /** A file that every run's recording is appended to. */
  record?: string | undefined;
}

export async function loadSimulationContent({ options, t }: Context): Promise<SimulationContent> {
  const packs = packPaths(options);
  const { content, modules } = await playable(packs);
  return {
    content,
    packs: packs.map((pack) => resolve(pack)),
    modules: allowedModules(modules, options.allowCode, (failure) => printFailure(failure, t)),
  };
}

function recordFault(context: Context, folder: string, { thrown }: Faulted, lines: unknown[]): string | null {
  try {
    return writeReport(context, folder, "key" in thrown ? context.t.message(thrown) : thrown.stack, lines);
  } catch (error) {
    // A recording that cannot be written must not stop the other runs.
    if (!(error instanceof Failure)) throw error;
    printFailure(error, context.t);
    return null;
  }
}

/** Plays a plan under a progress bar. Ctrl+C ends it early, with what is done and that signal's exit code. */
export async function playBatch(
  context: Context,
  plan: Plan,
  loaded: SimulationContent,
  { jobs, shard, record }: BatchOptions,
): Promise<Batch> {
  // Checks the call before any thread starts, so that a mistake in it is one error and not a fault in every run.
  await Promise.all([resolvePlan(plan, loaded.content), gameWith(plan.mode, loaded.modules)]);
  const recorder = record === undefined ? undefined : new Recorder(record);
  const runs = runsOf(plan, shard);
  const batch: Batch = { plan, finished: [], faults: [], unplayed: runs.length };
  const folder = reportFolder(context);

  const stopping = new AbortController();
  const stop = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal];
    stopping.abort();
  };
  for (const signal of STOPS) process.on(signal, stop);
  const progress = showProgress(runs.length, context.t, context.options.ascii ?? false);
  try {
    const data = { plan, loaded, recorded: record !== undefined };
    await playOnThreads(data, runs, jobs, stopping.signal, ({ recording = [], ...played }) => {
      batch.unplayed--;
      progress.add("won" in played && played.won);
      if ("won" in played) {
        batch.finished.push(played);
        recorder?.append(recording);
      } else {
        const kept = recording.length > 0 && batch.faults.length < MOST_FAULTS_RECORDED;
        const path = kept ? recordFault(context, join(folder, `run-${played.run}`), played, recording) : null;
        batch.faults.push({ ...played, recording: path });
      }
    });
  } finally {
    progress.close();
    for (const signal of STOPS) process.off(signal, stop);
  }
  return batch;
}
