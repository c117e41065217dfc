// The traces that blows leave for a few ticks. They do no harm themselves.
import type { Field, Flash } from "./field.js";
import { type Box, middle } from "./space.js";

/** A ring round the middle of `at`. `weapon` is the hero's weapon that made it, if one did. */
export function flashRound(
  { flashes }: Field,
  kind: Exclude<Flash["kind"], "arc" | "spill">,
  at: Box,
  { radius, life, weapon = "" }: { radius: number; life: number; weapon?: string },
): void {
  flashes.push({ kind, x: at.x, y: middle(at), w: radius, h: radius, life, weapon });
}

/** A line from the middle of one to the middle of the other. */
export function flashBetween(
  { flashes }: Field,
  kind: "arc" | "spill",
  [from, to]: [Box, Box],
  { life, weapon = "" }: { life: number; weapon?: string },
): void {
  const [x, y] = [from.x, middle(from)];
  flashes.push({ kind, x, y, w: to.x - x, h: middle(to) - y, life, weapon });
}
