import { Failure } from "../../storage/failure.js";
import { realClock } from "../../terminal/clock.js";
import { colourDepth } from "../../terminal/colour.js";
import { App } from "../../ui/app/app.js";
import { type Showing, showOnTerminal } from "../../ui/stage/show.js";
import { type Context, packPaths, playableContent } from "../context.js";
import { reportCrash } from "../crash.js";
import { FolderHost, type PlayOptions } from "../host.js";
import { modeEntry } from "../modes/index.js";

/** The title screen, or with a mode, that game. */
export async function play(context: Context, mode?: string, options: PlayOptions = {}): Promise<void> {
  if (mode !== undefined) modeEntry(mode);
  const content = await playableContent(packPaths(context.options));
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new Failure("cli.no-terminal", {}, 2);
  if (process.env.TERM === "dumb") throw new Failure("cli.dumb-terminal", {}, 2);

  let showing: Showing | undefined;
  const host = new FolderHost(
    context,
    content,
    () => void showing?.terminal.close().then(() => process.exit(0)),
  );
  const opened = mode === undefined ? undefined : await host.play(mode, options);

  function crash(error: unknown): void {
    showing?.terminal.restore();
    reportCrash(context, error, host.sitting);
    process.exit(1);
  }
  process.on("uncaughtException", crash);
  const depth = colourDepth(process.env, process.platform);
  // An error in the first render arrives before `showing` is set, so it waits a turn.
  showing = showOnTerminal(<App host={host} opened={opened} />, realClock, depth, (error) =>
    queueMicrotask(() => crash(error)),
  );
}
