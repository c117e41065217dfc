import { fstatSync, writeFileSync } from "node:fs";
import { BadContent } from "../app/packs.js";
import { formatProblem } from "../content/problem.js";
import type { Translator } from "../content/translator.js";
import { diskFailure, errorCode, Failure } from "../storage/failure.js";
import { inert } from "../terminal/text.js";

export function printJson(value: unknown): void {
  // JSON leaves these control codes raw, and a terminal would obey them.
  const spell = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\u007f-\u009f]/g, spell)}\n`);
}

export function printFailure(failure: Failure, t: Translator): void {
  const problems =
    failure instanceof BadContent ? failure.problems.map((problem) => formatProblem(problem, t)) : [];
  process.stderr.write([...problems, `midnight-fryer: ${inert(t.message(failure))}\n`].join("\n"));
}

/** Makes a failed write to stdout end the command with an error. */
export function guardStdout(t: Translator): void {
  const { stdout } = process;
  // Node ignores a write to a file that stops short, as one on a filling disk does. `writeFileSync` reports it.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk, _encoding, done) => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        fail(error);
      }
      done();
    };
  }
  function fail(error: unknown): void {
    // A reader such as `head` has closed the pipe because it has seen enough.
    if (errorCode(error) === "EPIPE") process.exit();
    // A terminal that has gone away also sends SIGHUP, which ends the game.
    if (stdout.isTTY) return;
    const failure = diskFailure("stdout", error);
    if (failure instanceof Failure) printFailure(failure, t);
    process.exit(1);
  }
  stdout.on("error", fail);
}
