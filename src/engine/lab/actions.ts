// What a player can do in the Lab, and what a step tells of.
import type { Big } from "./big.js";
import type { Trial } from "./physics/trial.js";
import type { Goods, Tally, TallyLine } from "./state.js";

export type LabAction =
  | { type: "begin"; deck: string; stake: string }
  | { type: "tutorial" }
  /** With `stay`, meeting the target does not end a round that has gems and pours left: `continue` then does. */
  | { type: "pour"; vial: number; x: number; angle: number; stay?: boolean }
  | { type: "swap"; vial: number }
  | { type: "continue" }
  | { type: "accept" }
  | { type: "buy"; offer: number; vial?: number }
  | { type: "sell"; slot: number }
  | { type: "discard"; vial: number }
  | { type: "reroll" }
  | { type: "pick"; choice: number }
  | { type: "endless" }
  | { type: "giveUp" }
  /** `tool` is a place on the belt. `targetOfTool` says which of the other fields it needs. */
  | { type: "use"; tool: number; x?: number; y?: number; vial?: number }
  | { type: "sellTool"; tool: number }
  /** `device` counts in `table.devices`. Without `y` it takes its usual height. */
  | { type: "place"; device: number; x: number; y?: number }
  /** Shuts one of the player's devices until further notice, or opens it again. */
  | { type: "shut"; device: number }
  /** `gem` counts in the next board's finds. */
  | { type: "cut"; gem: number }
  | { type: "move"; slot: number; to: number }
  | { type: "skip" }
  | { type: "puzzle"; id: string };

export type LabEvent =
  | { type: "runStarted"; seed: string; deck: string; stake: string }
  | { type: "roundStarted"; ante: number; round: number }
  | { type: "poured"; x: number; angle: number; trial: Trial; ticks: number; tally: Tally }
  | { type: "used"; tool: string }
  /** Follows `used`, for a tool that works on the pixels. It is played back as a pour is. */
  | { type: "worked"; x: number; y: number; trial: Trial; ticks: number; tally: Tally }
  | { type: "skipped"; reward: string }
  | { type: "solved"; puzzle: string }
  | { type: "swapped"; vial: string }
  | { type: "discovered"; reaction: string }
  | { type: "achieved"; achievement: string }
  | { type: "taught" }
  | { type: "fired"; lines: TallyLine[] }
  | { type: "spent"; catalyst: string; rescued: boolean }
  | { type: "roundCleared"; ante: number; round: number; score: Big }
  | { type: "anteCleared"; ante: number }
  | { type: "gained"; goods: Goods }
  | { type: "sold"; catalyst: string; price: number }
  | { type: "shopLeft"; offered: string[]; bought: string[]; rerolls: number }
  | { type: "runWon"; stake: string }
  | { type: "runEnded"; ante: number; cause: string; build: string[] };
