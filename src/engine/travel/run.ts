// One city, from the start line to the appointment. A trip and a lone outing both go through here.

import { entry } from "../entries.js";
import { SECOND } from "../time.js";
import { PIXEL, standing } from "./body.js";
import type { Good, ItemKind, TravelContent } from "./content.js";
import { hardestStretch, layCourse, thingsOn } from "./course.js";
import { timetable } from "./itinerary.js";
import type { Kit, Run } from "./state.js";

export interface RunSetup {
  stage: string;
  seed: string;
  kit: Kit;
}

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
