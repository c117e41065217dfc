import type { NightParts } from "../../engine/night/game.js";
import { type Bots, randomBot } from "../bot.js";
import { byBuild } from "./choices.js";
import { collecting } from "./collector.js";
import { person } from "./greedy.js";
import { lookahead } from "./lookahead.js";
import { whenReady } from "./party.js";
import { walker } from "./walker.js";

export const nightBots: Bots<NightParts> = {
  random: randomBot,
  greedy: person({}),
  idle: person({ idlesAfter: [0] }),
  "late-idle": person({ idlesAfter: [1, 2, 3, 4] }),
  walker,
  homebody: person({ goesOn: () => false }),
  prudent: person({ goesOn: byBuild }),
  collector: person({ chores: collecting }),
  masher: person({ orders: whenReady }),
  lookahead,
};
