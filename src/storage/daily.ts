/** The day's seed is the date on the player's own calendar, so everyone has the same one on the same date. */
export function dailySeed(now: Date = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function dailySlot(seed: string): string {
  return `daily ${seed}`;
}

/** A daily slot keeps its seed for every run in it. */
export function seedOfSlot(slot: string): string | undefined {
  return /^daily (\d{4}-\d\d-\d\d)$/.exec(slot)?.[1];
}
