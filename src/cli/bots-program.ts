import { type Command, InvalidArgumentError, Option } from "commander";
import type { Context } from "../app/context.js";
import { modeNamed } from "../app/modes/index.js";
import { CHOICES } from "../bots/study.js";
import type { Translator } from "../content/translator.js";
import { MODES } from "../engine/game.js";
import { SMALLEST } from "../ui/display/settings.js";
import { type CommandName, nameParser, wholeParser } from "./arguments.js";
import type { ReplayOptions } from "./commands/replay.js";
import type { SimulateOptions } from "./commands/simulate.js";
import type { TargetsOptions } from "./commands/targets.js";
import type { Shard } from "./simulation/plan.js";
import type { ReportOptions } from "./simulation/print.js";

const MOST = { runs: 1_000_000, jobs: 256, steps: 1e9, columns: 400, rows: 120 };

/** The commands that play without a player: `simulate`, `targets`, `merge` and `replay`. */
export function addBotsCommands(
  command: (word: CommandName) => Command,
  context: () => Context,
  t: Translator,
): void {
  const shard = (typed: string): Shard => {
    const [index = 0, of = 0] = /^\d{1,7}\/\d{1,7}$/.test(typed) ? typed.split("/").map(Number) : [];
    if (index >= 1 && index <= of) return { index, of };
    throw new InvalidArgumentError(t("cli.needs-shard"));
  };
  const size = (typed: string): { columns: number; rows: number } => {
    const [columns = 0, rows = 0] = /^\d+x\d+$/.test(typed) ? typed.split("x").map(Number) : [];
    const fits =
      columns >= SMALLEST.columns && columns <= MOST.columns && rows >= SMALLEST.rows && rows <= MOST.rows;
    if (fits) return { columns, rows };
    const [least, most] = [SMALLEST, MOST].map((limit) => `${limit.columns}x${limit.rows}`);
    throw new InvalidArgumentError(t("cli.needs-size", { least: String(least), most: String(most) }));
  };
  const markdown = (): Option => new Option("--markdown", t("cli.option.markdown"));
  const withRuns = (word: CommandName, runs: number): Command =>
    command(word)
      .argument("<mode>", t("cli.argument.mode", { known: MODES.join(", ") }))
      .option("--runs <n>", t("cli.option.runs"), wholeParser(t, 1, MOST.runs), runs)
      .option("--seed <seed>", t("cli.option.seed"), nameParser(t), word)
      .option("--jobs <n>", t("cli.option.jobs"), wholeParser(t, 1, MOST.jobs), 1);

  command("replay")
    .argument("<file>", t("cli.argument.recording"))
    .option("--cast <file>", t("cli.option.cast"))
    .option("--wav <file>", t("cli.option.wav"))
    .option("--from <step>", t("cli.option.from-step"), wholeParser(t, 0, MOST.steps))
    .option("--to <step>", t("cli.option.to-step"), wholeParser(t, 0, MOST.steps))
    .option("--size <size>", t("cli.option.size"), size)
    .action(async (file: string, options: ReplayOptions) =>
      (await import("./commands/replay.js")).replay(context(), file, options),
    );

  const simulate = withRuns("simulate", 100).option("--bot <name>", t("cli.option.bot"), "greedy");
  for (const choice of CHOICES) simulate.option(`--${choice} <id>`, t(`cli.option.${choice}`));
  simulate
    .option("--unlocked", t("cli.option.unlocked"))
    .option("--study <name>", t("cli.option.study"))
    .addOption(
      new Option("--coverage", t("cli.option.coverage")).implies({ study: "coverage", bot: "curious" }),
    )
    .addOption(
      new Option("--only <pack>", t("cli.option.only")).implies({ study: "coverage", bot: "curious" }),
    )
    .option("--shard <i/n>", t("cli.option.shard"), shard)
    .option("--record <file>", t("cli.option.record-runs"))
    .addOption(markdown())
    .option("--strict", t("cli.option.strict-alarms"))
    .action(async (mode: string, options: SimulateOptions) =>
      (await import("./commands/simulate.js")).simulate(context(), modeNamed(mode), options),
    );

  withRuns("targets", 200)
    .addOption(markdown())
    .action(async (mode: string, options: TargetsOptions) =>
      (await import("./commands/targets.js")).targets(context(), modeNamed(mode), options),
    );

  command("merge")
    .argument("<shards...>", t("cli.argument.shards"))
    .addOption(markdown())
    .option("--strict", t("cli.option.strict-alarms"))
    .action(async (files: string[], options: ReportOptions) =>
      (await import("./commands/merge.js")).merge(context(), files, options),
    );
}
