// The way through a segment: its route, the camera, strays, thorns and ambushes.

import { entry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { openStream, pick, random, type Stream, shuffled } from "../../random.js";
import {
  type Ambush,
  type ClimbContent,
  comesInPacks,
  type NightStage,
  type Segment,
} from "../climb/content.js";
import type { Climb } from "../climb/state.js";
import { newHazard } from "./attacks.js";
import { type Companion, FIRST_ROUND, type Field, type Fork } from "./field.js";
import { bossIn, type Fight } from "./fight.js";
import { newHero } from "./hero.js";
import { groundAt, landOf, TILE, TILES_A_SCREEN } from "./land.js";
import { newAlly } from "./party/allies.js";
import { hangLanterns, sendPassers, stringColumn } from "./paths.js";
import { PX, percentOf, VIEW, WARNING } from "./space.js";
import { spawn } from "./spawn.js";
import { newPickup } from "./spoils.js";
import { beginAmbush, lairAmbush, runAmbush } from "./waves.js";

/** The hero is kept this far from the left edge, so most of the view is what lies ahead. */
const LEAD = 28 * PX;
const CAMERA_PACE = 2 * PX;
/** Where the gate stands, from the end of the route. */
export const GATE = 30 * PX;

/** Only the heart of a bush kills, so that a jump that is nearly right is right. */
const THORNS = { w: 1.5 * PX, h: PX };

/** Percent of an ambush's time that a miniboss's room is given. */
const MINIBOSS_TIME = 140;

interface Room {
  ambush: Ambush;
  leader?: string | undefined;
}

/** The fights of a segment, by the way that was taken through it. */
export function roomsOf(content: ClimbContent, stage: NightStage, { ambushes }: Segment, fork: Fork): Room[] {
  const rooms = ambushes.map((ambush) => ({ ambush }));
  const [first] = ambushes;
  if (fork === "path" || !first) return rooms;
  if (fork === "shrine" || fork === "pedlar") return rooms.slice(-1);
  if (fork === "miniboss") {
    const swarms = Object.entries(first.enemies).filter(([id]) => comesInPacks(entry(content.enemies, id)));
    const [enemies, lasts] = [Object.fromEntries(swarms), percentOf(first.lasts, MINIBOSS_TIME)];
    const escort = { ...first, enemies, lasts, crowd: first.crowd >> 1, elites: 0 };
    return [{ ambush: first }, { ambush: escort, leader: stage.miniboss }];
  }
  const { hard } = content.nightRules.forks;
  const enemies: Ambush["enemies"] = {};
  for (const [id, count] of ambushes.flatMap((it) => Object.entries(it.enemies)))
    enemies[id] = (enemies[id] ?? 0) + count;
  const elites = sum(ambushes, (it) => it.elites) + hard.elites;
  const lasts = sum(ambushes, (it) => it.lasts);
  return [{ ambush: { ...first, enemies, elites, lasts, crowd: percentOf(first.crowd, hard.crowd) } }];
}

function routeOf(
  content: ClimbContent,
  stage: NightStage,
  index: number,
  fork: Fork,
  stream: Stream,
): string[] {
  const { clearing, pathScreens } = content.nightRules;
  const segment = stage.segments[index];
  if (!segment) return [stage.lair.terrain];
  const [paths, arenas] = [shuffled(stream, stage.paths), shuffled(stream, stage.arenas)];
  const legs = roomsOf(content, stage, segment, fork).flatMap((_, leg) => [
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
  fork: Fork,
  party: readonly Companion[],
  stream: Stream,
): Field {
  const stage = entry(content.nightStages, climb.stage);
  const segment = stage.segments[climb.segment];
  const route = routeOf(content, stage, climb.segment, fork, stream);
  const land = landOf(content, route);
  const hero = newHero(land, segment ? LEAD : 18 * PX);
  const chestAt = route.length * VIEW.w - GATE - 20 * PX;
  const chests = [...(segment?.chest ? [chestAt] : []), ...(fork === "miniboss" ? [chestAt - 12 * PX] : [])];
  return {
    route,
    level: (segment ?? stage.lair).level,
    tick: 0,
    camera: 0,
    revealed: 0,
    ambushes: 0,
    ambush: null,
    fork,
    wind: 0,
    windNext: 0,
    mechanic: { at: 0, mark: 0 },
    rounds: FIRST_ROUND,
    boil: null,
    decree: null,
    lesson: null,
    nextId: 1,
    hero,
    foes: [],
    hazards: [],
    shots: [],
    flashes: [],
    pickups: chests.map((x) => newPickup("chest", x, groundAt(land, x))),
    allies: party.map((companion, place) => newAlly(companion, hero, place)),
    hunt: null,
    barriers: { kindreds: [], raised: 0, breaker: "" },
    stand: null,
    comings: 0,
    trampled: 0,
    lanterns: 0,
    dealtBefore: sum(Object.values(climb.dealt), (it) => it),
    ready: {},
    critMeter: 0,
    chance: openStream(String(random(stream)), "field"),
  };
}

function reveal(fight: Fight): void {
  const { field, land, stage, climb, rules } = fight;
  for (; (field.revealed + 0.5) * TILE <= field.camera + VIEW.w; field.revealed++) {
    const x = (field.revealed + 0.5) * TILE;
    const mark = land.mark[field.revealed];
    const screen = Math.floor(field.revealed / TILES_A_SCREEN);
    const isPath = screen % (rules.pathScreens + 1) !== 0 && screen < field.route.length - 1;
    if (isPath && field.revealed === stringColumn(land, screen)) hangLanterns(fight, x);
    const stray = mark === "e" && pick(field.chance, stage.segments[climb.segment]?.strays ?? []);
    if (stray) spawn(fight, stray, x);
    if (mark !== "^") continue;
    const thorns = newHazard(fight, "thorns", stage.thorns, WARNING + 1);
    field.hazards.push({ ...thorns, x, y: groundAt(land, x), ...THORNS });
  }
}

/** One tick of the way. True once the segment is won. */
export function followTrail(fight: Fight): boolean {
  const { content, field, stage, climb, rules, events } = fight;
  const segment = stage.segments[climb.segment];
  if (!segment) {
    if (field.ambush) return !bossIn(field);
    field.ambush = lairAmbush();
    spawn(fight, stage.lair.boss, VIEW.w - 16 * PX);
    events.push({ type: "boss-phase", boss: stage.lair.boss, phase: 0 });
    return false;
  }
  if (field.ambush) {
    runAmbush(fight, field.ambush);
    // The view is about to catch up with a hero at its far side, who should not be walking blind.
    if (!field.ambush && field.hero.x - field.camera > 2 * LEAD) field.hero.walk = 0;
    return false;
  }
  const end = field.route.length - 1;
  const screen = Math.min(end, (field.ambushes + 1) * (rules.pathScreens + 1));
  field.camera = Math.max(
    field.camera,
    Math.min(screen * VIEW.w, field.hero.x - LEAD, field.camera + CAMERA_PACE),
  );
  reveal(fight);
  const isThere = screen < end && field.camera === screen * VIEW.w;
  const room = isThere && roomsOf(content, stage, segment, field.fork)[field.ambushes];
  const next = segment.ambushes[Math.min(field.ambushes, segment.ambushes.length - 1)];
  if (next && field.camera < (screen - 0.25) * VIEW.w && screen < end) sendPassers(fight, next);
  if (room) beginAmbush(fight, room.ambush, room.leader);
  else if (isThere) field.ambushes++;
  return field.hero.x >= field.route.length * VIEW.w - GATE;
}
