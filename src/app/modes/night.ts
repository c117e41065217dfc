import type { NightParts } from "../../engine/night/game.js";
import { defineMode, type ModeEntry } from "./entry.js";

export const night: ModeEntry = defineMode<NightParts>({
  game: async (mods) => (await import("../../engine/night/game.js")).createNightGame(mods),
  bots: async () => (await import("../../bots/night/index.js")).nightBots,
  setups: async () => (await import("../../bots/night/balance.js")).setups,
  studies: { balance: async () => (await import("../../bots/night/balance.js")).balance },
  preview: async (content, id, seed) =>
    (await import("../../engine/night/showcase.js")).showcase(content, id, seed),
});
