import { resolve } from "node:path";
import type { Context } from "../../app/context.js";
import { packPaths, playableContent } from "../../app/packs.js";
import { CHOICES, type Choice } from "../../bots/study.js";
import type { Content } from "../../content/systems/index.js";
import { type Entry, findEntry } from "../../engine/entries.js";
import type { Mode } from "../../engine/game.js";
import { type BatchOptions, loadSimulationContent, playBatch } from "../simulation/batch.js";
import { defaultStudy, type Plan } from "../simulation/plan.js";
import { printReport, type ReportOptions } from "../simulation/print.js";
import { reportOf } from "../simulation/report.js";
import { packShard } from "../simulation/shards.js";

export interface SimulateOptions extends BatchOptions, ReportOptions, Partial<Record<Choice, string>> {
  bot: string;
  runs: number;
  seed: string;
  unlocked?: boolean;
  study?: string;
  /** A pack to play with, and to limit the coverage report to. */
  only?: string;
}

/** The content with only the events, endings and counters that it has on top of `without`. */
function writtenBy(content: Content, without: Content): Content {
  const changed = <Item extends Entry>(now: Item[], before: Item[]): Item[] =>
    now.filter((item) => JSON.stringify(item) !== JSON.stringify(findEntry(before, item.id)));
  return {
    ...content,
    events: changed(content.events, without.events),
    endings: changed(content.endings, without.endings),
    counters: changed(content.counters, without.counters),
  };
}

export async function simulate(given: Context, mode: Mode, asked: SimulateOptions): Promise<void> {
  const only = asked.only === undefined ? undefined : resolve(asked.only);
  const others = packPaths(given.options).filter((path) => resolve(path) !== only);
  const isLoaded = only === undefined || others.length < packPaths(given.options).length;
  const context = isLoaded
    ? given
    : { ...given, options: { ...given.options, content: [...given.options.content, only] } };
  const { bot, runs, seed, shard, unlocked = false, study = defaultStudy(mode) } = asked;
  const chosen = Object.fromEntries(
    CHOICES.flatMap((choice) =>
      asked[choice] === undefined ? [] : [[choice, asked[choice].normalize("NFC")]],
    ),
  );
  const plan: Plan = { mode, bot, seed, chosen, unlocked, study, runs };
  const loaded = await loadSimulationContent(context);
  const batch = await playBatch(context, plan, loaded, asked);
  const reported = only ? writtenBy(loaded.content, await playableContent(others)) : loaded.content;
  const report = await reportOf(batch, reported, context.t);
  if (shard) report.shard = await packShard(batch, shard, loaded, context.version);
  printReport(context, report, asked);
}
