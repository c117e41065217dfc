// The course. Whatever hurts has a red rim, or in ASCII a dark red ground, and nothing else has.
import { entry, type Sprite } from "../../../engine/entries.js";
import { CLEARANCE } from "../../../engine/travel/body.js";
import type { Feature, ObstacleKind } from "../../../engine/travel/content.js";
import {
  beatsLeft,
  isObstacle,
  isPickup,
  isRaised,
  isTerrain,
  lastBeatOf,
  PIXEL,
  type PickupKind,
  placeOf,
  type TerrainKind,
  type Thing,
} from "../../../engine/travel/things.js";
import { mix } from "../../../terminal/colour.js";
import { legible, THEME } from "../../../text/theme.js";
import { type Burst, paintBurst } from "../../scene/particles.js";
import { OUTLINE } from "../../scene/scene.js";
import { artOf, poseOf, widest } from "../../scene/sprites.js";
import { obstaclesAt } from "../backdrop.js";
import type { Frame } from "./frame.js";

export const RIM = 0xff2c48;
const BACKING = 0x5c1828;
const COIN_EDGE = 0x7c5010;
const ROPE = 0x6c6880;
/** Ticks for which each thing shows. */
const SPARKLE = 10;
const TUMBLE = 24;
/** Pixels between the posts under a roof or a rail. */
const POSTS = 16;
/** Pixels that traffic, or a swinging sign, may be from where it is met. */
const STRAY = 26;
const PLUME = { height: 20, puffs: 14 };
const SPLASH: Burst = {
  count: 10,
  life: 30,
  speed: 50,
  gravity: 130,
  aim: [270, 90],
  colours: [],
  glyphs: "o.",
};

function featureArt({ content }: Frame, feature: Feature | "jaws"): Sprite {
  return artOf(content.art, `travel.${feature}`);
}

/** Where a thing is now, in whole pixels of the course. */
function spanOf({ here }: Frame, thing: Thing): { left: number; width: number } {
  const { left, width } = placeOf(thing, here);
  return { left: Math.round(left), width: Math.round(width) };
}

function paintUpright(
  { scene }: Frame,
  x: number,
  top: number,
  bottom: number,
  glyph: string,
  lean = 0,
): void {
  scene.surface.recolouredAs("scenery", () =>
    scene.line(x + lean, top, -lean, bottom - 1 - top, glyph, scene.ascii ? THEME.dim : ROPE),
  );
}

/** A hole right through the ground. What is in it lies deep, so that it is never taken for a surface. */
function paintPit({ scene, scenery, survey, camera, groundAt }: Frame, { left, width, from }: Thing): void {
  const { colour } = obstaclesAt(scenery, survey, from).pit;
  const deep = mix(colour, OUTLINE, 0.3);
  for (let at = Math.max(left, camera); at < Math.min(left + width, camera + scene.width); at++) {
    const [x, y] = [at - camera, groundAt(at)];
    scene.surface.recolouredAs("scenery", () => {
      scene.fill(x, y, 1, 2, OUTLINE);
      scene.fill(x, y + 2, 1, scene.height, deep);
    });
    scene.fill(x, y + ((at >> 1) % 2 === 0 ? 1 : 2), 1, 1, RIM);
    scene.glyphs(x, y, " ", colour, 1, THEME.paper);
    for (let row = y + 2; row < scene.height; row += 2)
      scene.glyphs(x, row, "~", legible(colour), 1, BACKING);
  }
  for (const [at, glyph] of [[left, "\\"] as const, [left + width - 1, "/"] as const]) {
    scene.fill(at - camera, groundAt(at), 1, 3, RIM);
    scene.glyphs(at - camera, groundAt(at), glyph, RIM, 1, BACKING);
  }
}

/** A gate's lamps light one a beat: two for its moves, and a green one for the runner's. */
function paintLamps(frame: Frame, thing: Thing, x: number, floor: number): void {
  const { scene, content, here } = frame;
  const beats = beatsLeft(thing, here);
  const top = floor - 2 * CLEARANCE - 2;
  paintUpright(frame, x + thing.width - 1, top, floor, "|");
  const lit = [beats <= 1, beats === 0, here >= lastBeatOf(thing) - content.travelRules.pace.beat.within];
  scene.fill(x - 1, top - 1, 10, 4, OUTLINE);
  for (const [lamp, isLit] of lit.entries()) {
    const colour = !isLit ? ROPE : lamp === 2 ? THEME.good : THEME.ink;
    scene.fill(x + lamp * 3, top, 2, 2, colour);
    scene.glyphs(x + lamp * 3, top, isLit ? "O" : ".", legible(colour), 2);
  }
}

