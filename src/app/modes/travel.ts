import type { TravelParts } from "../../engine/travel/state.js";
import { defineMode, type ModeEntry } from "./entry.js";

export const travel: ModeEntry = defineMode<TravelParts>({
  game: async () => (await import("../../engine/travel/game.js")).travelGame,
  bots: async () => (await import("../../bots/travel/index.js")).travelBots,
  studies: { balance: async () => (await import("../../bots/travel/balance.js")).balance },
  preview: async (content, id, seed) =>
    (await import("../../engine/travel/showcase.js")).showcase(content, id, seed),
});
