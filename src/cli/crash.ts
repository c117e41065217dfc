import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, savesFolder } from "../app/context.js";
import type { OpenGame } from "../app/open-game.js";
import { Failure, onDisk } from "../storage/failure.js";
import { appendLines } from "../storage/files.js";
import { inert } from "../terminal/text.js";
import { printFailure } from "./print.js";

/** A new place for a report, named by the time. */
export function reportFolder({ options }: Context): string {
  return join(savesFolder(options), "reports", new Date().toISOString().replace(/\W/g, "-"));
}

/** Writes what went wrong and the lines of a recording that lead to it. Returns the recording's path. */
export function writeReport({ version }: Context, folder: string, stack: string, lines: unknown[]): string {
  const recording = join(folder, "recording.jsonl");
  onDisk(folder, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "error.txt"),
      `midnight-fryer ${version}, Node ${process.version}, ${process.platform}\n${stack}\n`,
    );
  });
  appendLines(recording, lines);
  return recording;
}

/** Tells the player of the game's own fault, and leaves what a developer needs to reproduce it. */
export function reportCrash(context: Context, error: unknown, opened: OpenGame | undefined): void {
  const { t } = context;
  if (error instanceof Failure) {
    // A pack's code failed. The message names the pack, and no report is needed.
    opened?.markCrashed();
    printFailure(error, t);
    return;
  }
  const stack = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const path = reportFolder(context);
  let where = t(opened ? "cli.crash-report" : "cli.crash-note", { path });
  try {
    opened?.markCrashed();
    writeReport(context, path, stack, opened?.lastMoments() ?? []);
  } catch {
    // With nowhere to write the report, the terminal is the only place left for it.
    where = stack;
  }
  process.stderr.write(`midnight-fryer: ${t("cli.crashed")}\n${where.split("\n").map(inert).join("\n")}\n`);
}
