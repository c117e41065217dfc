import { entry } from "../../engine/entries.js";
import { mean } from "../../engine/numbers.js";
import { SECOND } from "../../engine/time.js";
import { isOwn, itinerary } from "../../engine/travel/itinerary.js";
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
  /** The share of a clean run's time that was saved, and the share of the road's patterns that are this city's alone. */
  saved: number;
  own: number;
}

/** The least that the perfect bot should save, that a city abroad should have of its own, and that should fail late. */
const FLOORS = { saved: 0.12, own: 0.25, late: 0.25 };

/** How each city treats a whole trip, on which the bot shops and carries its lives on. */
export const balance: Study<TravelParts, Visit[]> = {
  watch(content) {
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
          saved: 1 - run.tick / run.clean,
          own: mean(run.course, ({ pattern }) => Number(isOwn(entry(content.patterns, pattern), stage))),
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
        visits.filter(({ ending }) => ending === "late").length,
        clears.length === 0 ? null : { value: mean(clears, ({ saved }) => saved), unit: "share" },
        visits.length === 0 ? null : { value: mean(visits, ({ own }) => own), unit: "share" },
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
    for (const { id, name, visits } of cities.slice(1).filter((city) => city.visits.length > 0)) {
      if (mean(visits, ({ own }) => own) < FLOORS.own)
        alarms.push({ code: "alike", subject: id, message: t("travel.study.alike", { name }) });
      if (bot === "lookahead" && mean(visits, ({ saved }) => saved) < FLOORS.saved)
        alarms.push({ code: "no-race", subject: id, message: t("travel.study.no-race", { name }) });
    }
    const failures = all.filter(({ ending }) => ending !== "cleared");
    const late = rate(failures.filter(({ ending }) => ending === "late").length, failures.length);
    if (bot === "greedy" && failures.length > 0 && late.high < FLOORS.late)
      alarms.push({
        code: "never-late",
        message: t("travel.study.never-late"),
        figure: { ...late, unit: "share" },
      });
    const columns = (["city", "reached", "cleared", "hits", "spare", "late", "saved", "own"] as const).map(
      (key) => t(`travel.study.${key}`),
    );
    return { alarms, tables: [{ id: "cities", title: t("travel.study.title"), columns, rows, chart: 2 }] };
  },
};
