// The climbs that it takes to buy every trait: `npx tsx test/bench/night/traits.ts [CAREERS] [SEED] [FILE]`.
import { playRun } from "../../../src/bots/bot.js";
import { nightBots } from "../../../src/bots/night/index.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { content } from "../../support/content.js";
import { median, report } from "../measure.js";
import { sampleOf } from "../sample.js";

/** A good climb beats this many of its five bosses. */
const GOOD = 3;
const RANKS = content.traits
  .flatMap(({ id, costs }) => costs.map((cost, rank) => ({ id, cost, rank: rank + 1 })))
  .sort((a, b) => a.cost - b.cost);

/** `prudent` climbs from the foot to a death or the summit, and between climbs buys the cheapest ranks. */
function career(seed) {
  const [traits, left] = [{}, [...RANKS]];
  let [wisps, climbs, good] = [0, 0, 0];
  const banked = [];
  while (left.length > 0) {
    const unlocks = { ...nightGame.freshProgress(content), traits: { ...traits }, taught: climbs > 0 };
    const { night } = playRun(nightGame, content, nightBots.prudent, `${seed}-${++climbs}`, {
      unlocks,
    }).state;
    banked.push(night.wisps + night.climb.purse);
    wisps += banked.at(-1);
    if (night.cleared.length >= GOOD) good++;
    for (; left[0]?.cost <= wisps; left.shift()) {
      wisps -= left[0].cost;
      traits[left[0].id] = left[0].rank;
    }
  }
  return { climbs, good, banked };
}

const [count = "5", seed = "traits", file] = process.argv.slice(2);
const careers = sampleOf(Number(count), file, (index) => career(`${seed}-${index}`));
report([
  {
    name: "good climbs to buy every trait",
    value: median(careers.map(({ good }) => good)),
    atLeast: 7,
    atMost: 13,
    note: careers.map(({ good, climbs }) => `${good} of ${climbs}`).join(", "),
  },
]);
