import type { CampaignParts } from "../../engine/campaign/index.js";
import type { CampaignEvent, CampaignStoryEvent } from "../../engine/campaign/types.js";
import type { Cell, Studied, Study } from "../study.js";

/** An event that came up, or with `choice`, one of its choices being taken. */
interface Sighting {
  event: string;
  choice?: number;
}

interface Tally {
  count: number;
  /** The first run that reached it. */
  seed: string | null;
}

interface Covered extends Tally {
  id: string;
  choices: Tally[];
}

function sightingsIn(events: readonly CampaignEvent[]): Sighting[] {
  return events.flatMap((heard): Sighting[] => {
    if (heard.type === "story") return [{ event: heard.event }];
    return heard.type === "chose" ? [{ event: heard.event, choice: heard.choice }] : [];
  });
}

function coverageOf(events: readonly CampaignStoryEvent[], runs: readonly Studied<Sighting[]>[]): Covered[] {
  const none = (): Tally => ({ count: 0, seed: null });
  const covered = new Map(
    events.map(({ id, choices = [] }): [string, Covered] => [
      id,
      { id, ...none(), choices: choices.map(none) },
    ]),
  );
  for (const { seed, notes } of runs) {
    for (const { event, choice } of notes) {
      const tally = choice === undefined ? covered.get(event) : covered.get(event)?.choices[choice];
      if (!tally) continue;
      tally.count++;
      tally.seed ??= seed;
    }
  }
  return [...covered.values()];
}

/** For writers: how often the bots met each event and choice, and on which seed first. */
export const coverage: Study<CampaignParts, Sighting[]> = {
  watch() {
    const sightings: Sighting[] = [];
    return { step: (_action, { events }) => sightings.push(...sightingsIn(events)), notes: () => sightings };
  },
  findings(content, runs, t) {
    const covered = coverageOf(content.events, runs);
    const row = (name: string, { count, seed }: Tally): Cell[] => [name, count, seed ?? t("coverage.never")];
    const never = covered.filter(({ count }) => count === 0).map(({ id }) => id);
    const table = {
      id: "coverage",
      title: t("coverage.title"),
      columns: [t("coverage.event"), t("coverage.count"), t("coverage.seed")],
      rows: covered.flatMap((event) => [
        row(event.id, event),
        ...event.choices.map((choice, index) =>
          row(`  ${t("coverage.choice", { number: index + 1 })}`, choice),
        ),
      ]),
      note: t("coverage.never-came", { count: never.length, ids: never.join(", ") }),
    };
    return { alarms: [], tables: [table], data: { coverage: covered } };
  },
};
