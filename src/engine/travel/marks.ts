// The characters that a strip is drawn with.
import type { Feature } from "./content.js";
import type { ThingKind } from "./things.js";

export interface Mark {
  kind: ThingKind;
  feature?: Feature;
  /** The characters that make one. Without it, it is as long as it is drawn. */
  columns?: number;
  /** The only row it may be on, counted from the ground. */
  level?: number;
  /** How many rows below it there must be something to stand on: the ground, or the top of a deck. */
  over?: 1 | 2;
  /** In pixels above the street, if that does not follow from its kind and its row. */
  top?: number;
}

export const MARKS: Record<string, Mark> = {
  x: { kind: "low", columns: 3, over: 1 },
  H: { kind: "tall", columns: 3, over: 1 },
  T: { kind: "hanging", columns: 4, over: 2 },
  _: { kind: "pit", level: 0 },
  o: { kind: "mile", columns: 1 },
  i: { kind: "item", columns: 1 },
  "+": { kind: "tailwind", columns: 1 },
  "=": { kind: "deck", feature: "roof", level: 1 },
  u: { kind: "deck", feature: "boat", level: 0, top: 2 },
  G: { kind: "low", feature: "gate", columns: 4, over: 1 },
  g: { kind: "hanging", feature: "gate", columns: 4, over: 2 },
  E: { kind: "block", feature: "steps", over: 1 },
  b: { kind: "tall", feature: "bicycle", columns: 3, level: 0 },
  "^": { kind: "spring", feature: "spring", columns: 2, level: 0 },
  M: { kind: "block", feature: "tram", level: 1 },
  S: { kind: "hanging", feature: "sign", columns: 6, over: 2 },
  r: { kind: "deck", feature: "rail", level: 0 },
  A: { kind: "deck", feature: "alligator", columns: 10, level: 0, top: 3 },
  C: { kind: "block", feature: "cab", columns: 8, level: 0 },
  v: { kind: "updraft", feature: "steam", columns: 3, level: 0, top: 4 },
};
