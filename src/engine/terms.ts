// The one interpreter of conditions and effects. Each system supplies the terms it understands.
import { inRange, type Range } from "./numbers.js";

/** Every key must hold. `Args` maps each term to the type of its argument. */
export type Condition<Args> = { [Term in keyof Args]?: Args[Term] | undefined } & {
  all?: Condition<Args>[] | undefined;
  any?: Condition<Args>[] | undefined;
  not?: Condition<Args> | undefined;
};

/** Applied in order. */
export type Effects<Args> = { [Term in keyof Args]?: Args[Term] | undefined }[];

export type Terms<Context, Args, Result> = {
  [Term in keyof Args]-?: (context: Context, argument: NonNullable<Args[Term]>) => Result;
};

function run<Context, Args, Result>(
  terms: Terms<Context, Args, Result>,
  context: Context,
  term: string,
  argument: unknown,
): Result {
  return terms[term as keyof Args](context, argument as NonNullable<Args[keyof Args]>);
}

function termHolds<Context, Args>(
  terms: Terms<Context, Args, boolean>,
  context: Context,
  term: string,
  argument: unknown,
): boolean {
  if (argument === undefined) return true;
  if (term === "all") return (argument as Condition<Args>[]).every((part) => holds(terms, context, part));
  if (term === "any") return (argument as Condition<Args>[]).some((part) => holds(terms, context, part));
  if (term === "not") return !holds(terms, context, argument as Condition<Args>);
  return run(terms, context, term, argument);
}

export function holds<Context, Args>(
  terms: Terms<Context, Args, boolean>,
  context: Context,
  condition: Condition<Args> | undefined,
): boolean {
  for (const term in condition) {
    if (!termHolds(terms, context, term, condition[term as keyof Args])) return false;
  }
  return true;
}

/** The parts of a condition that fail, one term each, so that a screen can say why. */
export function unmet<Context, Args>(
  terms: Terms<Context, Args, boolean>,
  context: Context,
  condition: Condition<Args> | undefined,
): Condition<Args>[] {
  return Object.entries(condition ?? {}).flatMap(([term, argument]) => {
    if (termHolds(terms, context, term, argument)) return [];
    if (term === "all") return (argument as Condition<Args>[]).flatMap((part) => unmet(terms, context, part));
    return [{ [term]: argument } as Condition<Args>];
  });
}

/** Runs each effect's term in order and returns what the terms return. */
export function applyEffects<Context, Args, Result>(
  terms: Terms<Context, Args, Result>,
  context: Context,
  effects: Effects<Args> | undefined,
): Result[] {
  const results: Result[] = [];
  for (const effect of effects ?? []) {
    for (const term in effect) {
      const argument = effect[term];
      if (argument !== undefined) results.push(run(terms, context, term, argument));
    }
  }
  return results;
}

/** A condition for each measure: that it lies within a range. */
export function inRanges<Context, Measure extends string>(
  measures: Record<Measure, (context: Context) => number>,
): Terms<Context, Record<Measure, Range>, boolean> {
  const terms = Object.entries<(context: Context) => number>(measures).map(([name, measure]) => [
    name,
    (context: Context, range: Range): boolean => inRange(measure(context), range),
  ]);
  return Object.fromEntries(terms);
}
