import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BOT_NAMES } from "../../bots/bot.js";
import { ROOT } from "../../content/built-in.js";
import { hashOf } from "../../engine/json.js";
import { Failure } from "../../storage/failure.js";
import { type Context, packPaths, playableContent, printJson } from "../context.js";
import { modeEntry } from "../modes/index.js";
import runJob, { type Job, type RunResult } from "../worker.js";

export interface SimulateOptions {
  bot: string;
  runs: number;
  seed: string;
  jobs: number;
  /** Counted from 1. */
  shard: { index: number; of: number };
}

async function runAll(work: Job[], threads: number, onDone: () => void): Promise<RunResult[]> {
  const results: RunResult[] = [];
  if (threads === 1) {
    for (const job of work) results.push(await runJob(job).finally(onDone));
    return results;
  }
  const { Tinypool } = await import("tinypool");
  const filename = pathToFileURL(join(ROOT, "dist", "worker.js")).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  try {
    return await Promise.all(work.map((job): Promise<RunResult> => pool.run(job).finally(onDone)));
  } finally {
    await pool.destroy();
  }
}

export async function simulate({ options, t }: Context, mode: string, asked: SimulateOptions): Promise<void> {
  const bots = await modeEntry(mode).bots();
  const known = BOT_NAMES.filter((name) => bots[name]);
  const bot = known.find((name) => name === asked.bot);
  if (!bot) throw new Failure("cli.no-such-bot", { word: asked.bot, known: known.join(", ") }, 2);
  const packs = packPaths(options);
  await playableContent(packs);
  const work = Array.from(
    { length: asked.runs },
    (_, run): Job => ({ mode, bot, packs, seed: `${asked.seed}-${run + 1}` }),
  ).filter((_, run) => run % asked.shard.of === asked.shard.index - 1);

  let done = 0;
  const showProgress = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));
  const results = await runAll(work, Math.max(1, Math.min(asked.jobs, work.length)), () =>
    showProgress(`${++done}/${work.length}`),
  );
  showProgress("");

  const wins = results.filter(({ won }) => won).length;
  const winRate = results.length === 0 ? 0 : wins / results.length;
  const totals = {
    runs: results.length,
    wins,
    winRate,
    alarms: [],
    hash: hashOf(results.map(({ hash }) => hash)),
  };
  if (options.json) printJson({ mode, bot, ...totals, results });
  else {
    const percent = (winRate * 100).toFixed(1);
    process.stdout.write(
      `${t("cli.simulated", { mode, bot, runs: totals.runs, wins, percent, hash: totals.hash })}\n`,
    );
  }
}
