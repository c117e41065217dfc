import { playLog } from "../../engine/lab/play-log.js";
import type { LabParts } from "../../engine/lab/state.js";
import { defineMode, type ModeEntry } from "./entry.js";

export const lab: ModeEntry = defineMode<LabParts>({
  game: async () => (await import("../../engine/lab/game.js")).labGame,
  bots: async () => (await import("../../bots/lab/index.js")).labBots,
  setups: async () => (await import("../../bots/lab/setups.js")).setups,
  studies: {
    balance: async () => (await import("../../bots/lab/balance.js")).balance,
    targets: async () => (await import("../../bots/lab/targets.js")).targets,
    bosses: async () => (await import("../../bots/lab/bosses.js")).bosses,
    reading: async () => (await import("../../bots/lab/reading.js")).reading,
    positions: async () => (await import("../../bots/lab/positions.js")).positions,
  },
  preview: async (content, id, seed) =>
    (await import("../../engine/lab/showcase.js")).showcase(content, id, seed),
  playLog,
});
