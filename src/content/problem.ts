import type { KeysUnder, Params, ParamsOf, PlainKey } from "../engine/messages.js";
import { inert, widthOf } from "../terminal/text.js";
import type { Translator } from "./translator.js";

/** A problem is worded by the message `problem.<code>`, and its likely cure by `fix.<code>` if there is one. */
export type ProblemCode = KeysUnder<"problem.">;

type CodeWithParams = Exclude<ProblemCode, KeysUnder<"problem.", PlainKey>> | FixWithParams;
type FixWithParams = ProblemCode & Exclude<KeysUnder<"fix.">, KeysUnder<"fix.", PlainKey>>;
export type PlainProblemCode = Exclude<ProblemCode, CodeWithParams>;

/** What is wrong, with the params that its two messages need. Without `severity` it is an error. */
export type Complaint = { severity?: "warning" | "note" } & (
  | { code: PlainProblemCode; params?: Params }
  | {
      [Code in CodeWithParams]: { code: Code; params: ParamsOf<`problem.${Code}` | `fix.${Code}`> };
    }[CodeWithParams]
);

export interface Place {
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
  /** The text of that line. */
  excerpt: string;
}

export interface Problem extends Place {
  /** A warning is an error under `--strict`. A note never is, and only `validate` gets notes. */
  severity: "error" | "warning" | "note";
  code: ProblemCode;
  params: Params;
}

const EXCERPT_REACH = 100;

function wordsFor({ params }: Problem, t: Translator): Params {
  const noun = t.find(`noun.${params.noun}`);
  return noun ? { ...params, noun } : params;
}

/** What is wrong, with the likeliest spelling if there is one. */
export function describeProblem(problem: Problem, t: Translator): string {
  const params = wordsFor(problem, t);
  const what = t.find(`problem.${problem.code}`, params);
  // The messages are content too, and may be what failed to load.
  if (what === undefined) return inert(`${problem.code} ${JSON.stringify(params)}`);
  const { suggestion } = params;
  return inert(suggestion ? t("problem.did-you-mean", { what, suggestion }) : what);
}

/** `path:line:column: error: what is wrong`, the line with a caret, and the likely fix. */
export function formatProblem(problem: Problem, t: Translator): string {
  const { file, line, column, excerpt, severity, code, params } = problem;
  const lines = [`${inert(file)}:${line}:${column}: ${severity}: ${describeProblem(problem, t)}`];
  if (excerpt.trim() !== "") {
    const from = Math.max(0, column - 1 - EXCERPT_REACH);
    const before = inert(excerpt.slice(from, column - 1));
    const after = inert(excerpt.slice(column - 1, column - 1 + EXCERPT_REACH));
    const margin = " ".repeat(String(line).length);
    lines.push(`  ${line} | ${before}${after}`, `  ${margin} | ${" ".repeat(widthOf(before))}^`);
  }
  const fix = t.find(params.suggestion ? "fix.suggestion" : `fix.${code}`, wordsFor(problem, t));
  if (fix) lines.push(`  ${t("problem.fix", { fix: inert(fix) })}`);
  return lines.join("\n");
}
