import seedrandom from "seedrandom";
import { tableOf } from "./records.js";

/** One random stream, kept inside game state. Drawing from it changes it in place. */
export interface Stream {
  c: number;
  s0: number;
  s1: number;
  s2: number;
}

/** alea, because the default generator starts alike for "a" and "aa". */
export function openStream(seed: string, purpose: string): Stream {
  return seedrandom.alea(`${seed.normalize("NFC")}/${purpose}`, { state: true }).state();
}

export function openStreams<Purpose extends string>(
  seed: string,
  purposes: readonly Purpose[],
): Record<Purpose, Stream> {
  return tableOf(purposes, (purpose) => openStream(seed, purpose));
}

/** In [0, 1). One step of alea, taken on the state itself: the library copies it out for every draw. */
export function random(stream: Stream): number {
  const next = 2091639 * stream.s0 + stream.c / 2 ** 32;
  stream.c = next | 0;
  stream.s0 = stream.s1;
  stream.s1 = stream.s2;
  stream.s2 = next - stream.c;
  return stream.s2;
}

export function copyStream({ c, s0, s1, s2 }: Stream): Stream {
  return { c, s0, s1, s2 };
}

/** A new stream drawn from this one, far cheaper than hashing a seed. */
export function forkStream(stream: Stream): Stream {
  // Whole draws are the parent's own state, and a fork made of them would echo it.
  const word = (): number =>
    randomInt(stream, 0, 2 ** 16 - 1) / 2 ** 16 + randomInt(stream, 0, 2 ** 16 - 1) / 2 ** 32;
  return { c: 1, s0: word(), s1: word(), s2: word() };
}

/** Both ends included. */
export function randomInt(stream: Stream, min: number, max: number): number {
  return min + Math.floor(random(stream) * (max - min + 1));
}

export function pick<T>(stream: Stream, items: readonly T[]): T | undefined {
  return items.length === 0 ? undefined : items[randomInt(stream, 0, items.length - 1)];
}

/** Undefined when nothing has any weight. */
export function pickWeighted<T>(
  stream: Stream,
  items: readonly T[],
  weightOf: (item: T) => number,
): T | undefined {
  let total = 0;
  for (const item of items) total += Math.max(0, weightOf(item));
  if (!(total > 0)) return undefined;
  let left = random(stream) * total;
  let last: T | undefined;
  for (const item of items) {
    const weight = weightOf(item);
    if (weight <= 0) continue;
    last = item;
    left -= weight;
    if (left < 0) break;
  }
  return last;
}

export function shuffled<T>(stream: Stream, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInt(stream, 0, last);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
