import { CommanderError } from "commander";
import type { Options } from "../app/context.js";
import { gameVersion } from "../content/built-in.js";
import { Failure } from "../storage/failure.js";
import { exitFirstOn } from "../terminal/signals.js";
import { commandLanguage } from "./language.js";
import { guardStdout, printFailure } from "./print.js";
import { createProgram } from "./program.js";

const { t, failure } = await commandLanguage(process.argv.slice(2), process.env);
const version = gameVersion();

guardStdout(t);

if (process.platform === "win32") exitFirstOn(["SIGHUP", "SIGBREAK"]);

const program = createProgram(t, version);
(failure ? Promise.reject(failure) : program.parseAsync()).catch(async (error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof Failure) {
    printFailure(error, t);
    process.exitCode = error.exitCode;
  } else {
    const { reportCrash } = await import("./crash.js");
    reportCrash(
      { options: { content: [], ...program.opts<Partial<Options>>() }, t, version },
      error,
      undefined,
    );
    process.exit(1);
  }
});
