import { random, type Stream } from "../engine/random.js";
import { ticksIn } from "../engine/time.js";

/** A person's reactions, in milliseconds. Real-time modes are balanced against them, so they are never tuned. */
const PERSON = { late: 250, spread: 30 } as const;

export const LATE_TICKS: number = ticksIn(PERSON.late);

/** How many ticks early (below 0) or late one timed input falls: a Gaussian of σ = 30 ms. */
export function timingError(stream: Stream): number {
  // Twelve uniform draws sum to a unit Gaussian without `log` or `cos`, which differ between machines.
  let unit = -6;
  for (let draw = 0; draw < 12; draw++) unit += random(stream);
  return ticksIn(unit * PERSON.spread);
}
