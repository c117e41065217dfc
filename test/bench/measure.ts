export interface Figure {
  name: string;
  value: number;
  unit?: string;
  /** A figure with neither bound is only reported. */
  atMost?: number;
  atLeast?: number;
  /** The readings that a ratio was made from. */
  note?: string;
}

/** Milliseconds of CPU, which other work on the machine disturbs less than the clock. */
export function cpu(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function report(figures: Figure[]): void {
  for (const { name, value, unit = "", atMost, atLeast, note } of figures) {
    const met =
      value <= (atMost ?? Number.POSITIVE_INFINITY) && value >= (atLeast ?? Number.NEGATIVE_INFINITY);
    const bound = [
      atLeast !== undefined && `at least ${atLeast}`,
      atMost !== undefined && `at most ${atMost}`,
    ]
      .filter(Boolean)
      .join(", ");
    const verdict = bound ? (met ? "ok  " : "MISS") : "    ";
    console.log(
      `${verdict} ${name}: ${Number(value.toPrecision(3))}${unit}${bound && ` (${bound})`}${note ? `  [${note}]` : ""}`,
    );
    if (!met) process.exitCode = 1;
  }
}
