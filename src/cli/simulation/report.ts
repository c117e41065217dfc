import { rate } from "../../bots/statistics.js";
import type { Alarm, Table } from "../../bots/study.js";
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { hashOf } from "../../engine/json.js";
import { type Plan, resolvePlan, type Shard } from "./plan.js";
import type { Faulted, Finished } from "./run.js";

/** `recording` is the path of its file, if one was written. */
export type Fault = Faulted & { recording: string | null };

/** What has been played of a plan. */
export interface Batch {
  plan: Plan;
  finished: Finished[];
  faults: Fault[];
  /** Runs that were asked for, and stopped or never begun. */
  unplayed: number;
}

/** The same for the same runs, in whatever order and on however many machines they were played. */
export interface Report extends Plan {
  /** Those that reached a verdict. */
  runs: number;
  wins: number;
  winRate: number;
  /** Holds the true win rate with 95% confidence. */
  interval: { low: number; high: number };
  alarms: Alarm[];
  excused: Alarm[];
  hash: string;
  unplayed: number;
  faults: { seed: string; steps: number; message: string; recording: string | null }[];
  tables: Table[];
  results: Omit<Finished, "run" | "notes">[];
  /** Only in the report of one share, which also holds all that `merge` needs. */
  shard?: Shard;
}

export async function reportOf(
  { plan, unplayed, ...batch }: Batch,
  content: Content,
  t: Translator,
): Promise<Report> {
  const inOrder = <Run extends { run: number }>(runs: Run[]): Run[] => runs.toSorted((a, b) => a.run - b.run);
  const finished = inOrder(batch.finished);
  const { study } = await resolvePlan(plan, content);
  const studied = finished.map(({ seed, won, notes }) => ({ seed, won, notes: JSON.parse(notes) }));
  const { alarms = [], tables = [], data } = study?.findings(content, studied, t, plan) ?? {};
  const wins = finished.filter(({ won }) => won).length;
  const { value: winRate, ...interval } = rate(wins, finished.length);
  return {
    ...data,
    ...plan,
    runs: finished.length,
    wins,
    winRate,
    interval,
    alarms: alarms.filter(({ excused }) => !excused),
    excused: alarms.filter(({ excused }) => excused),
    hash: hashOf(finished.map(({ hash }) => hash)),
    unplayed,
    faults: inOrder(batch.faults).map(({ seed, steps, thrown, recording }) => ({
      seed,
      steps,
      message: "key" in thrown ? t.message(thrown) : thrown.message,
      recording,
    })),
    tables,
    results: finished.map(({ run: _run, notes: _notes, ...result }) => result),
  };
}
