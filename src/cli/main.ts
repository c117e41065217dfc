import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CommanderError } from "commander";
import type { Options } from "../app/context.js";
import { ROOT, readCompiled } from "../content/built-in.js";
import { createTranslator, LANGUAGES, type Language } from "../content/translator.js";
import { Failure } from "../storage/failure.js";
import { exitFirstOn } from "../terminal/signals.js";
import { localeLanguage } from "./arguments.js";
import { guardStdout, printFailure } from "./print.js";
import { createProgram } from "./program.js";

/** Found before the flags are parsed, because their own help and errors need it. */
function askedLanguage(words: string[]): Language | undefined {
  const asked = words.map((word, index) =>
    words[index - 1] === "--lang" ? word : /^--lang=(.*)/.exec(word)?.[1],
  );
  return LANGUAGES.find((language) => language === asked.findLast(Boolean));
}

const t = createTranslator(
  readCompiled().content.messages,
  askedLanguage(process.argv) ?? localeLanguage(process.env),
);
const { version }: { version: string } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

guardStdout(t);

if (process.platform === "win32") exitFirstOn(["SIGHUP", "SIGBREAK"]);

const program = createProgram(t, version);
program.parseAsync().catch(async (error: unknown) => {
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
