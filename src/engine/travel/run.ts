// One city, from the start line to the appointment. Tours, day trips and the world tour all go through here.

import { entry, findEntry } from "../entries.js";
import { tableOf } from "../records.js";
import { SECOND } from "../time.js";
import { standing } from "./body.js";
import type { Good, ItemKind, TravelContent } from "./content.js";
import { hardestStretch, layCourse, surveyOf } from "./course.js";
import { stageOf, timetable } from "./itinerary.js";
import { type Kit, NEVER, PACE_SOURCES, type Piece, type Road, type Run } from "./state.js";
import { PIXEL } from "./things.js";

export interface RunSetup {
  stage: string;
  seed: string;
  kit: Kit;
  road?: Road;
}

export function basicKit({ travelRules }: TravelContent): Kit {
  return { lives: travelRules.lives, slots: 1, bag: [], sneakers: null };
}

export function goodsIn(content: TravelContent, { bag }: Pick<Kit, "bag">, kind: ItemKind): Good[] {
  return bag.map((id) => entry(content.travelGoods, id)).filter((good) => good.kind === kind);
}

/** The power of the best good of this kind in the bag, or 0. */
export function powerOf(content: TravelContent, kit: Pick<Kit, "bag">, kind: ItemKind): number {
  return kit.bag.length === 0 ? 0 : Math.max(0, ...goodsIn(content, kit, kind).map(({ power }) => power));
}

/** The mileage tokens that this run could have had: those of the ways that it took. */
export function tokensOffered({ tokens, tally }: Run): number {
  return tokens - tally.forgone;
}

/** `kept` is a beginning to go on from. A time trial's course is the same whatever the seed. */
export function courseFor(
  content: TravelContent,
  { stage, seed, road = "trip" }: Omit<RunSetup, "kit">,
  kept: readonly Piece[] = [],
): Piece[] {
  const fixed = road === "trial" ? findEntry(content.travelTrials, stage)?.patterns : undefined;
  return layCourse(content, stageOf(content, { stage, road }), fixed ? road : seed, { kept, fixed });
}

export function startRun(
  content: TravelContent,
  setup: RunSetup,
  course: readonly Piece[] = courseFor(content, setup),
): Run {
  const rules = content.travelRules;
  const { kit, road = "trip" } = setup;
  const stage = stageOf(content, { stage: setup.stage, road });
  const { terrain, tokens } = surveyOf(content, course);
  const pixels = (powerOf(content, kit, "invincibility") * SECOND * (stage.speed.max + rules.dash)) / PIXEL;
  const starts: number[] = [];
  for (const _ of goodsIn(content, kit, "invincibility")) {
    const isOpen = (at: number): boolean => starts.every((other) => Math.abs(other - at) >= pixels);
    const start = hardestStretch(content, course, pixels, isOpen);
    if (start !== undefined) starts.push(start);
  }
  return {
    lives: kit.lives,
    slots: kit.slots,
    bag: kit.bag,
    sneakers: kit.sneakers,
    stage: stage.id,
    road,
    course,
    tokens,
    tick: 0,
    ...timetable(stage),
    body: standing(rules, terrain, stage.speed.min),
    lag: 0,
    strain: 0,
    pace: 0,
    chain: 0,
    judged: NEVER,
    downAt: NEVER,
    rollTried: NEVER,
    rolling: false,
    pursuer: null,
    mercy: 0,
    dash: 0,
    dashesAt: starts.sort((a, b) => a - b).map((at) => at * PIXEL),
    passed: 0,
    gone: [],
    tally: {
      tokens: 0,
      forgone: 0,
      missed: 0,
      streak: 0,
      bestStreak: 0,
      smashed: 0,
      itemsUsed: 0,
      dragged: 0,
      ground: { won: 0, hits: 0, slides: 0 },
      gains: tableOf(PACE_SOURCES, () => 0),
      hits: [],
    },
    trace: [],
    slower: false,
    ending: null,
  };
}
