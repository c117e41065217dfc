import { modeEntry } from "../../app/modes/index.js";
import type { Bot } from "../../bots/bot.js";
import { CHOICES, type Conditions, type Setups, type Study } from "../../bots/study.js";
import type { Content } from "../../content/systems/index.js";
import type { Mode } from "../../engine/game.js";
import type { KeysUnder } from "../../engine/messages.js";
import { Failure } from "../../storage/failure.js";

/** All that decides a simulation's result, beside the content. */
export interface Plan extends Conditions {
  mode: Mode;
  seed: string;
  runs: number;
  study: string;
}

/** One of `of` shares of a plan's runs, counted from 1. */
export interface Shard {
  index: number;
  of: number;
}

const NO_STUDY = "none";

export function defaultStudy(mode: Mode): string {
  return modeEntry(mode).studies?.balance ? "balance" : NO_STUDY;
}

/** The runs of a shard, counted from 1. They are dealt in turn, so shards take about as long as each other. */
export function runsOf({ runs }: Plan, { index, of }: Shard = { index: 1, of: 1 }): number[] {
  return Array.from(
    { length: Math.max(0, Math.floor((runs - index) / of) + 1) },
    (_, turn) => index + turn * of,
  );
}

export function seedOf({ seed }: Plan, run: number): string {
  return `${seed}-${run}`;
}

export interface PlanParts {
  bot: Bot;
  setups: Setups | undefined;
  study: Study | undefined;
}

/** What a plan names. Refuses a bot, study or choice that its mode does not have. */
export async function resolvePlan(plan: Plan, content: Content): Promise<PlanParts> {
  const { mode } = plan;
  const unknown = (flag: KeysUnder<"simulate.no-such-">, word: string, known: readonly string[]): Failure =>
    new Failure(
      `simulate.no-such-${known.length > 0 ? flag : "flag"}`,
      { flag, word, mode, known: known.join(", ") },
      2,
    );
  const { studies = {}, ...entry } = modeEntry(mode);
  const [bots, setups] = await Promise.all([entry.bots(), entry.setups?.()]);
  const studyNames = [...Object.keys(studies), NO_STUDY];
  if (!studyNames.includes(plan.study)) throw unknown("study", plan.study, studyNames);
  const bot = Object.hasOwn(bots, plan.bot) ? bots[plan.bot] : undefined;
  if (!bot) throw unknown("bot", plan.bot, Object.keys(bots));
  if (plan.unlocked && !setups) throw new Failure("simulate.no-such-flag", { flag: "unlocked", mode }, 2);
  for (const choice of CHOICES) {
    const id = plan.chosen[choice];
    const ids = setups?.choices(content)[choice] ?? [];
    if (id !== undefined && !ids.includes(id)) throw unknown(choice, id, ids);
  }
  return { bot, setups, study: await studies[plan.study]?.() };
}
