import { draftOf } from "../../draft.js";
import { entry, findEntry, type Sprite } from "../../entries.js";
import { type Build, buildOf } from "../climb/build.js";
import type { Boss, ClimbContent, Conduct, Elite, Enemy, NightRules, NightStage } from "../climb/content.js";
import { type Climb, type ClimbEvent, type Climbing, climbingSchema } from "../climb/state.js";
import type { Field, Foe } from "./field.js";
import { type Gait, gaitOf } from "./hero.js";
import { type Land, landOf } from "./land.js";
import { type Box, VIEW } from "./space.js";

/** All that a tick needs. `night`, `climb` and `field` are its own copies, and it changes them. */
export interface Fight {
  content: ClimbContent;
  rules: NightRules;
  stage: NightStage;
  build: Build;
  gait: Gait;
  land: Land;
  night: Climbing;
  climb: Climb;
  field: Field;
  events: ClimbEvent[];
  /** Foes in the middle of an attack, counted at each tick. */
  attackers: number;
}

/** A draft of a climb, with what its ticks look up. */
export function openFight(content: ClimbContent, from: Climbing): Fight {
  const night = draftOf(climbingSchema, from);
  const { climb, field, kit } = night;
  const build = buildOf(content, kit);
  return {
    content,
    rules: content.nightRules,
    stage: entry(content.nightStages, climb.stage),
    build,
    gait: gaitOf(content.nightRules, build),
    land: landOf(content, field.route),
    night,
    climb,
    field,
    events: [],
    attackers: 0,
  };
}

export function creatureOf(content: ClimbContent, kind: string): Enemy | Boss {
  return findEntry(content.enemies, kind) ?? entry(content.bosses, kind);
}

/** The picture of an enemy or a boss, which also gives its size. */
export function spriteOf(content: ClimbContent, kind: string): Sprite {
  const { figures } = content;
  return creatureOf(content, kind).sprite ?? (findEntry(figures, kind) ?? entry(figures, "stranger")).sprite;
}

export function conductOf(content: ClimbContent, { kind, phase }: Foe): Conduct {
  const conduct = phase < 0 ? entry(content.enemies, kind) : entry(content.bosses, kind).phases[phase];
  if (!conduct) throw new Error(`The boss "${kind}" has no phase ${phase}`);
  return conduct;
}

export function eliteOf(content: ClimbContent, { elite }: Foe): Elite | undefined {
  return elite === "" ? undefined : entry(content.elites, elite);
}

export function bossIn({ foes }: Field): Foe | undefined {
  return foes.find(({ phase }) => phase >= 0);
}

/** Whether its middle is on screen. */
export function inView({ camera }: Field, { x, y }: Box): boolean {
  return x >= camera && x <= camera + VIEW.w && y < VIEW.h;
}

/** The ambush has run late, and the mountain has woken. */
export function isAwake({ ambush, tick }: Field): boolean {
  return tick >= (ambush?.waking?.at ?? Number.POSITIVE_INFINITY);
}
