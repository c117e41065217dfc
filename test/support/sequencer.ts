import { BaseSequencer, type TestSpecification } from "vitest/node";

/** With no times from an earlier run, Vitest would go by size, and leave these to end the run on one core. */
const FIRST =
  /bots\/campaign|economy|cli\/(writers|saves|commands|library)|ui\/gallery|pty\/(every-mode|package)/;

/** These freeze states, after which V8 runs the engine a fifth slower in that worker. The longest comes first. */
const LAST = [
  "campaign/rich-year",
  "campaign/contract",
  "campaign/outings",
  "lab/game",
  "night/recruits",
  "travel/trip",
];

function placeOf({ moduleId }: TestSpecification): number {
  return FIRST.test(moduleId)
    ? -1
    : LAST.findIndex((name) => moduleId.endsWith(`engine/${name}.test.ts`)) + 1;
}

export class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => placeOf(a) - placeOf(b));
  }
}
