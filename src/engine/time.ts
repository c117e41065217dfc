/** The ticks in a second, in every real-time rule and on every screen. */
export const SECOND = 60;

export function ticksIn(milliseconds: number): number {
  return Math.round((milliseconds * SECOND) / 1000);
}
