import { resolve } from "node:path";
import type { Context } from "../../app/context.js";
import { packsFolder } from "../../app/packs.js";
import { BUILT_IN, openContent } from "../../content/built-in.js";
import { watchContent } from "../../content/files.js";
import { describeProblem, formatProblem, type Problem } from "../../content/problem.js";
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
  const problems = found.map((problem): Problem => (strict ? { ...problem, severity: "error" } : problem));
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (options.json) {
    const described = problems.map((problem) => {
      const { file, line, column, severity, code } = problem;
      return { file, line, column, severity, code, message: describeProblem(problem, t) };
    });
    printJson({ ok: errors === 0, errors, warnings: problems.length - errors, problems: described });
    return errors === 0;
  }
  // A text in one language is ordinary in a pack, so those are only counted unless strict.
  const listed = problems.filter(
    ({ severity, code }) => severity === "error" || !/^missing-(ko|en)$/.test(code),
  );
  const count = problems.length - listed.length;
  for (const problem of listed) process.stderr.write(`${formatProblem(problem, t)}\n`);
  if (errors > 0) process.stderr.write(`${t("cli.invalid", { count: errors })}\n`);
  else process.stdout.write(`${t("cli.valid")}${count > 0 ? ` ${t("cli.untranslated", { count })}` : ""}\n`);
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
