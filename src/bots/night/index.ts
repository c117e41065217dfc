import type { NightParts } from "../../engine/night/game.js";
import { type Bots, randomBot } from "../bot.js";
import { greedy } from "./greedy.js";
import { lookahead } from "./lookahead.js";

export const nightBots: Bots<NightParts> = { random: randomBot, greedy, lookahead };
