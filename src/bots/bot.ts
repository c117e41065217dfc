import type { Game, Parts } from "../engine/game.js";
import { hashOf } from "../engine/json.js";
import { openStream, pick } from "../engine/random.js";
import type { Opening } from "./study.js";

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

/** By the name that `--bot` takes: `random`, `greedy`, `lookahead`, and any of the mode's own. */
export type Bots<P extends Parts = Parts> = Record<string, Bot<P>>;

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

export interface RunOptions<P extends Parts> extends Opening<P> {
  onStart?(state: P["state"]): void;
  /** Called before the action is reduced, so that one that throws is known. */
  onAction?(action: P["action"]): void;
  onStep?(action: P["action"], state: P["state"], events: P["event"][], before: P["state"]): void;
}

/** Far more than any real run takes. */
const MOST_STEPS = 2_000_000;

/** Plays one run to its verdict, on the real engine. */
export function playRun<P extends Parts>(
  game: Game<P>,
  content: P["content"],
  bot: Bot<P>,
  seed: string,
  { unlocks = game.freshProgress(content), options = {}, actions = [], ...hooks }: RunOptions<P> = {},
): Run<P> {
  const botSeed = hashOf(seed);
  let { state, events } = game.start(content, { seed, options, unlocks });
  hooks.onStart?.(state);
  const player = bot(content, botSeed);
  let imagined = 0;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const verdict = game.verdict(content, state);
    if (verdict) return { won: verdict === "won", steps, state };
    const before = state;
    const action =
      actions[steps] ??
      player({
        view: () => game.view(content, before),
        actions: () => game.legalActions(content, before),
        imagine: () => game.reshuffle(content, before, `${botSeed}/${imagined++}`),
        events,
      });
    hooks.onAction?.(action);
    const outcome = game.reduce(content, before, action);
    if (!outcome.ok) throw new Error(`Run ${seed}: ${JSON.stringify(action)} was refused (${outcome.code})`);
    ({ state, events } = outcome);
    hooks.onStep?.(action, state, events, before);
  }
  throw new Error(`Run ${seed} did not end`);
}
