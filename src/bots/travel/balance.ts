import { entry } from "../../engine/entries.js";
import { mean } from "../../engine/numbers.js";
import { SECOND } from "../../engine/time.js";
import { itinerary } from "../../engine/travel/itinerary.js";
import type { Ending, TravelParts } from "../../engine/travel/state.js";
import { rate } from "../statistics.js";
import type { Alarm, Cell, Study } from "../study.js";

/** One city of a trip. */
interface Visit {
  stage: string;
  ending: Ending;
  hits: number;
  /** Percent. */
  mileage: number;
  /** Seconds left on the clock. */
  spare: number;
}

/** How each city treats a whole trip, on which the bot shops and carries its lives on. */
export const balance: Study<TravelParts, Visit[]> = {
  watch() {
    const visits: Visit[] = [];
    return {
      step(_action, { state: { run, result }, events }) {
        if (!run || !result || !events.some(({ type }) => type === "cleared" || type === "failed")) return;
        const { stage, ending, facts } = result;
        visits.push({
          stage,
          ending,
          hits: facts.hits,
          mileage: facts.mileage,
          spare: (run.limit - run.tick) / SECOND,
        });
      },
      notes: () => visits,
    };
  },
  findings(content, runs, t, { bot }) {
    const all = runs.flatMap(({ seed, notes }) => notes.map((visit) => ({ seed, ...visit })));
    const cities = itinerary(content).map((id) => ({
      id,
      name: t.text(entry(content.travelStages, id).name),
      visits: all.filter(({ stage }) => stage === id),
    }));
    const rows = cities.map(({ name, visits }): Cell[] => {
      const clears = visits.filter(({ ending }) => ending === "cleared");
      return [
        name,
        visits.length,
        visits.length === 0 ? null : { ...rate(clears.length, visits.length), unit: "share" },
        visits.length === 0 ? null : mean(visits, ({ hits }) => hits),
        clears.length === 0 ? null : mean(clears, ({ spare }) => spare),
      ];
    });
    // The solver proves every pattern, so one flaw in perfect play is a fault and needs no interval.
    const alarms = (bot === "lookahead" ? cities : []).flatMap(({ id, name, visits }): Alarm[] => {
      const flawed = visits.find(
        ({ ending, hits, mileage }) => ending !== "cleared" || hits > 0 || mileage < 100,
      );
      return flawed
        ? [{ code: "flawed", subject: id, message: t("travel.study.flawed", { name, seed: flawed.seed }) }]
        : [];
    });
    const columns = (["city", "reached", "cleared", "hits", "spare"] as const).map((key) =>
      t(`travel.study.${key}`),
    );
    return { alarms, tables: [{ id: "cities", title: t("travel.study.title"), columns, rows, chart: 2 }] };
  },
};
