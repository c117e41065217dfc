// The lane: scenery, then the course, the ghost and the runner on top of it.

import type { Content } from "../../content/systems/index.js";
import type { Scenery } from "../../content/systems/travel/scenery.js";
import { entry, type Sprite } from "../../engine/entries.js";
import { heightAt, inAir, isSliding, PIXEL, type Thing } from "../../engine/travel/body.js";
import { thingsOn } from "../../engine/travel/course.js";
import type { Pose } from "../../engine/travel/ghost.js";
import { goalOf } from "../../engine/travel/itinerary.js";
import { goodsIn } from "../../engine/travel/run.js";
import type { Run, TravelEvent } from "../../engine/travel/state.js";
import { mix } from "../../terminal/colour.js";
import { legible, THEME } from "../../text/theme.js";
import { OUTLINE, type Scene } from "../scene/scene.js";
import { artOf, widest } from "../scene/sprites.js";
import { paintBackdrop, paintRoad } from "./backdrop.js";

/** In pixels: the street behind the runner, the ground under it, and the gap under what hangs. */
const STREET = 10;
const GROUND = 6;
const CLEARANCE = 6;
const SMALLEST_HEIGHT = 44;
/** Pixels of running for each picture of the stride. */
const STRIDE = 5;
/** Ticks for which each thing shows. */
const SPARKLE = 10;
const TUMBLE = 24;
const STUMBLE = 20;
const ROPE = 0x6c6880;
/** Behind an obstacle in ASCII. */
const DANGER = 0x4a1c2c;
/** Dim, so that it is not taken for something to jump. */
const GHOST = 0x5c5490;
const RAINBOW = [0xffe060, 0xff9a4c, 0xff70c0, 0x8fe0f0];

export interface Happening {
  event: TravelEvent;
  tick: number;
}

export interface LanePicture {
  content: Content;
  run: Run;
  ghost: Pose | undefined;
  /** The latest events, oldest first. */
  happenings: Happening[];
  /** How far the scenery has scrolled, in pixels. */
  scroll: number;
  plain: boolean;
  /** Nothing shakes or flashes. */
  calm: boolean;
  /** Ticks since the run ended. */
  afterwards: number;
}

interface Frame extends LanePicture {
  scene: Scene;
  scenery: Scenery;
  ground: number;
  /** The pixel of the course that is at the left edge. */
  camera: number;
}

function paintPit({ scene, scenery, ground }: Frame, x: number, width: number): void {
  const { colour } = scenery.obstacles.pit;
  scene.surface.recolouredAs("scenery", () => scene.fill(x, ground, width, 2, OUTLINE));
  scene.fill(x, ground + 2, width, 2, colour);
  scene.glyphs(x, ground, " ", colour, width, THEME.paper);
  scene.glyphs(x, ground + 2, "~", legible(colour), width, THEME.paper);
  for (const [edge, glyph] of [[x, "\\"] as const, [x + width - 1, "/"] as const]) {
    scene.fill(edge, ground - 1, 1, 5, THEME.warn);
    scene.fill(edge, ground, 1, 1, THEME.ink);
    scene.glyphs(edge, ground, glyph, THEME.warn);
  }
}

function paintThing(frame: Frame, thing: Thing, knocked = 0): void {
  const { scene, content, scenery, ground, plain } = frame;
  const { kind, width, lift, good } = thing;
  const x = thing.left - frame.camera + knocked * 2;
  const centred = (art: Sprite): number => x + ((width - widest(art.pixels)) >> 1);
  if (kind === "pit") paintPit(frame, x, width);
  else if (kind === "mile" || kind === "item") {
    const art = artOf(
      content.art,
      `travel.${good === undefined ? "mile" : entry(content.travelGoods, good).kind}`,
    );
    // Those over the skyline need an edge. The street is plain enough without.
    scene.sprite(art, centred(art), ground - Math.max(2, lift), {
      outline: lift > STREET || kind === "item" ? OUTLINE : undefined,
    });
  } else {
    const { art } = scenery.obstacles[kind];
    const base = ground - (kind === "hanging" ? CLEARANCE : 0) - knocked;
    if (kind === "hanging" && knocked === 0 && !plain) {
      scene.fill(x + (width >> 1), 0, 1, base - art.pixels.length + 1, ROPE);
      for (let y = 0; y < base - art.pixels.length; y += 2) scene.glyphs(x + (width >> 1), y, "!", THEME.ink);
    }
    scene.sprite(art, centred(art), base, {
      outline: kind === "hanging" || knocked > 0 ? OUTLINE : undefined,
      backing: DANGER,
    });
  }
}