function artOfObstacle(frame: Frame, thing: Thing<ObstacleKind>, raised: boolean): Sprite | undefined {
  const { kind, feature } = thing;
  switch (feature) {
    case undefined:
      return kind === "pit" ? undefined : obstaclesAt(frame.scenery, frame.survey, thing.from)[kind].art;
    case "gate":
      return raised ? poseOf(featureArt(frame, feature), "raised") : featureArt(frame, feature);
    case "bicycle":
    case "sign":
    case "steam":
    case "alligator":
      return poseOf(featureArt(frame, feature === "alligator" ? "jaws" : feature), "moving", frame.here / 8);
    default:
      return undefined;
  }
}

/** `knocked` is how many pixels it has flown since it was hit. */
function paintObstacle(frame: Frame, thing: Thing<ObstacleKind>, knocked = 0): void {
  const { scene, camera, here, groundAt, plain } = frame;
  const { left, width } = spanOf(frame, thing);
  const raised = thing.feature === "gate" ? isRaised(thing, here) : thing.kind === "hanging";
  const art = artOfObstacle(frame, thing, raised);
  if (!art) return;
  const x = left - camera + knocked * 2;
  const floor = groundAt(left + (width >> 1)) - thing.base;
  const bottom = floor - (raised ? CLEARANCE : 0) - knocked;
  // Under a roof there is room for only the lower part of it.
  const room = raised && knocked === 0 ? thing.top - thing.base - CLEARANCE : Number.POSITIVE_INFINITY;
  const shown = room < art.pixels.length ? lowerPart(art, room) : art;
  if (knocked === 0 && thing.feature === "gate" && room >= CLEARANCE) paintLamps(frame, thing, x, floor);
  else if (raised && shown === art && room >= CLEARANCE && knocked === 0 && !plain) {
    const lean = thing.left + (thing.width >> 1) - left - (width >> 1);
    paintUpright(frame, x + (width >> 1), 0, bottom - art.pixels.length + 1, "!", lean);
  }
  scene.sprite(shown, x + ((width - widest(art.pixels)) >> 1), bottom, {
    outline: scene.ascii ? undefined : RIM,
    backing: BACKING,
  });
}

function lowerPart({ palette, pixels, ascii, tint }: Sprite, height: number): Sprite {
  const rows = height >> 1;
  return {
    palette,
    pixels: pixels.slice(-height),
    ascii: ascii.slice(-rows),
    tint: tint?.slice(ascii.length - rows),
  };
}

function paintPlume({ scene, here, calm, plain }: Frame, x: number, floor: number): void {
  for (let puff = 0; puff < PLUME.puffs; puff++) {
    const rise = (puff * 7 + (calm || plain ? 0 : here >> 1)) % PLUME.height;
    const across = ((puff * 5) % 7) - 3;
    scene.dot(x + Math.round((across * (rise + 8)) / 24), floor - 6 - rise, rise < 10 ? "(" : "~", THEME.ink);
  }
}

/** Pixels that a boat lies below its mark: it bobs until it is near, and goes down under the runner. */
function dipOf({ content, run: { body }, here }: Frame, { left, from, to }: Thing): number {
  const { jump, boatHolds } = content.travelRules;
  if (body.x < from) return left - here > jump.length / 3 ? ((left - here) >> 3) % 2 : 0;
  if (body.x >= to) return 2;
  const aboard = body.floor > 0 && body.edge <= to;
  return aboard ? Math.max(0, Math.floor(2 - (2 * (body.edge - body.x)) / PIXEL / boatHolds)) : 2;
}

/** Whether a spring would throw the runner into something that hangs, which may still be out of sight. */
function isBarred({ content, survey }: Frame, spring: Thing): boolean {
  const { length, height } = content.travelRules.arcs.spring;
  return survey.things.some(
    ({ kind, top, left }) =>
      kind === "hanging" && top > height && left > spring.left && left < spring.left + length,
  );
}

