// One city, from the start line to the appointment. A trip and a lone outing both go through here.

import { entry } from "../entries.js";
import { SECOND } from "../time.js";
import { type Body, PIXEL, standing } from "./body.js";
import type { Good, ItemKind, ObstacleKind, TravelContent } from "./content.js";
import { hardestStretch, layCourse, type Piece, thingsOn } from "./course.js";
import type { Trace } from "./ghost.js";
import { timetable } from "./itinerary.js";

/** What the runner brings to a stage. */
export interface Kit {
  lives: number;
  slots: number;
  /** Ids of goods. */
  bag: string[];
  sneakers: string | null;
}

export interface RunSetup {
  stage: string;
  seed: string;
  kit: Kit;
}

export interface Tally {
  tokens: number;
  streak: number;
  bestStreak: number;
  smashed: number;
  itemsUsed: number;
  /** Ticks spent losing speed to a long slide. */
  dragged: number;
  hits: { kind: ObstacleKind; x: number }[];
}

export type Ending = "cleared" | "late" | "hurt";

export interface Run extends Kit {
  stage: string;
  course: Piece[];
  /** All the mileage tokens on the course. */
  tokens: number;
  tick: number;
  limit: number;
  body: Body;
  /** Speed lost to hits and not yet regained. */
  lag: number;
  /** Ticks of sliding not yet rested off. */
  strain: number;
  /** Ticks left of the safety after a hit, and of invincibility. */
  mercy: number;
  dash: number;
  /** Where each invincibility in the bag will start, nearest first. */
  dashesAt: number[];
  /** How many of the course's things are behind the runner, and which were taken or knocked over. */
  passed: number;
  gone: number[];
  tally: Tally;
  trace: Trace;
  /** Some of it was played with the slower setting. */
  slower: boolean;
  ending: Ending | null;
}

export type RunEvent =
  | { type: "mile"; thing: number }
  | { type: "hit" | "shielded" | "smashed"; kind: ObstacleKind; thing: number }
  | { type: "found" | "bag-full" | "ate" | "dash"; good: string };

export function basicKit({ travelRules }: TravelContent): Kit {
  return { lives: travelRules.lives, slots: 1, bag: [], sneakers: null };
}

export function goodsIn(content: TravelContent, { bag }: Pick<Kit, "bag">, kind: ItemKind): Good[] {
  return bag.map((id) => entry(content.travelGoods, id)).filter((good) => good.kind === kind);
}

export function startRun(content: TravelContent, { stage, seed, kit }: RunSetup): Run {
  const rules = content.travelRules;
  const { speed } = entry(content.travelStages, stage);
  const course = layCourse(content, stage, seed);
  const longest = Math.max(0, ...goodsIn(content, kit, "invincibility").map(({ power }) => power));
  const pixels = (longest * SECOND * (speed.max + rules.dash)) / PIXEL;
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
    stage,
    course,
    tokens: thingsOn(content, course).filter(({ kind }) => kind === "mile").length,
    tick: 0,
    limit: timetable(content, stage).limit,
    body: standing(rules, speed.min),
    lag: 0,
    strain: 0,
    mercy: 0,
    dash: 0,
    dashesAt: starts.sort((a, b) => a - b).map((at) => at * PIXEL),
    passed: 0,
    gone: [],
    tally: { tokens: 0, streak: 0, bestStreak: 0, smashed: 0, itemsUsed: 0, dragged: 0, hits: [] },
    trace: [],
    slower: false,
    ending: null,
  };
}
