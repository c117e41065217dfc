import { BadContent } from "../app/packs.js";
import { formatProblem } from "../content/problem.js";
import type { Translator } from "../content/translator.js";
import type { Failure } from "../storage/failure.js";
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
