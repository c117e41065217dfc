import { playLog } from "../../engine/lab/play-log.js";
import type { LabParts } from "../../engine/lab/state.js";
import { defineMode, type ModeEntry } from "./entry.js";

export const lab: ModeEntry = defineMode<LabParts>({
  game: async () => (await import("../../engine/lab/game.js")).labGame,
  bots: async () => (await import("../../bots/lab/index.js")).labBots,
  screens: async () => (await import("../../ui/lab/index.js")).labScreens,
  preview: async (content, id, seed) =>
    (await import("../../engine/lab/showcase.js")).showcase(content, id, seed),
  playLog,
});