function paintTerrain(frame: Frame, thing: Thing<TerrainKind>): void {
  const { scene, camera, groundAt, here, plain } = frame;
  const { kind, feature, base, top } = thing;
  const { left, width } = spanOf(frame, thing);
  const [x, floor] = [left - camera, groundAt(left)];
  if (!feature || kind === "slope") return;
  const art = featureArt(frame, feature);
  if (kind === "updraft") paintPlume(frame, x + (width >> 1), floor);
  else if (kind === "spring") {
    const sprung = here > left + width / 2 && frame.run.body.arc === "spring";
    const pose = sprung ? "sprung" : isBarred(frame, thing) ? "barred" : undefined;
    scene.sprite(pose ? poseOf(art, pose) : art, x + (width >> 1), floor, { centred: true });
  } else if (feature === "alligator") scene.sprite(art, x + width - widest(art.pixels), floor + 1);
  else {
    const [step, height] = [widest(art.pixels), art.pixels.length];
    const { roof } = frame.scenery;
    const palette =
      feature === "roof" && roof !== undefined ? { t: roof, T: mix(roof, OUTLINE, 0.4) } : undefined;
    const dip = feature === "boat" ? dipOf(frame, thing) : 0;
    for (let along = 0; along < width; along += step) {
      const y = groundAt(left + along) - top + dip;
      if (x + along > scene.width || x + along + step < 0) continue;
      if (palette || along + step <= width)
        scene.sprite(art, x + Math.min(along, width - step), y + height, { palette });
      else scene.tile(art, { x: x + along, y, width: width - along, height });
      if (kind === "deck" && feature !== "boat" && along % POSTS === 0 && !plain)
        scene.on("ground", () => paintUpright(frame, x + along + 3, y + height, y + top, ":"));
    }
  }
  if (kind !== "block") return;
  scene.on("danger", () => {
    scene.fill(x - 1, floor - top + 1, 2, top - base - 1, RIM);
    for (let y = floor - top + 2; y < floor - base; y += 2) scene.glyphs(x - 1, y, "[", RIM, 1, BACKING);
  });
}

function paintPickup(frame: Frame, { kind, left, width, lift, good }: Thing<PickupKind>): void {
  const { scene, content, camera, groundAt } = frame;
  const art = artOf(
    content.art,
    `travel.${good === undefined ? kind : entry(content.travelGoods, good).kind}`,
  );
  const outline = kind !== "mile" ? OUTLINE : frame.plain ? undefined : COIN_EDGE;
  scene.sprite(art, left - camera + ((width - widest(art.pixels)) >> 1), groundAt(left) - lift, { outline });
}

function paintHappenings(frame: Frame): void {
  const { scene, scenery, survey, run, camera, groundAt, afterwards } = frame;
  for (const { event, tick } of frame.happenings) {
    const thing = "thing" in event && survey.things[event.thing];
    const age = run.tick + afterwards - tick;
    if (!thing) continue;
    const [x, floor] = [thing.left - camera, groundAt(thing.left)];
    if (!isObstacle(thing)) {
      if (age < SPARKLE) scene.dot(x, floor - thing.lift - 2 - age, age < 5 ? "+" : ".", THEME.gold);
    } else if (thing.kind === "pit")
      paintBurst(
        scene,
        { ...SPLASH, colours: [obstaclesAt(scenery, survey, thing.from).pit.colour, THEME.ink] },
        x + 4,
        floor,
        age,
      );
    else if (age < TUMBLE) paintObstacle(frame, thing, 2 * age + 1);
  }
}

export function paintThings(frame: Frame): void {
  const { scene, survey, run, camera, plain, calm } = frame;
  const shown = survey.things.filter(
    ({ kind, left, width }, index) =>
      left + width + STRAY > camera &&
      left - STRAY < camera + scene.width &&
      (kind === "pit" || !run.gone.includes(index)),
  );
  // Pits share the boats' plane, so that what floats in them is drawn over them.
  scene.on("friend", () => {
    scene.surface.recolouredAs("danger", () => {
      for (const thing of shown) if (thing.kind === "pit") paintPit(frame, thing);
    });
    for (const thing of shown.filter(isTerrain)) paintTerrain(frame, thing);
    for (const thing of shown.filter(isPickup)) paintPickup(frame, thing);
    if (!plain && !calm) paintHappenings(frame);
  });
  scene.on("danger", () => {
    for (const thing of shown.filter(isObstacle)) paintObstacle(frame, thing);
  });
}
