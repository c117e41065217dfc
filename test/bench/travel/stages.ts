// Every stage under the bots: `npx tsx test/bench/travel/stages.ts [SEEDS]`, after a build.

import { itinerary } from "../../../src/engine/travel/itinerary.js";
import { content } from "../../support/content.js";
import { measureStage, withoutItems } from "../../support/travel/trial.js";
import { report } from "../measure.js";

const seeds = Number(process.argv[2] ?? 1000);
const bare = withoutItems(content);
const stages = itinerary(content);
let before = 100;
for (const stage of stages) {
  const percent = (trial, many = seeds) => (measureStage(bare, stage, trial, many) * 100) / many;
  const flawed = (scheme) => seeds - measureStage(content, stage, scheme, seeds);
  const person = percent("person");
  const band = { [stages[0]]: { atLeast: 95 }, [stages.at(-1)]: { atLeast: 20, atMost: 50 } }[stage];
  report([
    { name: `${stage}: seeds not flawless by mouse`, value: flawed("mouse"), atMost: 0 },
    { name: `${stage}: seeds not flawless by keyboard`, value: flawed("keyboard"), atMost: 0 },
    { name: `${stage}: a person's reactions`, value: person, unit: "%", atMost: before, ...band },
    {
      name: `${stage}: always sliding`,
      value: percent("slider", Math.ceil(seeds / 10)),
      unit: "%",
      ...(stage !== stages[0] && { atMost: 0 }),
    },
  ]);
  before = person;
}
