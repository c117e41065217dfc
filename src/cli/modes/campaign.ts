import { defineMode, type ModeEntry } from "./entry.js";

export const campaign: ModeEntry = defineMode({
  game: async () => (await import("../../engine/campaign/index.js")).campaign,
  bots: async () => (await import("../../bots/campaign/index.js")).bots,
  studies: { coverage: async () => (await import("../../bots/campaign/coverage.js")).coverage },
  screens: async () => (await import("../../ui/campaign/index.js")).screens,
});
