import type { z } from "zod";
import type { Params } from "../../engine/game.js";
import type { Path } from "../system.js";

export interface Complaint {
  path: Path;
  code: string;
  params: Params;
}

type Issue = z.core.$ZodIssue;

function wrongKind(issues: Issue[]): boolean {
  return issues.some((issue) => issue.path.length === 0 && issue.code === "invalid_type");
}

function complain(issue: Issue, above: Path): Complaint[] {
  const path = [...above, ...(issue.path as Path)];
  const one = (code: string, params: Params = {}): Complaint[] => [{ path, code, params }];
  switch (issue.code) {
    case "invalid_union": {
      const closest = issue.errors.filter((side) => !wrongKind(side)).sort((a, b) => a.length - b.length)[0];
      return closest ? closest.flatMap((inner) => complain(inner, path)) : one("invalid");
    }
    case "invalid_key":
      return issue.issues.flatMap((inner) => complain(inner, path));
    case "too_small":
    case "too_big": {
      const limit = Number(issue.code === "too_small" ? issue.minimum : issue.maximum);
      const of = issue.origin === "array" ? "items" : issue.origin === "string" ? "letters" : "number";
      const exclusive = of === "number" && issue.inclusive === false ? "-exclusive" : "";
      return one(`${issue.code.replace("_", "-")}-${of}${exclusive}`, { limit });
    }
    case "not_multiple_of":
      return one("not-a-multiple", { step: issue.divisor });
    case "invalid_type":
      return one(issue.expected === "int" ? "expected-whole" : "invalid");
    default:
      // A refinement names its own problem: see `problem` in fields.ts.
      return /^[a-z][a-z0-9.-]*$/.test(issue.message)
        ? one(issue.message, (issue as { params?: Params }).params)
        : one("invalid");
  }
}

function related(a: Path, b: Path): boolean {
  return a.every((step, index) => index >= b.length || step === b[index]);
}

/** A schema's issues in our own terms, without the echoes of mistakes that are already named. */
export function complaints(error: z.ZodError, spoilt: readonly Path[]): Complaint[] {
  const all = error.issues.flatMap((issue) => complain(issue, []));
  return all.filter(
    ({ path }, index) =>
      !spoilt.some((named) => related(named, path)) &&
      all.findIndex((other) => String(other.path) === String(path)) === index,
  );
}
