import type { CampaignParts } from "../../engine/campaign/index.js";
import { defineMode, type ModeEntry } from "./entry.js";

export const campaign: ModeEntry = defineMode<CampaignParts>({
  game: async (mods) => (await import("../../engine/campaign/index.js")).createCampaignGame(mods),
  bots: async () => (await import("../../bots/campaign/index.js")).bots,
  setups: async () => (await import("../../bots/campaign/setups.js")).setups,
  studies: {
    balance: async () => (await import("../../bots/campaign/balance.js")).balance,
    coverage: async () => (await import("../../bots/campaign/coverage.js")).coverage,
  },
});
