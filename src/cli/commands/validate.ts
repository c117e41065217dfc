import { resolve } from "node:path";
import type { Context } from "../../app/context.js";
import { packsFolder } from "../../app/packs.js";
import { BUILT_IN, openContent } from "../../content/built-in.js";
import { watchContent } from "../../content/files.js";
import { describeProblem, formatProblem, type Problem, type ProblemCode } from "../../content/problem.js";
import { printJson } from "../print.js";

export interface ValidateOptions {
  strict?: boolean;
  watch?: boolean;
}

function notAPack(file: string): Problem {
  return { file, line: 1, column: 1, excerpt: "", severity: "warning", code: "no-files", params: {} };
}

/** Returns whether the content passed. */
async function validateOnce({ options, t }: Context, given: string[], strict: boolean): Promise<boolean> {
  const { installed, empty } = packsFolder(options);
  const others = installed.filter((pack) => !given.some((path) => resolve(path) === pack));
  const loaded = await openContent([...others, ...given], { verify: true });
  const found = [...empty.map(notAPack), ...loaded.problems];
  const notes = found.filter(({ severity }) => severity === "note");
  const problems = found
    .filter(({ severity }) => severity !== "note")
    .map((problem): Problem => (strict ? { ...problem, severity: "error" } : problem));
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (options.json) {
    const described = (problem: Problem): object => {
      const { file, line, column, severity, code } = problem;
      return { file, line, column, severity, code, message: describeProblem(problem, t) };
    };
    const counts = { ok: errors === 0, errors, warnings: problems.length - errors };
    printJson({ ...counts, problems: problems.map(described), notes: notes.map(described) });
    return errors === 0;
  }
  const counted = (codes: ProblemCode[]): Problem[] =>
    problems.filter(({ severity, code }) => severity === "warning" && codes.includes(code));
  // These are ordinary in a pack, and come by the hundred, so they are only counted unless strict.
  const [untranslated, stale] = [counted(["missing-ko", "missing-en"]), counted(["stale-translation"])];
  const unlisted = new Set([...untranslated, ...stale]);
  for (const problem of [...notes, ...problems.filter((each) => !unlisted.has(each))])
    process.stderr.write(`${formatProblem(problem, t)}\n`);
  const verdict = [
    t("cli.valid"),
    untranslated.length > 0 && t("cli.untranslated", { count: untranslated.length }),
    stale.length > 0 && t("cli.stale-translations", { count: stale.length }),
  ];
  if (errors > 0) process.stderr.write(`${t("cli.invalid", { count: errors })}\n`);
  else process.stdout.write(`${verdict.filter(Boolean).join(" ")}\n`);
  return errors === 0;
}

export async function validate(
  context: Context,
  paths: string[],
  { strict = false, watch }: ValidateOptions,
): Promise<void> {
  const packs = [...context.options.content, ...paths];
  if (watch)
    watchContent([BUILT_IN, ...packsFolder(context.options).installed, ...packs], () =>
      validateOnce(context, packs, strict),
    );
  if (!(await validateOnce(context, packs, strict))) process.exitCode = 1;
}
