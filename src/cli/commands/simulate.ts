import type { Context } from "../../app/context.js";
import { CHOICES, type Choice } from "../../bots/study.js";
import type { Mode } from "../../engine/game.js";
import { type BatchOptions, loadSimulationContent, playBatch } from "../simulation/batch.js";
import { defaultStudy, type Plan } from "../simulation/plan.js";
import { printReport } from "../simulation/print.js";
import { reportOf } from "../simulation/report.js";
import { packShard } from "../simulation/shards.js";

export interface SimulateOptions extends BatchOptions, Partial<Record<Choice, string>> {
  bot: string;
  runs: number;
  seed: string;
  unlocked?: boolean;
  study?: string;
  markdown?: boolean;
}

export async function simulate(context: Context, mode: Mode, asked: SimulateOptions): Promise<void> {
  const { bot, runs, seed, shard, unlocked = false, study = defaultStudy(mode), markdown = false } = asked;
  const chosen = Object.fromEntries(
    CHOICES.flatMap((choice) =>
      asked[choice] === undefined ? [] : [[choice, asked[choice].normalize("NFC")]],
    ),
  );
  const plan: Plan = { mode, bot, seed, chosen, unlocked, study, runs };
  const loaded = await loadSimulationContent(context);
  const batch = await playBatch(context, plan, loaded, asked);
  const report = await reportOf(batch, loaded.content, context.t);
  if (shard) report.shard = await packShard(batch, shard, loaded, context.version);
  printReport(context, report, markdown);
}
