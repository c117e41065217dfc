import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { hashOf } from "../../engine/json.js";
import { Failure } from "../../storage/failure.js";
import { contentHashes, readRecording, type Take } from "../../storage/recording.js";
import { type Context, packPaths, printFailure, printJson } from "../context.js";
import { openGame } from "../open-game.js";

async function playTake(
  { options, t }: Context,
  path: string,
  { header, actions, line: first }: Take,
): Promise<unknown> {
  const given = packPaths(options).map((pack) => resolve(pack));
  const recorded = header.packs.filter((pack) => !given.includes(pack) && existsSync(pack));
  const { game, content } = await openGame(
    header.mode,
    [...recorded, ...given],
    options.allowCode,
    (failure) => printFailure(failure, t),
  );
  const hashes = contentHashes(game, content);
  const changed = Object.keys(header.content).filter(
    (section) => hashes[section] !== header.content[section],
  );
  if (changed.length > 0) {
    throw new Failure("recording.other-content", {
      path,
      sections: changed.join(", "),
      packs: header.packs.join(", ") || "-",
    });
  }
  let state = game.restore(content, header.state);
  if (state === undefined) throw new Failure("recording.bad-line", { path, line: first });
  for (const { line, action: raw } of actions) {
    const action = game.parseAction(raw);
    if (!action) throw new Failure("recording.bad-line", { path, line });
    const outcome = game.reduce(content, state, action);
    if (!outcome.ok) throw new Failure("recording.refused", { path, line, why: t.refusal(outcome) });
    state = outcome.state;
  }
  return state;
}

export async function replay(context: Context, path: string): Promise<void> {
  const takes = readRecording(path);
  if (takes.length === 0) throw new Failure("recording.not-one", { path, line: 1 });
  let state: unknown;
  for (const take of takes) state = await playTake(context, path, take);
  const result = {
    hash: hashOf(state),
    steps: takes.reduce((steps, { actions }) => steps + actions.length, 0),
  };
  if (context.options.json) printJson(result);
  else process.stdout.write(`${context.t("cli.replayed", result)}\n`);
}
