// A run's path, kept as its changes so that it can be shown again without the rules.

/** Five numbers for each change: the tick, x, speed, takeoff, and 1 if sliding. */
export type Trace = readonly number[];
const WIDTH = 5;

export interface Pose {
  x: number;
  speed: number;
  takeoff: number;
  sliding: boolean;
}

/** The same trace if this pose follows from its last entry. */
export function traced(trace: Trace, tick: number, { x, speed, takeoff, sliding }: Pose): Trace {
  const end = trace.length;
  const same = trace[end - 3] === speed && trace[end - 2] === takeoff && trace[end - 1] === Number(sliding);
  return same ? trace : [...trace, tick, x, speed, takeoff, Number(sliding)];
}

export function poseAt(trace: Trace, tick: number): Pose | undefined {
  let index = trace.length - WIDTH;
  while (index > 0 && (trace[index] ?? 0) > tick) index -= WIDTH;
  if (index < 0) return undefined;
  const [since = 0, x = 0, speed = 0, takeoff = 0, sliding] = trace.slice(index, index + WIDTH);
  return { x: x + (tick - since) * speed, speed, takeoff, sliding: sliding === 1 };
}
