import type { CampaignParts } from "../../engine/campaign/index.js";
import { type Bots, randomBot } from "../bot.js";
import { greedy } from "./greedy.js";

export const bots: Bots<CampaignParts> = { random: randomBot, greedy };
