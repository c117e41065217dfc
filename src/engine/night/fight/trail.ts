// The way through a segment: its route, the camera, strays, thorns and ambushes.
import { entry } from "../../entries.js";
import { openStream, pick, random, randomInt, type Stream, shuffled } from "../../random.js";
import type { ClimbContent, NightStage } from "../climb/content.js";
import type { Climb } from "../climb/state.js";
import { newAlly } from "./allies.js";
import { newHazard } from "./attacks.js";
import type { Companion, Field } from "./field.js";
import type { Fight } from "./fight.js";
import { newHero } from "./hero.js";
import { groundAt, landOf, TILE } from "./land.js";
import { PX, VIEW, WARNING } from "./space.js";
import { CROWD, spawn } from "./spawn.js";
import { newPickup } from "./spoils.js";

/** The hero is kept this far from the left edge, so most of the view is what lies ahead. */
const LEAD = 28 * PX;
const CAMERA_PACE = 2 * PX;
/** An ambusher never appears nearer to the hero than this. */
const ELBOW_ROOM = 22 * PX;
/** Where the gate stands, from the end of the route. */
export const GATE = 30 * PX;

function routeOf(content: ClimbContent, stage: NightStage, index: number, stream: Stream): string[] {
  const { clearing, pathScreens } = content.nightRules;
  const segment = stage.segments[index];
  if (!segment) return [stage.lair.terrain];
  const [paths, arenas] = [shuffled(stream, stage.paths), shuffled(stream, stage.arenas)];
  const legs = segment.ambushes.flatMap((_, leg) => [
    ...Array.from(
      { length: pathScreens },
      (_, at) => paths[(leg * pathScreens + at) % paths.length] ?? clearing,
    ),
    arenas[leg % arenas.length] ?? clearing,
  ]);
  return [clearing, ...legs, clearing];
}

export function newField(
  content: ClimbContent,
  climb: Climb,
  party: readonly Companion[],
  stream: Stream,
): Field {
  const stage = entry(content.nightStages, climb.stage);
  const segment = stage.segments[climb.segment];
  const route = routeOf(content, stage, climb.segment, stream);
  const land = landOf(content, route);
  const hero = newHero(land, segment ? LEAD : 18 * PX);
  const chestAt = route.length * VIEW.w - GATE - 20 * PX;
  return {
    route,
    level: (segment ?? stage.lair).level,
    tick: 0,
    camera: 0,
    revealed: 0,
    ambushes: 0,
    ambush: null,
    nextId: 1,
    hero,
    foes: [],
    hazards: [],
    shots: [],
    flashes: [],
    pickups: segment?.chest ? [newPickup("chest", chestAt, groundAt(land, chestAt))] : [],
    allies: party.map((companion, place) => newAlly(content, companion, hero, place)),
    ready: {},
    critMeter: 0,
    chance: openStream(String(random(stream)), "field"),
  };
}

function reveal(fight: Fight): void {
  const { field, land, stage, climb } = fight;
  for (; (field.revealed + 0.5) * TILE <= field.camera + VIEW.w; field.revealed++) {
    const x = (field.revealed + 0.5) * TILE;
    const mark = land.mark[field.revealed];
    const stray = mark === "e" && pick(field.chance, stage.segments[climb.segment]?.strays ?? []);
    if (stray) spawn(fight, stray, x);
    if (mark !== "^") continue;
    const thorns = newHazard(fight, "thorns", stage.thorns, WARNING + 1);
    field.hazards.push({ ...thorns, x, y: groundAt(land, x), w: TILE - PX, h: 2 * PX });
  }
}

function beginAmbush({ field, stage, climb, events }: Fight): void {
  const plan = stage.segments[climb.segment]?.ambushes[field.ambushes];
  if (!plan) return;
  const all = Object.entries(plan.enemies).flatMap(([id, count]) => Array.from({ length: count }, () => id));
  const gap = Math.max(1, Math.round(plan.lasts / all.length));
  field.ambush = { waiting: shuffled(field.chance, all), gap, next: field.tick + gap, total: all.length };
  events.push({ type: "ambush", over: false });
}

function runAmbush(fight: Fight): void {
  const { field, events } = fight;
  const { ambush, camera, hero } = field;
  if (!ambush) return;
  const kind = field.tick >= ambush.next && field.foes.length < CROWD ? ambush.waiting.pop() : undefined;
  if (kind) {
    const inset = randomInt(field.chance, 4, 12) * PX;
    const sides = [camera + inset, camera + VIEW.w - inset].filter((x) => Math.abs(x - hero.x) >= ELBOW_ROOM);
    spawn(fight, kind, pick(field.chance, sides) ?? camera + inset);
    ambush.next = field.tick + ambush.gap;
  }
  if (ambush.waiting.length > 0 || field.foes.length > 0) return;
  field.ambush = null;
  field.ambushes++;
  events.push({ type: "ambush", over: true });
}

/** One tick of the way. True once the segment is won. */
export function followTrail(fight: Fight): boolean {
  const { field, stage, climb, rules, events } = fight;
  const segment = stage.segments[climb.segment];
  if (!segment) {
    if (field.ambush) return !field.foes.some(({ phase }) => phase >= 0);
    field.ambush = { waiting: [], gap: 0, next: 0, total: 1 };
    spawn(fight, stage.lair.boss, VIEW.w - 16 * PX);
    events.push({ type: "boss-phase", boss: stage.lair.boss, phase: 0 });
    return false;
  }
  const isLast = field.ambushes >= segment.ambushes.length;
  const stop = (isLast ? field.route.length - 1 : (field.ambushes + 1) * (rules.pathScreens + 1)) * VIEW.w;
  field.camera = Math.max(field.camera, Math.min(stop, field.hero.x - LEAD, field.camera + CAMERA_PACE));
  reveal(fight);
  if (field.ambush) runAmbush(fight);
  else if (field.camera === stop && !isLast) beginAmbush(fight);
  return field.hero.x >= field.route.length * VIEW.w - GATE;
}
