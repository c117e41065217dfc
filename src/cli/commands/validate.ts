import { openContent } from "../../content/built-in.js";
import { describeProblem, formatProblem, type Problem } from "../../content/problem.js";
import { type Context, printJson } from "../context.js";

export async function validate({ options, t }: Context, paths: string[], strict: boolean): Promise<void> {
  const { problems: found } = await openContent([...options.content, ...paths], { verify: true });
  const problems = found.map((problem): Problem => (strict ? { ...problem, severity: "error" } : problem));
  // A text in one language is ordinary in a pack, so those are counted and listed only when strict.
  const errors = problems.filter(({ severity }) => severity === "error");
  const warnings = problems.length - errors.length;
  if (errors.length > 0) process.exitCode = 1;
  if (options.json) {
    const described = problems.map((problem) => {
      const { file, line, column, severity, code } = problem;
      return { file, line, column, severity, code, message: describeProblem(problem, t) };
    });
    printJson({ ok: errors.length === 0, errors: errors.length, warnings, problems: described });
    return;
  }
  for (const problem of errors) process.stderr.write(`${formatProblem(problem, t)}\n`);
  if (errors.length > 0) process.stderr.write(`${t("cli.invalid", { count: errors.length })}\n`);
  else
    process.stdout.write(
      `${t("cli.valid")}${warnings > 0 ? ` ${t("cli.untranslated", { count: warnings })}` : ""}\n`,
    );
}
