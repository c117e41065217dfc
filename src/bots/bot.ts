import type { Game, Parts } from "../engine/game.js";
import { hashOf } from "../engine/json.js";
import { openStream, pick } from "../engine/random.js";

export const BOT_NAMES = ["random", "greedy", "lookahead"] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** All that a bot is given for one decision. It never sees the real state. */
export interface Turn<P extends Parts> {
  view(): P["view"];
  actions(): P["action"][];
  /** A state to search from, with its hidden parts dealt again. */
  imagine(): P["state"];
  /** What the last action led to. */
  events: readonly P["event"][];
}

export type Player<P extends Parts> = (turn: Turn<P>) => P["action"];

/** Makes the player of one run. `seed` is for the bot's own chance, and is not the game's. */
export type Bot<P extends Parts = Parts> = (content: P["content"], seed: string) => Player<P>;

export type Bots<P extends Parts = Parts> = Partial<Record<BotName, Bot<P>>>;

/** Takes any legal action. */
export function randomBot<P extends Parts>(_content: P["content"], seed: string): Player<P> {
  const stream = openStream(seed, "bot");
  return (turn) => {
    const action = pick(stream, turn.actions());
    if (!action) throw new Error("There is no legal action");
    return action;
  };
}

export interface Run<P extends Parts> {
  won: boolean;
  steps: number;
  state: P["state"];
}

export interface RunOptions<P extends Parts> {
  /** The default is a fresh profile. */
  unlocks?: P["progress"];
  onStep?(action: P["action"], state: P["state"], events: P["event"][]): void;
}

/** Far more than any real run takes. */
const MOST_STEPS = 2_000_000;

/** Plays one run to its verdict, on the real engine. */
export function playRun<P extends Parts>(
  game: Game<P>,
  content: P["content"],
  bot: Bot<P>,
  seed: string,
  { unlocks = game.freshProgress(content), onStep }: RunOptions<P> = {},
): Run<P> {
  const botSeed = hashOf(seed);
  const player = bot(content, botSeed);
  let { state, events } = game.start(content, { seed, options: {}, unlocks });
  let imagined = 0;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const verdict = game.verdict(content, state);
    if (verdict) return { won: verdict === "won", steps, state };
    const action = player({
      view: () => game.view(content, state),
      actions: () => game.legalActions(content, state),
      imagine: () => game.reshuffle(content, state, `${botSeed}/${imagined++}`),
      events,
    });
    const outcome = game.reduce(content, state, action);
    if (!outcome.ok) throw new Error(`Run ${seed}: ${JSON.stringify(action)} was refused (${outcome.code})`);
    ({ state, events } = outcome);
    onStep?.(action, state, events);
  }
  throw new Error(`Run ${seed} did not end`);
}
