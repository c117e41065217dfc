import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { ROOT } from "../../content/built-in.js";
import type { Briefing } from "../worker.js";
import type { Played } from "./run.js";

/**
 * Plays these runs on worker threads, and hands over each as it ends. Even one job gets a thread,
 * so that `signal` can stop a run in the middle.
 */
export async function playOnThreads(
  briefing: Briefing,
  runs: readonly number[],
  jobs: number,
  signal: AbortSignal,
  onPlayed: (played: Played) => void,
): Promise<void> {
  const workers = Array.from(
    { length: Math.min(jobs, runs.length) },
    () => new Worker(join(ROOT, "dist", "worker.js"), { workerData: briefing }),
  );
  const waiting = runs.values();
  const keepBusy = async (worker: Worker): Promise<void> => {
    for (const run of waiting) {
      worker.postMessage(run);
      const [played] = await once(worker, "message");
      if (signal.aborted) return;
      onPlayed(played);
    }
  };
  try {
    await Promise.race([Promise.all(workers.map(keepBusy)), once(signal, "abort")]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
