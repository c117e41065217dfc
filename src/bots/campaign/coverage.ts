import type { CampaignEvent, CampaignStoryEvent } from "../../engine/campaign/types.js";
import type { Typed } from "../../engine/game.js";

/** An event that came up, or with `choice`, one of its choices being taken. */
export interface Sighting {
  event: string;
  choice?: number;
}

interface Tally {
  count: number;
  /** The first run that reached it. */
  seed: string | null;
}

export interface Covered extends Tally {
  id: string;
  choices: Tally[];
}

export function sightingsIn(events: readonly Typed[]): Sighting[] {
  return (events as CampaignEvent[]).flatMap((heard): Sighting[] => {
    if (heard.type === "story") return [{ event: heard.event }];
    return heard.type === "chose" ? [{ event: heard.event, choice: heard.choice }] : [];
  });
}

export function coverageOf(
  events: readonly CampaignStoryEvent[],
  runs: readonly { seed: string; sightings?: Sighting[] }[],
): Covered[] {
  const none = (): Tally => ({ count: 0, seed: null });
  const covered = new Map(
    events.map(({ id, choices = [] }): [string, Covered] => [
      id,
      { id, ...none(), choices: choices.map(none) },
    ]),
  );
  for (const { seed, sightings = [] } of runs) {
    for (const { event, choice } of sightings) {
      const tally = choice === undefined ? covered.get(event) : covered.get(event)?.choices[choice];
      if (!tally) continue;
      tally.count++;
      tally.seed ??= seed;
    }
  }
  return [...covered.values()];
}