function paintCourse(frame: Frame): void {
  const { scene, content, run, camera, ground, happenings, afterwards } = frame;
  const things = thingsOn(content, run.course);
  const goal = Math.floor(goalOf(entry(content.travelStages, run.stage)) / PIXEL) - camera;
  scene.surface.plane = undefined;
  for (let y = 0; goal < scene.width && y < 2 * STREET; y++) {
    for (let x = 0; x < (y < STREET + 2 ? 1 : 8); x++) {
      const light = x === 0 || ((x >> 1) + (y >> 1)) % 2 === 0;
      scene.dot(goal + x, ground - 1 - y, x === 0 ? "|" : light ? "#" : " ", light ? THEME.ink : THEME.paper);
    }
  }
  const shown = things.filter(
    ({ kind, left, width }, index) =>
      left + width + 2 > camera &&
      left < camera + scene.width &&
      (kind === "pit" || !run.gone.includes(index)),
  );
  scene.surface.plane = "friend";
  for (const thing of shown) if (thing.kind === "mile" || thing.kind === "item") paintThing(frame, thing);
  for (const { event, tick } of frame.plain ? [] : happenings) {
    const thing = "thing" in event && things[event.thing];
    const age = run.tick + afterwards - tick;
    if (!thing) continue;
    if (event.type === "mile" && age < SPARKLE)
      scene.dot(thing.left - camera, ground - thing.lift - 2 - age, age < 5 ? "+" : ".", THEME.gold);
    else if (event.type !== "mile" && thing.kind !== "pit" && age < TUMBLE && !frame.calm)
      paintThing(frame, thing, 2 * age + 1);
  }
  scene.surface.plane = "danger";
  for (const thing of shown) if (thing.kind !== "mile" && thing.kind !== "item") paintThing(frame, thing);
}

function paintFigure(frame: Frame, pose: Pose, colour?: number, art?: string): void {
  const { scene, content, camera, ground } = frame;
  const rules = content.travelRules;
  const x = Math.floor(pose.x / PIXEL);
  const moving = inAir(rules, pose)
    ? "jump"
    : pose.sliding
      ? "slide"
      : `run-${(Math.floor(x / STRIDE) % 4) + 1}`;
  const sprite = artOf(content.art, `travel.${art ?? moving}`);
  const height = Math.ceil(heightAt(rules, pose.takeoff, pose.x) / PIXEL);
  const left = x - camera - (widest(sprite.pixels) >> 1);
  scene.sprite(sprite, left, ground - height, {
    colour,
    outline: height > 0 && colour !== GHOST ? OUTLINE : undefined,
  });
  if (moving === "slide" && colour !== GHOST && !frame.plain)
    scene.dot(left - 2 - (x % 3), ground - 1 - (x % 2), ".", THEME.ink);
}

function paintRunner(frame: Frame, sinceHit: number): void {
  const { scene, content, run, calm, ground, camera, afterwards } = frame;
  const { body, dash, mercy, tick, ending } = run;
  const onward = ending === "cleared" ? afterwards * body.speed : 0;
  const pose = { ...body, x: body.x + onward, sliding: !ending && isSliding(content.travelRules, body) };
  const fallen = ending === "hurt" || ending === "late";
  const stumbles = sinceHit < STUMBLE && !pose.sliding && !inAir(content.travelRules, body);
  const blinks = mercy > 0 && !ending && (calm || (tick >> 2) % 2 === 0);
  const tinge = dash > 0 ? RAINBOW[calm ? 0 : (tick >> 2) % RAINBOW.length] : blinks ? THEME.ink : undefined;
  paintFigure(frame, pose, tinge, fallen || stumbles ? "stumble" : undefined);
  const x = Math.floor(pose.x / PIXEL) - camera;
  const feet = ground - Math.ceil(heightAt(content.travelRules, body.takeoff, pose.x) / PIXEL);
  for (let line = 0; dash > 0 && line < 3; line++) {
    const left = x - 12 + ((tick + line * 2) % 3);
    scene.fill(left, feet - 2 - line * 3, 6, 1, tinge as number);
    scene.glyphs(left, feet - 2 - line * 3, "=", tinge as number, 6);
  }
  const shielded = goodsIn(content, run, "shield").length > 0;
  for (let y = 2; shielded && y < (pose.sliding ? 4 : 9); y++)
    scene.dot(x + (y < 3 || y > 6 ? 5 : 6), feet - y, ")", THEME.sky);
}

export function paintLane(scene: Scene, picture: LanePicture): void {
  const { content, run, ghost, happenings, scroll, plain, calm, afterwards } = picture;
  const scenery = entry(content.travelScenery, run.stage);
  const hit = happenings.findLast(({ event }) => event.type === "hit");
  const sinceHit = hit ? run.tick + afterwards - hit.tick : Number.POSITIVE_INFINITY;
  const ground = scene.height - GROUND - 2 * Math.floor((scene.height - SMALLEST_HEIGHT) / 8);
  // The runner stands the same distance from the right edge in every window. A wider one shows more behind.
  const shake = sinceHit < 8 && !calm && !plain ? (sinceHit >> 1) % 2 : 0;
  const camera = Math.floor(run.body.x / PIXEL) + content.travelRules.sight - scene.width - shake;
  const frame = { ...picture, scene, scenery, ground, camera };
  const street =
    sinceHit < 6 && !calm && !plain
      ? scenery.street.map((colour) => mix(colour, THEME.bad, 0.35))
      : scenery.street;
  const { surface } = scene;
  surface.plane = "scenery";
  paintBackdrop(
    scene,
    { ...scenery, street },
    { scroll, horizon: ground - STREET, ground, plain, hazy: true },
  );
  surface.plane = "ground";
  paintRoad(scene, scenery, ground, plain ? undefined : camera);
  // A step further from the eye, so that it shows even when the two are level. Glyphs would only tangle.
  const aside = scene.ascii ? frame : { ...frame, camera: camera + 2, ground: ground - 1 };
  if (ghost) paintFigure(aside, ghost, GHOST);
  paintCourse(frame);
  surface.plane = "self";
  paintRunner(frame, sinceHit);
  surface.plane = undefined;
}
