import { entry, findEntry } from "../../engine/entries.js";
import type { NightStage } from "../../engine/night/climb/content.js";
import { stepsOf } from "../../engine/night/climb/map.js";
import type { NightParts } from "../../engine/night/game.js";
import { freshProgress } from "../../engine/night/progress.js";
import type { NightContent } from "../../engine/night/reduce.js";
import { sum } from "../../engine/numbers.js";
import { SECOND } from "../../engine/time.js";
import { quantile, rate } from "../statistics.js";
import type { Cell, Figure, Setups, Study, Table, Words } from "../study.js";
import { alarmsOf } from "./alarms.js";
import {
  arenasOf,
  MINUTE,
  type Notes,
  type Runs,
  tally,
  timesOn,
  visitsTo,
  watchRun,
  winningWeapons,
} from "./notes.js";

const LISTED = 10;

/** `--unlocked` is every trait at its last rank. The climb still starts at the foot. */
export const setups: Setups<NightParts> = {
  choices: () => ({}),
  open(content, { unlocked }) {
    const traits = unlocked ? content.traits.map(({ id, costs }) => [id, costs.length]) : [];
    return { unlocks: { ...freshProgress(), traits: Object.fromEntries(traits) } };
  },
};

function spread(values: number[]): Figure | null {
  const [low, value, high] = [quantile(values, 0), quantile(values, 0.5), quantile(values, 1)];
  return values.length === 0 ? null : { value, low, high };
}

function stagesTable(stages: NightStage[], runs: Runs, t: Words): Table {
  const rows = stages.map(({ id, name }): Cell[] => {
    const minutes = timesOn(runs, id, "ticks", MINUTE);
    const beaten: Figure = { ...rate(minutes.length, runs.length), unit: "share" };
    return [t.text(name), beaten, spread(minutes), spread(timesOn(runs, id, "bossTicks", SECOND))];
  });
  const columns = (["stage", "beaten", "minutes", "boss-seconds"] as const).map((it) =>
    t(`night.study.${it}`),
  );
  return {
    id: "stages",
    title: t("night.study.stages"),
    columns,
    rows,
    chart: 1,
    note: t("night.study.note"),
  };
}

function arenasTable(stages: NightStage[], runs: Runs, t: Words): Table {
  const rows = stages.flatMap(({ id, name }): Cell[][] => {
    const arenas = arenasOf(runs, id);
    if (!arenas) return [];
    const visits = visitsTo(runs, id).length;
    return [
      [t.text(name), visits, { value: arenas.foes }, { value: arenas.empty, unit: "share" }, arenas.peak],
    ];
  });
  const columns = (["stage", "visits", "foes", "empty", "peak"] as const).map((it) => t(`night.study.${it}`));
  return { id: "arenas", title: t("night.study.arenas"), columns, rows };
}

function weaponsTable({ cards }: NightContent, runs: Runs, t: Words): Table {
  const wins = runs.filter(({ won }) => won).length;
  const rows = winningWeapons(runs)
    .slice(0, LISTED)
    .map(([id, count]): Cell[] => [t.text(entry(cards, id).name), { ...rate(count, wins), unit: "share" }]);
  const columns = [t("night.study.weapon"), t("night.study.builds")];
  return { id: "weapons", title: t("night.study.weapons"), columns, rows, chart: 1 };
}

function killersTable({ enemies, bosses }: NightContent, runs: Runs, t: Words): Table {
  const rows = tally(runs.flatMap(({ notes }) => notes.killer ?? []))
    .slice(0, LISTED)
    .map(([id, count]): Cell[] => {
      const killer = findEntry(enemies, id) ?? findEntry(bosses, id);
      return [killer ? t.text(killer.name) : t("night.the-mountain"), count];
    });
  const columns = [t("night.study.killer"), t("night.study.deaths")];
  return { id: "killers", title: t("night.study.killers"), columns, rows, chart: 1 };
}

function bankTable(runs: Runs, t: Words): Table {
  const [banked, ticks] = [sum(runs, ({ notes }) => notes.banked), sum(runs, ({ notes }) => notes.ticks)];
  const rows =
    ticks > 0 ? [[Math.round(banked / runs.length), Math.round((banked * 60 * MINUTE) / ticks)]] : [];
  const columns = [t("night.study.a-run"), t("night.study.an-hour")];
  return { id: "bank", title: t("night.study.bank"), columns, rows };
}

export const balance: Study<NightParts, Notes> = {
  watch: watchRun,
  findings(content, runs, t, conditions) {
    const stages = stepsOf(content).flat();
    const tables = [
      stagesTable(stages, runs, t),
      arenasTable(stages, runs, t),
      weaponsTable(content, runs, t),
      killersTable(content, runs, t),
      bankTable(runs, t),
    ];
    return {
      alarms: alarmsOf(content, runs, t, conditions),
      tables: tables.filter(({ rows }) => rows.length > 0),
    };
  },
};
