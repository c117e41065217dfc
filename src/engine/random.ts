import seedrandom from "seedrandom";

/** One random stream, kept inside game state. Drawing from it changes it in place. */
export interface Stream {
  c: number;
  s0: number;
  s1: number;
  s2: number;
}

type Generator = seedrandom.StatefulPRNG<seedrandom.State.Alea>;

// Building a generator hashes a seed, so each stream keeps its own. Only `random` writes a stream.
const generators = new WeakMap<Stream, Generator>();

/** alea, because the default generator starts alike for "a" and "aa". */
export function openStream(seed: string, purpose: string): Stream {
  return seedrandom.alea(`${seed.normalize("NFC")}/${purpose}`, { state: true }).state();
}

export function openStreams<Purpose extends string>(
  seed: string,
  purposes: readonly Purpose[],
): Record<Purpose, Stream> {
  const streams = purposes.map((purpose) => [purpose, openStream(seed, purpose)]);
  return Object.fromEntries(streams) as Record<Purpose, Stream>;
}

/** A malformed state would draw NaN for ever, so saves are checked with this. */
export function isStream(value: unknown): value is Stream {
  if (typeof value !== "object" || value === null) return false;
  const { c, s0, s1, s2 } = value as Record<string, unknown>;
  return Number.isInteger(c) && [s0, s1, s2].every((s) => typeof s === "number" && s >= 0 && s < 1);
}

/** In [0, 1). */
export function random(stream: Stream): number {
  let generator = generators.get(stream);
  if (!generator) {
    generator = seedrandom.alea("", { state: stream });
    generators.set(stream, generator);
  }
  const value = generator();
  const next = generator.state();
  stream.c = next.c;
  stream.s0 = next.s0;
  stream.s1 = next.s1;
  stream.s2 = next.s2;
  return value;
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
  const weighted = items.filter((item) => weightOf(item) > 0);
  if (weighted.length === 0) return undefined;
  let left = random(stream) * weighted.reduce((total, item) => total + weightOf(item), 0);
  for (const item of weighted) {
    left -= weightOf(item);
    if (left < 0) return item;
  }
  return weighted.at(-1);
}

export function shuffled<T>(stream: Stream, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInt(stream, 0, last);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
