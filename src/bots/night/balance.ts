import { findEntry } from "../../engine/entries.js";
import type { NightParts } from "../../engine/night/game.js";
import { freshProgress } from "../../engine/night/progress.js";
import type { NightContent } from "../../engine/night/reduce.js";
import { SECOND } from "../../engine/time.js";
import { quantile, rate, Z } from "../statistics.js";
import type { Alarm, Cell, Conditions, Setups, Studied, Study, Table, Words } from "../study.js";

interface Notes {
  /** The ticks that each stage took, for those whose boss fell. */
  cleared: Record<string, number>;
  /** The enemy or boss that ended the run. "" for thorns, and null for a win. */
  killer: string | null;
}

type Runs = readonly Studied<Notes>[];

const MINUTE = 60 * SECOND;
const STAGE_MINUTES = { min: 3, max: 10 };
/** The share of runs in which a person's reactions should beat the first and the last boss. */
const BANDS = {
  fresh: [
    { at: 0, min: 0.4, max: 0.7 },
    { at: -1, min: 0, max: 0.05 },
  ],
  unlocked: [{ at: -1, min: 0.25, max: 1 }],
};
const KILLERS_LISTED = 10;

/** `--unlocked` is every trait at its last rank. The climb still starts at the foot. */
export const setups: Setups<NightParts> = {
  choices: () => ({}),
  open(content, { unlocked }) {
    const traits = unlocked ? content.traits.map(({ id, costs }) => [id, costs.length]) : [];
    return { unlocks: { ...freshProgress(), traits: Object.fromEntries(traits) } };
  },
};

function minutesOn(runs: Runs, stage: string): number[] {
  return runs.flatMap(({ notes }) => notes.cleared[stage] ?? []).map((ticks) => ticks / MINUTE);
}

function stagesTable({ nightStages }: NightContent, runs: Runs, t: Words): Table {
  const rows = nightStages.map(({ id, name }): Cell[] => {
    const minutes = minutesOn(runs, id);
    const [low, value, high] = [quantile(minutes, 0), quantile(minutes, 0.5), quantile(minutes, 1)];
    return [
      t.text(name),
      { ...rate(minutes.length, runs.length), unit: "share" },
      minutes.length === 0 ? null : { value, low, high },
    ];
  });
  const columns = [t("night.study.stage"), t("night.study.beaten"), t("night.study.minutes")];
  return {
    id: "stages",
    title: t("night.study.stages"),
    columns,
    rows,
    chart: 1,
    note: t("night.study.note"),
  };
}

function killersTable({ enemies, bosses }: NightContent, runs: Runs, t: Words): Table {
  const deaths = new Map<string, number>();
  for (const { notes } of runs)
    if (notes.killer !== null) deaths.set(notes.killer, (deaths.get(notes.killer) ?? 0) + 1);
  const rows = [...deaths]
    .sort(([, a], [, b]) => b - a)
    .slice(0, KILLERS_LISTED)
    .map(([id, count]): Cell[] => {
      const killer = findEntry(enemies, id) ?? findEntry(bosses, id);
      return [killer ? t.text(killer.name) : t("night.study.thorns"), count];
    });
  const columns = [t("night.study.killer"), t("night.study.deaths")];
  return { id: "killers", title: t("night.study.killers"), columns, rows, chart: 1 };
}

/** A rate raises one when its 99.9% interval lies wholly outside its band. */
function alarmsOf(
  { nightStages }: NightContent,
  runs: Runs,
  t: Words,
  { bot, unlocked }: Conditions,
): Alarm[] {
  if (bot === "random") return [];
  const bands = bot === "greedy" ? BANDS[unlocked ? "unlocked" : "fresh"] : [];
  return nightStages.flatMap((stage): Alarm[] => {
    const [subject, name, minutes] = [stage.id, t.text(stage.name), minutesOn(runs, stage.id)];
    const beaten = rate(minutes.length, runs.length, Z[99.9]);
    const alarms = bands
      .filter(({ at, min, max }) => nightStages.at(at) === stage && (beaten.high < min || beaten.low > max))
      .map(
        ({ min, max }): Alarm => ({
          code: "boss-rate",
          subject,
          message: t("night.study.boss-rate", { name, min: min * 100, max: max * 100 }),
          figure: { ...beaten, unit: "share" },
        }),
      );
    const value = quantile(minutes, 0.5);
    if (minutes.length > 0 && (value < STAGE_MINUTES.min || value > STAGE_MINUTES.max))
      alarms.push({
        code: "stage-length",
        subject,
        message: t("night.study.length", { name, ...STAGE_MINUTES }),
        figure: { value },
      });
    return alarms;
  });
}

export const balance: Study<NightParts, Notes> = {
  watch() {
    const cleared: Notes["cleared"] = {};
    return {
      step(_action, { events }) {
        for (const event of events)
          if (event.type === "stage-ended" && event.result.cleared)
            cleared[event.result.stage] = event.result.ticks;
      },
      notes: ({ night }) => ({ cleared, killer: night.death?.by ?? null }),
    };
  },
  findings: (content, runs, t, conditions) => ({
    alarms: alarmsOf(content, runs, t, conditions),
    tables: [stagesTable(content, runs, t), killersTable(content, runs, t)].filter(
      ({ rows }) => rows.length > 0,
    ),
  }),
};
