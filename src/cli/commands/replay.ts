import { resolve } from "node:path";
import type { Context } from "../../app/context.js";
import { openRecording } from "../../app/recorded-runs.js";
import { type Stretch, stateAfter, stretchOf } from "../../app/stretch.js";
import { hashOf } from "../../engine/json.js";
import { sum } from "../../engine/numbers.js";
import { Failure } from "../../storage/failure.js";
import { printFailure, printJson } from "../print.js";
import type { ExportOptions } from "./export-replay.js";

export type ReplayOptions = Stretch & ExportOptions;

/** Shows the recording, or exports it. With `--json` or `--plain`, or without a terminal, it prints the final hash. */
export async function replay(context: Context, path: string, asked: ReplayOptions): Promise<void> {
  const { options, t } = context;
  const outputs = [asked.cast, asked.wav].flatMap((output) => output ?? []);
  const twice = outputs.find((output, at) =>
    [path, ...outputs.slice(0, at)].some((other) => resolve(other) === resolve(output)),
  );
  if (twice !== undefined) throw new Failure("recording.same-file", { path: twice }, 2);
  const whole = await openRecording(context, path, (failure) => printFailure(failure, t));
  const runs = stretchOf(whole, asked, path, t);
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (outputs.length === 0 && !options.json && !options.plain && hasTerminal)
    return (await import("./watch.js")).watch(context, runs);
  const state = runs.map((run) => stateAfter(run, run.actions.length, path, t)).at(-1);
  if (outputs.length > 0) return (await import("./export-replay.js")).exportReplay(context, runs, asked);
  const result = { hash: hashOf(state), steps: sum(runs, ({ actions }) => actions.length) };
  if (options.json) printJson(result);
  else process.stdout.write(`${t("cli.replayed", result)}\n`);
}
