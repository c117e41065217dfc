import type { CampaignParts } from "../../engine/campaign/index.js";
import { type Bot, type Bots, randomBot } from "../bot.js";
import {
  allAdvertising,
  allRest,
  branchesAtOnce,
  curious,
  everyAdvert,
  firstOption,
  markedUp,
  priced,
  weekly,
} from "./fixed.js";
import { greedy } from "./greedy.js";
import { casual, frozen } from "./hands-off.js";
import { planner } from "./planner/index.js";
import { playedBy, shopkeeper } from "./shopkeeper.js";

/** Any legal action, except that an outing is always settled by the dice: their own bots play them. */
const random: Bot<CampaignParts> = (content, seed) => {
  const player = randomBot<CampaignParts>(content, seed);
  return (turn) =>
    player({
      ...turn,
      actions: () => turn.actions().filter((action) => action.type !== "goOut" || action.settle),
    });
};

export const bots: Bots<CampaignParts> = {
  random,
  greedy: shopkeeper(() => greedy()),
  lookahead: shopkeeper(() => planner()),
  "no-dice": shopkeeper(() => planner({ spendsDice: false })),
  casual: playedBy(casual),
  frozen: playedBy(frozen),
  "no-outings": shopkeeper(() => greedy([])),
  "lab-only": shopkeeper(() => greedy(["lab"])),
  "travel-only": shopkeeper(() => greedy(["travel"])),
  "night-only": shopkeeper(() => greedy(["night"])),
  "highest-price": shopkeeper(() => priced(({ content }) => content.shopRules.price.max)),
  "lowest-price": shopkeeper(() => priced(() => 0)),
  dear: shopkeeper(() => markedUp(130)),
  cheap: shopkeeper(() => markedUp(80)),
  "all-advertising": shopkeeper(allAdvertising),
  "every-advert": shopkeeper(everyAdvert),
  "all-rest": shopkeeper(allRest),
  "branches-at-once": shopkeeper(branchesAtOnce),
  weekly: shopkeeper(weekly),
  curious: shopkeeper(curious),
  "first-option": shopkeeper(firstOption),
};
