import { type Bot, type BotName, playRun } from "../bots/bot.js";
import type { Content } from "../content/systems/index.js";
import type { Params } from "../engine/game.js";
import { hashOf } from "../engine/json.js";
import { playableContent } from "./context.js";
import { modeEntry } from "./modes/index.js";

export interface Job {
  mode: string;
  bot: BotName;
  seed: string;
  packs: string[];
}

export interface RunResult {
  seed: string;
  won: boolean;
  steps: number;
  summary: Params;
  hash: string;
}

// A worker serves one command, so all its jobs have the same packs.
let content: Promise<Content> | undefined;

/** Plays one bot run, on a worker thread or on the main one. */
export default async function runJob({ mode, bot, seed, packs }: Job): Promise<RunResult> {
  const entry = modeEntry(mode);
  content ??= playableContent(packs);
  const [game, bots] = await Promise.all([entry.game(), entry.bots()]);
  const { won, steps, state } = playRun(game, await content, bots[bot] as Bot, seed);
  return { seed, won, steps, summary: game.summary(state), hash: hashOf(state) };
}
