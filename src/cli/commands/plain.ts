import { createInterface } from "node:readline";
import type { Context } from "../../app/context.js";
import { Host, type PlayOptions } from "../../app/host.js";
import { packPaths, playableContent } from "../../app/packs.js";
import type { Mode } from "../../engine/game.js";
import { converse, isSpoken } from "../../plain/app.js";
import { Failure } from "../../storage/failure.js";
import { reportCrash } from "../crash.js";

/** The game as lines of text. It needs no terminal, and ends with its input. */
export async function play(context: Context, mode?: Mode, options: PlayOptions = {}): Promise<void> {
  if (mode !== undefined && !isSpoken(mode)) throw new Failure("plain.real-time", { mode }, 2);
  const host = new Host(context, await playableContent(packPaths(context.options)), () => undefined);
  const opened = mode === undefined ? undefined : await host.start(mode, options);
  // Without `terminal: false`, readline would edit the line with cursor codes.
  const input = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = input[Symbol.asyncIterator]();
  try {
    const channel = {
      read: async () => (await lines.next()).value,
      write: (text: string) => void process.stdout.write(text),
    };
    await converse(host, channel, opened);
  } catch (error) {
    reportCrash(context, error, host.current);
    process.exitCode = 1;
  }
  host.current?.close();
  process.stdin.destroy();
}
