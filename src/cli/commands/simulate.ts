import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BOT_NAMES } from "../../bots/bot.js";
import { type Covered, coverageOf } from "../../bots/campaign/coverage.js";
import { ROOT } from "../../content/built-in.js";
import type { Translator } from "../../content/translator.js";
import type { Mode } from "../../engine/game.js";
import { hashOf } from "../../engine/json.js";
import { Failure } from "../../storage/failure.js";
import { padEnd, padStart } from "../../terminal/text.js";
import { type Context, packPaths, printFailure, printJson } from "../context.js";
import { modeEntry } from "../modes/index.js";
import { openGame } from "../open-game.js";
import runJob, { type Job, type RunResult } from "../worker.js";

export interface SimulateOptions {
  bot: string;
  runs: number;
  seed: string;
  jobs: number;
  coverage?: boolean;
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
  } catch (error) {
    // A failure loses its class on the way from a worker, so the run is played again here.
    for (const job of work) await runJob(job);
    throw error;
  } finally {
    await pool.destroy();
  }
}

function printCoverage(events: Covered[], t: Translator): void {
  const width = Math.max(...events.map(({ id }) => id.length)) + 2;
  const row = (name: string, { count, seed }: Pick<Covered, "count" | "seed">): string =>
    `${padEnd(name, width)}${padStart(String(count), 6)}  ${seed ?? t("cli.never")}`;
  const rows = events.flatMap((event) => [
    row(event.id, event),
    ...event.choices.map((choice, index) => row(`  ${t("cli.choice", { number: index + 1 })}`, choice)),
  ]);
  const never = events.filter(({ count }) => count === 0).map(({ id }) => id);
  process.stdout.write(
    `${[...rows, "", t("cli.never-came", { count: never.length, ids: never.join(", ") })].join("\n")}\n`,
  );
}

export async function simulate({ options, t }: Context, mode: Mode, asked: SimulateOptions): Promise<void> {
  const bots = await modeEntry(mode).bots();
  const known = BOT_NAMES.filter((name) => bots[name]);
  const bot = known.find((name) => name === asked.bot);
  if (!bot) throw new Failure("cli.no-such-bot", { word: asked.bot, known: known.join(", ") }, 2);
  const packs = packPaths(options);
  const { allowCode } = options;
  const { coverage = false } = asked;
  if (coverage && mode !== "campaign") throw new Failure("cli.coverage-mode", {}, 2);
  const { content } = await openGame(mode, packs, allowCode, (failure) => printFailure(failure, t));
  const work = Array.from(
    { length: asked.runs },
    (_, run): Job => ({ mode, bot, packs, allowCode, coverage, seed: `${asked.seed}-${run + 1}` }),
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
  const covered = coverage ? coverageOf(content.events, results) : undefined;
  if (options.json)
    printJson({
      mode,
      bot,
      ...totals,
      results: results.map(({ sightings: _sightings, ...run }) => run),
      coverage: covered,
    });
  else {
    if (covered) printCoverage(covered, t);
    const percent = (winRate * 100).toFixed(1);
    process.stdout.write(
      `${t("cli.simulated", { mode, bot, runs: totals.runs, wins, percent, hash: totals.hash })}\n`,
    );
  }
}
