import { entry, findEntry } from "../../entries.js";
import { type Build, buildOf } from "../climb/build.js";
import type { Boss, ClimbContent, Conduct, Enemy, NightRules, NightStage } from "../climb/content.js";
import type { Climb, ClimbEvent, Field, Foe, Night } from "../climb/state.js";
import { type Land, landOf } from "./land.js";
import { type Box, VIEW } from "./space.js";

/** All that a tick needs. `night`, `climb` and `field` are its own copies, and it changes them. */
export interface Fight {
  content: ClimbContent;
  rules: NightRules;
  stage: NightStage;
  build: Build;
  land: Land;
  night: Night;
  climb: Climb;
  field: Field;
  events: ClimbEvent[];
}

/** Copies only what a tick can change. A deep copy would cost several ticks. */
export function openFight(content: ClimbContent, from: Night): Fight | undefined {
  if (!from.field || !from.climb) return undefined;
  const { hero, foes, hazards, shots, flashes, pickups, allies, ready, ambush, chance } = from.field;
  const field: Field = {
    ...from.field,
    hero: { ...hero },
    foes: foes.map((foe) => ({ ...foe })),
    hazards: hazards.map((hazard) => ({ ...hazard })),
    shots: shots.map((shot) => ({ ...shot })),
    flashes: flashes.map((flash) => ({ ...flash })),
    pickups: pickups.map((pickup) => ({ ...pickup })),
    allies: allies.map((ally) => ({ ...ally })),
    ready: { ...ready },
    ambush: ambush && { ...ambush, waiting: [...ambush.waiting] },
    chance: { ...chance },
  };
  const climb = { ...from.climb };
  return {
    content,
    rules: content.nightRules,
    stage: entry(content.nightStages, climb.stage),
    build: buildOf(content, from.kit),
    land: landOf(content, field.route),
    night: { ...from, climb, field },
    climb,
    field,
    events: [],
  };
}

export function creatureOf(content: ClimbContent, kind: string): Enemy | Boss {
  return findEntry(content.enemies, kind) ?? entry(content.bosses, kind);
}

export function conductOf(content: ClimbContent, { kind, phase }: Foe): Conduct {
  return phase < 0 ? entry(content.enemies, kind) : (entry(content.bosses, kind).phases[phase] as Conduct);
}

/** Whether its middle is on screen. */
export function inView({ camera }: Field, { x, y }: Box): boolean {
  return x >= camera && x <= camera + VIEW.w && y < VIEW.h;
}
