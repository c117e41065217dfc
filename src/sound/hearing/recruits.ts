import type { Typed } from "../../engine/game.js";
import type { Sound } from "./happening.js";

const PREFIX = "recruit-";

/** A recruit sounds the same on the mountain and at home: `recruit-joined` is `recruits.joined`. */
export function recruitSound({ type }: Typed): Sound | undefined {
  return type.startsWith(PREFIX) ? { id: `recruits.${type.slice(PREFIX.length)}` } : undefined;
}
