import { mean, sum } from "../engine/numbers.js";

/** A measured value, and the interval that holds the true one. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Standard deviations for a two-sided interval. */
export const Z = { 95: 1.96, 99.9: 3.2905 } as const;

/** A share from 0 to 1, with Wilson's interval, which stays accurate near 0 and 1 and for few trials. */
export function rate(hits: number, trials: number, z: number = Z[95]): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / trials;
  const pull = (z * z) / trials;
  const middle = (value + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((value * (1 - value) + pull / 4) / trials)) / (1 + pull);
  return { value, low: hits === 0 ? 0 : middle - reach, high: hits === trials ? 1 : middle + reach };
}

/** A mean with its normal interval, which has no width for fewer than two values. */
export function average(values: readonly number[], z: number = Z[95]): Estimate {
  const value = mean(values, (each) => each);
  const variance = sum(values, (each) => (each - value) ** 2) / Math.max(1, values.length - 1);
  const reach = z * Math.sqrt(variance / Math.max(1, values.length));
  return { value, low: value - reach, high: value + reach };
}

/** The value that this share of the values lies below: 0.5 gives the median. 0 for no values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below = 0, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place - Math.floor(place));
}
