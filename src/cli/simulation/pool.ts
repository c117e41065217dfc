import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { ROOT } from "../../content/built-in.js";
import { message } from "../../engine/messages.js";
import type { WorkerData } from "../worker.js";
import { seedOf } from "./plan.js";
import { asData, type Played } from "./run.js";

/** A thread that plays one run at a time. If a run kills it, by using up its memory say, the next gets another. */
class Thread {
  private worker: Worker | undefined;
  private asked: { run: number; answer(played: Played): void } | undefined;

  constructor(private readonly data: WorkerData) {}

  play(run: number): Promise<Played> {
    this.worker ??= this.start();
    this.worker.postMessage(run);
    return new Promise((answer) => {
      this.asked = { run, answer };
    });
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    let cause: unknown;
    return new Worker(join(ROOT, "dist", "worker.js"), { workerData: this.data })
      .on("message", (played: Played) => this.asked?.answer(played))
      .on("error", (error) => {
        cause = error;
      })
      .on("exit", (code) => {
        this.worker = undefined;
        if (!this.asked) return;
        const { run, answer } = this.asked;
        const thrown = cause === undefined ? message("simulate.exited", { code }) : asData(cause);
        answer({ run, seed: seedOf(this.data.plan, run), steps: 0, thrown });
      });
  }
}

/**
 * Plays these runs on worker threads, and hands over each as it ends. Even one job gets a thread,
 * so that `signal` can stop a run in the middle.
 */
export async function playOnThreads(
  data: WorkerData,
  runs: readonly number[],
  jobs: number,
  signal: AbortSignal,
  onPlayed: (played: Played) => void,
): Promise<void> {
  const threads = Array.from({ length: jobs }, () => new Thread(data));
  const waiting = runs.values();
  let over = false;
  const keepBusy = async (thread: Thread): Promise<void> => {
    for (const run of waiting) {
      const played = await thread.play(run);
      if (over) return;
      onPlayed(played);
    }
  };
  try {
    await Promise.race([Promise.all(threads.map(keepBusy)), once(signal, "abort")]);
  } finally {
    over = true;
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
