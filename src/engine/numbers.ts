/** Both ends included; a missing end is open. */
export interface Range {
  min?: number | undefined;
  max?: number | undefined;
}

/** Both ends included. */
export interface Span {
  min: number;
  max: number;
}

export function inRange(value: number, { min, max }: Range): boolean {
  return (min === undefined || value >= min) && (max === undefined || value <= max);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

/** 0 for no items. */
export function mean<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.length === 0 ? 0 : sum(items, amountOf) / items.length;
}

/** The first item with the highest score. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let top: T | undefined;
  let topScore = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (top === undefined || score > topScore) [top, topScore] = [item, score];
  }
  return top;
}

/** A new series that ends on `latest` and holds at most `most` values. */
export function withLatest(series: readonly number[], latest: number, most: number): number[] {
  const kept = series.slice(Math.max(0, series.length + 1 - most));
  kept.push(latest);
  return kept;
}
