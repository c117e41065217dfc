// The Lab's report for `simulate`.
import type { LabParts } from "../../engine/lab/state.js";
import type { PlainKey } from "../../engine/messages.generated.js";
import type { KeysUnder } from "../../engine/messages.js";
import { sum } from "../../engine/numbers.js";
import type { Estimate } from "../statistics.js";
import type { Cell, Figure, Study, Table } from "../study.js";
import { alarmsOf } from "./alarms.js";
import { LEAST_RUNS, measuresOf } from "./measures.js";
import { type LabNotes, watchLab } from "./notes.js";

type Label = KeysUnder<"lab.study.", PlainKey>;

/** Rows of the tables that list only their leaders. */
const SHOWN = 5;

/** Null where there were too few runs to bound it. */
function cellOf(estimate: Estimate | undefined, unit?: Figure["unit"]): Cell {
  return estimate && Number.isFinite(estimate.high) ? { ...estimate, ...(unit && { unit }) } : null;
}

export const balance: Study<LabParts, LabNotes> = {
  watch: watchLab,
  findings(content, runs, t, conditions) {
    const measures = measuresOf(content, runs);
    const { losses, archetypes, shops, objects, combinations, finishers } = measures;
    const word = (key: Label): string => t(`lab.study.${key}`);
    const table = (id: Label, columns: Label[], rows: Cell[][], more: Partial<Table> = {}): Table[] =>
      rows.length === 0 ? [] : [{ id, title: word(id), columns: columns.map(word), rows, ...more }];
    const lost = sum(losses, (count) => count);
    const unmeasured = objects.filter(({ worth }) => !worth).map(({ object }) => object);
    return {
      alarms: alarmsOf(content, measures, conditions).map((alarm) => ({
        ...alarm,
        message: t(`lab.alarm.${alarm.code}`, { subject: alarm.subject ?? "" }),
      })),
      tables: [
        ...table(
          "losses",
          ["ante", "runs", "share"],
          lost === 0
            ? []
            : losses.map((count, at) => [at + 1, count, { value: count / lost, unit: "share" }]),
          { chart: 1 },
        ),
        ...table(
          "archetypes",
          ["archetype", "wins", "share"],
          runs.some(({ won }) => won)
            ? archetypes.map(({ archetype, wins, share }) => [
                t(`lab.family.${archetype}`),
                wins,
                cellOf(share, "share"),
              ])
            : [],
          { chart: 1, note: word("archetypes.note") },
        ),
        ...table(
          "finishers",
          ["vial", "share"],
          finishers.slice(0, SHOWN).map(({ vial, share }) => [vial, cellOf(share, "share")]),
        ),
        ...table(
          "economy",
          ["measure", "figure"],
          runs.length === 0
            ? []
            : [
                [word("purchases"), cellOf(shops.purchases)],
                [word("rerolls"), cellOf(shops.rerolls)],
                [word("median-rerolls"), shops.medianRerolls],
                [word("starved"), cellOf(shops.starved, "share")],
                [word("economy-lead"), cellOf(shops.economyLead, "points")],
              ],
        ),
        ...table(
          "objects",
          ["object", "held", "worth", "pick-rate"],
          objects
            .filter(({ worth, pickRate }) => worth ?? pickRate)
            .sort((a, b) => (b.worth?.value ?? -1) - (a.worth?.value ?? -1))
            .map(({ object, held, worth, pickRate }) => [
              object,
              held,
              cellOf(worth, "points"),
              pickRate ? { value: pickRate.value, unit: "share" } : null,
            ]),
          { note: t("lab.study.objects.note", { least: LEAST_RUNS, unmeasured: unmeasured.length }) },
        ),
        ...table(
          "combinations",
          ["catalysts", "runs", "factor"],
          combinations
            .slice(0, SHOWN)
            .map(({ catalysts, runs: held, factor }) => [catalysts.join("+"), held, cellOf(factor)]),
          { note: word("combinations.note") },
        ),
      ],
      data: { unmeasured },
    };
  },
};
