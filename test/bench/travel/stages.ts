// Every stage under the bots: `npx tsx test/bench/travel/stages.ts [SEEDS]`, after a build.
import { measureStage, withoutItems } from "../../../src/bots/travel/trial.js";
import { itinerary } from "../../../src/engine/travel/itinerary.js";
import { content } from "../../support/content.js";
import { report } from "../measure.js";

const seeds = Number(process.argv[2] ?? 1000);
const bare = withoutItems(content);
const stages = itinerary(content);
let before = 100;
for (const stage of stages) {
  const percent = (trial, on = bare) => (measureStage(on, stage, trial, seeds) * 100) / seeds;
  const person = percent("person");
  const band = { [stages[0]]: { atLeast: 95 }, [stages.at(-1)]: { atLeast: 20, atMost: 50 } }[stage];
  report([
    { name: `${stage}: flawless by mouse`, value: percent("mouse", content), unit: "%", atLeast: 100 },
    { name: `${stage}: flawless by keyboard`, value: percent("keyboard", content), unit: "%", atLeast: 100 },
    { name: `${stage}: a person's reactions`, value: person, unit: "%", atMost: before, ...band },
    {
      name: `${stage}: always sliding`,
      value: percent("slider"),
      unit: "%",
      ...(stage !== stages[0] && { atMost: 0 }),
    },
  ]);
  before = person;
}
