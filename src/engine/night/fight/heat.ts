// The oil's heat, which kills raise.
import type { Climb } from "../climb/state.js";
import type { Fight } from "./fight.js";

export const FULL_HEAT = 100_000;

export function canBoil({ heat }: Pick<Climb, "heat">): boolean {
  return heat >= FULL_HEAT;
}

/** Adds `parts` of the `whole` that would fill it. Nothing heats oil that is boiling over, or in the lesson. */
export function heat({ climb, field, events }: Fight, parts: number, whole: number): void {
  if (field.boil || field.lesson || canBoil(climb)) return;
  climb.heat = Math.min(FULL_HEAT, climb.heat + Math.ceil((FULL_HEAT * parts) / whole));
  if (canBoil(climb)) events.push({ type: "oil-hot" });
}
