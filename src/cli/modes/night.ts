import type { NightParts } from "../../engine/mountain/game.js";
import { defineMode, type ModeEntry } from "./entry.js";

export const night: ModeEntry = defineMode<NightParts>({
  game: async () => (await import("../../engine/mountain/game.js")).nightGame,
  bots: async () => (await import("../../bots/night/index.js")).nightBots,
  screens: () => import("../../ui/night/index.js"),
});
