import type { z } from "zod";
import type { Complaint } from "../problem.js";
import type { Path } from "../system.js";

export type FieldComplaint = Complaint & { path: Path };

type Issue = z.core.$ZodIssue;

function wrongKind(issues: Issue[]): boolean {
  return issues.some((issue) => issue.path.length === 0 && issue.code === "invalid_type");
}

function outOfBounds(issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): Complaint {
  const side = issue.code === "too_small" ? "small" : "big";
  const params = { limit: Number(issue.code === "too_small" ? issue.minimum : issue.maximum) };
  if (issue.origin === "array") return { code: `too-${side}-items`, params };
  if (issue.origin === "string") return { code: `too-${side}-letters`, params };
  return { code: `too-${side}-number${issue.inclusive === false ? "-exclusive" : ""}`, params };
}

function complain(issue: Issue, above: Path): FieldComplaint[] {
  const path = [...above, ...issue.path.filter((step) => typeof step !== "symbol")];
  switch (issue.code) {
    case "invalid_union": {
      const closest = issue.errors.filter((side) => !wrongKind(side)).sort((a, b) => a.length - b.length)[0];
      return closest ? closest.flatMap((inner) => complain(inner, path)) : [{ path, code: "invalid" }];
    }
    case "invalid_key":
      return issue.issues.flatMap((inner) => complain(inner, path));
    case "too_small":
    case "too_big":
      return [{ path, ...outOfBounds(issue) }];
    case "not_multiple_of":
      return [{ path, code: "not-a-multiple", params: { step: issue.divisor } }];
    case "invalid_type":
      return [{ path, code: issue.expected === "int" ? "expected-whole" : "invalid" }];
    default: {
      // A refinement's message is its problem's code: see `problem` in fields.ts.
      const isNamed = issue.code === "custom" && /^[a-z][a-z0-9.-]*$/.test(issue.message);
      return [
        isNamed
          ? ({ path, code: issue.message, params: issue.params } as FieldComplaint)
          : { path, code: "invalid" },
      ];
    }
  }
}

function related(a: Path, b: Path): boolean {
  return a.every((step, index) => index >= b.length || step === b[index]);
}

/** A schema's issues in our own terms, without the echoes of mistakes that are already named. */
export function complaints(error: z.ZodError, spoilt: readonly Path[]): FieldComplaint[] {
  const all = error.issues.flatMap((issue) => complain(issue, []));
  return all.filter(
    ({ path }, index) =>
      !spoilt.some((named) => related(named, path)) &&
      all.findIndex((other) => String(other.path) === String(path)) === index,
  );
}
