import type { Context } from "../../app/context.js";
import { openRecording } from "../../app/recorded-runs.js";
import { hashOf } from "../../engine/json.js";
import { sum } from "../../engine/numbers.js";
import { Failure } from "../../storage/failure.js";
import { printFailure, printJson } from "../print.js";

/** Shows the recording. With `--json` or `--plain`, or without a terminal, it prints the final hash. */
export async function replay(context: Context, path: string): Promise<void> {
  const { options, t } = context;
  const runs = await openRecording(context, path, (failure) => printFailure(failure, t));
  if (
    !options.json &&
    !options.plain &&
    process.stdin.isTTY &&
    process.stdout.isTTY &&
    process.env.TERM !== "dumb"
  )
    return (await import("./watch.js")).watch(context, runs);
  let state: unknown;
  for (const { game, content, start, actions } of runs) {
    state = start;
    for (const { line, action } of actions) {
      const outcome = game.reduce(content, state, action);
      if (!outcome.ok) throw new Failure("recording.refused", { path, line, why: t.refusal(outcome) });
      state = outcome.state;
    }
  }
  const result = { hash: hashOf(state), steps: sum(runs, ({ actions }) => actions.length) };
  if (options.json) printJson(result);
  else process.stdout.write(`${t("cli.replayed", result)}\n`);
}
