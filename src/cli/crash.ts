import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../storage/failure.js";
import { appendLines } from "../storage/lines.js";
import { inert } from "../terminal/text.js";
import { type Context, printFailure, savesFolder } from "./context.js";
import type { Sitting } from "./sitting.js";

/** Tells the player of the game's own fault, and leaves what a developer needs to reproduce it. */
export function reportCrash(
  { options, t, version }: Context,
  error: unknown,
  sitting: Sitting | undefined,
): void {
  if (error instanceof Failure) {
    // A pack's code, not ours: it is named, and the player is not held to blame.
    sitting?.markCrashed();
    printFailure(error, t);
    return;
  }
  const stack = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const path = join(savesFolder(options), "reports", new Date().toISOString().replace(/\W/g, "-"));
  let where = t("cli.crash-report", { path });
  try {
    sitting?.markCrashed();
    mkdirSync(path, { recursive: true });
    writeFileSync(
      join(path, "error.txt"),
      `midnight-fryer ${version}, Node ${process.version}, ${process.platform}\n${stack}\n`,
    );
    appendLines(join(path, "recording.jsonl"), sitting?.lastMoments() ?? []);
  } catch {
    // With nowhere to write the report, the terminal is the only place left for it.
    where = stack;
  }
  process.stderr.write(`midnight-fryer: ${t("cli.crashed")}\n${where.split("\n").map(inert).join("\n")}\n`);
}
