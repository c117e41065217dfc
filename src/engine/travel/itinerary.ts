// The order of countries and cities, and each stage's distance and clock.
import { entry, findEntry } from "../entries.js";
import { memoUnder } from "../memo.js";
import type { Country, Pattern, TravelContent, TravelStage } from "./content.js";
import type { Run } from "./state.js";
import { METRE } from "./things.js";

/** Every stage's id, in the order of the trip. */
export function itinerary(content: TravelContent): string[] {
  return content.countries.flatMap(({ stages }) => stages);
}

/** Where the trip, or this country, begins. The content format allows no empty list. */
export function firstStage(
  content: TravelContent,
  country: Country | undefined = content.countries[0],
): string {
  const stage = country?.stages[0];
  if (stage === undefined) throw new Error("The trip has no stage");
  return stage;
}

export function countryOf(content: TravelContent, stage: string): Country {
  const country = content.countries.find(({ stages }) => stages.includes(stage));
  if (!country) throw new Error(`No country has the stage "${stage}"`);
  return country;
}

export function stageAfter(content: TravelContent, stage: string): string | undefined {
  const stages = itinerary(content);
  return stages[stages.indexOf(stage) + 1];
}

/** The stage whose clear opens this country, if it is not the first. */
export function gateOf(content: TravelContent, country: Country): string | undefined {
  return content.countries[content.countries.indexOf(country) - 1]?.stages.at(-1);
}

/** Whether the generator may deal this pattern in this stage. */
export function isDealt(content: TravelContent, pattern: Pattern, stage: string): boolean {
  const stages = itinerary(content);
  const at = stages.indexOf(stage);
  const { from = stage, until = stage } = pattern;
  return stages.indexOf(from) <= at && at <= stages.indexOf(until);
}

export function isOwn({ from, until }: Pattern, stage: string): boolean {
  return from === stage && until === stage;
}

/** Whether a pattern is proved at least up to a stage's own speed. */
export function isFairIn({ fastest }: Pattern, { speed }: TravelStage): boolean {
  return fastest === undefined || fastest >= speed.max;
}

/** The stages that may lay this pattern in any way: dealt, as a lesson, in a finale or in a time trial. */
export function stagesWith(content: TravelContent, pattern: Pattern): TravelStage[] {
  return content.travelStages.filter(
    ({ id, lessons, finale }) =>
      isDealt(content, pattern, id) ||
      lessons.some((lesson) => lesson.pattern === pattern.id) ||
      finale?.patterns.includes(pattern.id) ||
      findEntry(content.travelTrials, id)?.patterns.includes(pattern.id),
  );
}

const legOf = memoUnder(
  ({ travelRules }: TravelContent, stage: TravelStage): TravelStage => ({
    ...stage,
    metres: travelRules.world.metres,
    itemsAt: stage.itemsAt.slice(0, 1),
    lessons: [],
    finale: undefined,
  }),
);

/** The stage as this run has it: a leg of the world tour is a short stretch of it. */
export function stageOf(content: TravelContent, { stage, road }: Pick<Run, "stage" | "road">): TravelStage {
  const whole = entry(content.travelStages, stage);
  return road === "world" ? legOf(content, whole) : whole;
}

export function goalOf(stage: TravelStage): number {
  return stage.metres * METRE;
}

/** The speed of an unhurt runner with no pace, which rises in even steps along the way. */
export function cruiseAt(stage: TravelStage, x: number): number {
  const { min, max } = stage.speed;
  return Math.min(max, min + Math.floor(((max - min + 1) * x) / goalOf(stage)));
}

/** The ticks that an unhurt runner needs from here to the goal. */
export function ticksToGo(stage: TravelStage, from: number): number {
  const { min, max } = stage.speed;
  const goal = goalOf(stage);
  let ticks = 0;
  for (let x = from; x < goal; ) {
    const speed = cruiseAt(stage, x);
    const spent = Math.ceil((Math.ceil(((speed - min + 1) * goal) / (max - min + 1)) - x) / speed);
    ticks += spent;
    x += spent * speed;
  }
  return ticks;
}

/** The ticks that would be left on arrival, running from here unhurt and with no pace. */
export function spareTicks(stage: TravelStage, { limit, tick, body }: Run): number {
  return limit - tick - ticksToGo(stage, body.x);
}

/** In ticks: a run with no pace, no hit, no long slide and no item, and the limit that follows from it. */
export function timetable(stage: TravelStage): { clean: number; limit: number } {
  const clean = ticksToGo(stage, 0);
  return { clean, limit: Math.ceil((clean * (100 + stage.slack)) / 100) };
}
