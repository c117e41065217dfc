// What to pack for what: `npx tsx test/bench/travel/bags.ts [SEEDS]`, after a build. Each bag is within a day
// trip's allowance, and is run with a person's reactions.

import { best, mean } from "../../../src/engine/numbers.js";
import { content } from "../../support/content.js";
import { cleared, runsOf, shareOf, withoutItems } from "../../support/travel/trial.js";
import { report } from "../measure.js";

const seeds = Number(process.argv[2] ?? 100);
const bare = withoutItems(content);
const BAGS = {
  empty: { bag: [] },
  "flask, long dash": { bag: ["flask", "best-invincibility"] },
  "magnet, shield": { bag: ["magnet", "shield"] },
  "two shields, sneakers": { bag: ["shield", "shield"], sneakers: "sneakers" },
};
const runs = (stage, runner, packed, road) =>
  runsOf(bare, stage, runner, seeds, { road, kit: { lives: 3, slots: 3, sneakers: null, ...packed } });

/** For each goal, the bag that should suit it and a figure of which more is better. */
const GOALS = {
  "seconds gained in Tokyo's trial": [
    "flask, long dash",
    (packed) => mean(runs("tokyo", "eager", packed, "trial").filter(cleared), ({ facts }) => facts.early),
  ],
  "% of Hong Kong runs with all mileage": [
    "magnet, shield",
    (packed) => 100 * shareOf(runs("hong-kong", "person", packed, "trip"), (run) => run.score.perfect > 0),
  ],
  "% of New York runs cleared": [
    "two shields, sneakers",
    (packed) => 100 * shareOf(runs("new-york", "person", packed, "trip"), cleared),
  ],
};
for (const [goal, [suited, measure]] of Object.entries(GOALS)) {
  const rows = Object.entries(BAGS).map(([bag, packed]) => ({
    bag,
    name: `${goal}: ${bag}`,
    value: measure(packed),
  }));
  const wins = best(rows, ({ value }) => value).bag === suited;
  report([...rows, { name: `${goal}: the best bag is ${suited}`, value: Number(wins), atLeast: 1 }]);
}
