// 99.9% intervals for what a run counts many times over.
import { sum } from "../../engine/numbers.js";
import { type Estimate, rate, Z } from "../statistics.js";

/** Student's t at the same level, by the Cornish-Fisher series: within 2% from four degrees of freedom. */
function tOf(freedom: number): number {
  const terms = [Z[99.9], 9.7295, 26.132, 53.166, 79.361];
  return freedom < 4
    ? Number.POSITIVE_INFINITY
    : terms.reduce((t, term, power) => t + term / freedom ** power, 0);
}

const around = (value: number, margin: number): Estimate => ({
  value,
  low: value - margin,
  high: value + margin,
});

export const shareOf = (hits: number, trials: number): Estimate => rate(hits, trials, Z[99.9]);

type Counts = readonly (readonly [total: number, count: number])[];

function spreadOf(runs: Counts): { value: number; count: number; variance: number } {
  const count = sum(runs, ([, each]) => each);
  const value = sum(runs, ([total]) => total) / Math.max(1, count);
  const squares = sum(runs, ([total, each]) => (total - value * each) ** 2);
  return {
    value,
    count,
    variance: (squares * runs.length) / Math.max(1, runs.length - 1) / Math.max(1, count) ** 2,
  };
}

/** All totals ÷ all counts, where what one run counts is not independent. */
export function ratioOf(runs: Counts, widening = 1): Estimate {
  const { value, variance } = spreadOf(runs);
  const t = tOf(runs.filter(([, count]) => count > 0).length - 1);
  return around(value, Number.isFinite(t) ? t * Math.sqrt(variance) * widening : t);
}

export function meanOf(values: readonly number[], widening = 1): Estimate {
  return ratioOf(
    values.map((value) => [value, 1]),
    widening,
  );
}

/** The same for a share, with the trials discounted for how alike those of one run are. */
export function rateOf(runs: Counts): Estimate {
  const { value, count, variance } = spreadOf(runs);
  const trials = variance > 0 ? Math.min(count, (value * (1 - value)) / variance) : runs.length;
  return shareOf(value * trials, count > 0 ? trials : 0);
}

export function difference(a: Estimate, b: Estimate): Estimate {
  return around(a.value - b.value, Math.hypot(a.high - a.value, b.high - b.value));
}

/** From an estimate of a natural log to one of the ratio itself. */
export function geometric({ value, low, high }: Estimate): Estimate {
  return { value: Math.exp(value), low: Math.exp(low), high: Math.exp(high) };
}
