// Every stage under the bots: `npx tsx test/bench/travel/stages.ts [SEEDS] [STAGE,…]`, after a build.

import { mean } from "../../../src/engine/numbers.js";
import { itinerary } from "../../../src/engine/travel/itinerary.js";
import { medalFor } from "../../../src/engine/travel/progress.js";
import { content } from "../../support/content.js";
import { cleared, flawless, runsOf, shareOf, withoutItems } from "../../support/travel/trial.js";
import { report } from "../measure.js";

const seeds = Number(process.argv[2] ?? 300);
/** For figures that hardly vary by seed, or that are far from their bound. */
const few = Math.ceil(seeds / 10);
const bare = withoutItems(content);
const stages = itinerary(content);
const percent = (runs, passes) => 100 * shareOf(runs, passes);
const lost = (run) => !cleared(run);
const failures = [];
let before = 100;
for (const stage of process.argv[3]?.split(",") ?? stages) {
  const abroad = stage !== stages[0];
  const perfect = ["mouse", "keyboard"].flatMap((scheme) => {
    const runs = runsOf(content, stage, scheme, seeds);
    const [{ ticks }] = runsOf(bare, stage, scheme, 1, { road: "trial" });
    return [
      { name: `${stage}: seeds not cleared by ${scheme}`, value: runs.filter(lost).length, atMost: 0 },
      {
        name: `${stage}: seeds not flawless by ${scheme}`,
        value: seeds - runs.filter(flawless).length,
        atMost: 0,
      },
      {
        name: `${stage}: gold by ${scheme}`,
        value: Number(medalFor(content, stage, ticks) === "gold"),
        atLeast: 1,
      },
    ];
  });
  const time = (runner) => mean(runsOf(bare, stage, runner, few), ({ ticks }) => ticks);
  const person = runsOf(bare, stage, "person", seeds);
  const band = { [stages[0]]: { atLeast: 95 }, [stages.at(-1)]: { atLeast: 20, atMost: 50 } }[stage];
  const late = person.filter(({ ending }) => ending === "late").length;
  report([
    ...perfect,
    {
      name: `${stage}: time saved by risks`,
      value: 100 * (1 - time("mouse") / time("careful")),
      unit: "%",
      atLeast: 12,
    },
    {
      name: `${stage}: a person's reactions`,
      value: percent(person, cleared),
      unit: "%",
      atMost: before,
      ...band,
      note: `${late} late`,
    },
    ...(abroad
      ? [
          {
            name: `${stage}: lost, ignoring its mechanic`,
            value: percent(runsOf(bare, stage, "ignorant", few), lost),
            unit: "%",
            atLeast: Math.min(100, Math.max(1, 2 * percent(person, lost))),
          },
          {
            name: `${stage}: always sliding`,
            value: percent(runsOf(bare, stage, "slider", few), cleared),
            unit: "%",
            atMost: 0,
          },
        ]
      : []),
  ]);
  failures.push(...person.filter(lost));
  before = percent(person, cleared);
}
const lateness = percent(failures, ({ ending }) => ending === "late");
report([
  {
    name: "failures that are for lateness",
    value: lateness,
    unit: "%",
    atLeast: 25,
    atMost: 50,
    note: `of ${failures.length}`,
  },
]);
