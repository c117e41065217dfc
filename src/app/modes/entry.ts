import type { Bots } from "../../bots/bot.js";
import type { Setups, Study } from "../../bots/study.js";
import type { Game, Parts, Step } from "../../engine/game.js";
import type { RecruitMod } from "../../engine/recruits/mods.js";

/** Where a mode's parts are. Each is imported only when it is needed, to keep the start quick. */
export interface ModeEntry<P extends Parts = Parts> {
  /** `mods` are the code of packs, for a mode that has recruits. */
  game(mods?: readonly RecruitMod[]): Promise<Game<P>>;
  bots(): Promise<Bots<P>>;
  /** For `simulate`: `--stake` and its like, and `--unlocked`. */
  setups?(): Promise<Setups<P>>;
  /** For `simulate --study NAME`. The one named `balance` is the default. */
  studies?: Record<string, () => Promise<Study<P>>>;
  /**
   * For `preview`: a state in which the real screen shows this piece of content at work, or
   * undefined if the id is not one that this mode previews.
   */
  preview?(content: P["content"], id: string, seed: string): Promise<P["state"] | undefined>;
  /** The lines that these events add to the local play log, if the player has turned it on. */
  playLog?(taken: Step<P["state"], P["event"]>): object[];
}

/** Checks that a mode's parts fit each other, then forgets their types so that modes can share a list. */
export function defineMode<P extends Parts>(entry: ModeEntry<P>): ModeEntry {
  return entry as unknown as ModeEntry;
}
