// The lane: scenery and the street, then the ghost, the course and the runner on top of it.
import { entry } from "../../../engine/entries.js";
import { clamp, sum } from "../../../engine/numbers.js";
import { surveyOf } from "../../../engine/travel/course.js";
import { goalOf, stageOf } from "../../../engine/travel/itinerary.js";
import { PIXEL } from "../../../engine/travel/things.js";
import { mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { OUTLINE, type Scene } from "../../scene/scene.js";
import { widest } from "../../scene/sprites.js";
import { paintBackdrop, paintRoad } from "../backdrop.js";
import { type Frame, type LanePicture, ticksSince } from "./frame.js";
import { paintGhost, paintRunner } from "./runner.js";
import { paintThings } from "./things.js";

/** In pixels: the street behind the runner, and the ground under it. */
const STREET = 10;
const GROUND = 6;
const SMALLEST_HEIGHT = 44;
/** A hill drops one pixel in this many. It is only drawn so: the rules know it as level. */
const GRADIENT = 10;
/** The ramp up to a ride climbs one pixel in this many. */
const RAMP = 3;
/** A pursuer is drawn this many times nearer than it is, so that it stays in the picture. */
const LOOMING = 4;
/** Pixels ahead of the runner that the nose of a pursuer has reached when it catches up. */
const JAWS = 13;

function paintFlag({ scene, stage, camera, groundAt }: Frame): void {
  const goal = Math.floor(goalOf(stage) / PIXEL);
  for (let y = 0; goal - camera < scene.width && y < 2 * STREET; y++) {
    for (let x = 0; x < (y < STREET + 2 ? 1 : 8); x++) {
      const light = x === 0 || ((x >> 1) + (y >> 1)) % 2 === 0;
      const glyph = x === 0 ? "|" : light ? "#" : " ";
      scene.dot(goal - camera + x, groundAt(goal) - 1 - y, glyph, light ? THEME.ink : THEME.paper);
    }
  }
}

/** On a ride, the vehicle takes the place of the ground. */
function paintRide({ scene, scenery: { finale: art }, stage, survey, camera, groundAt, plain }: Frame): void {
  if (stage.finale?.kind !== "ride" || !art || survey.finale / PIXEL > camera + scene.width) return;
  const [from, step] = [survey.finale / PIXEL, widest(art.pixels)];
  // Standing still, the tiles cost a slow link nothing.
  const first = from > camera ? from : plain ? camera : camera - ((camera - from) % step);
  for (let x = first; x < camera + scene.width; x += step)
    scene.sprite(art, x - camera, groundAt(x) + art.pixels.length);
}

function paintPursuer({ scene, scenery, run, here, camera, groundAt, calm, plain }: Frame): void {
  if (run.pursuer === null || !scenery.finale) return;
  const nose = here + JAWS - Math.min(JAWS + 3, (run.body.x - run.pursuer) / PIXEL / LOOMING);
  const bob = calm || plain ? 0 : (here >> 3) % 2;
  const x = Math.round(nose) - widest(scenery.finale.pixels) - camera;
  scene.sprite(scenery.finale, x, groundAt(here) - STREET + 2 - bob, { outline: OUTLINE });
}

export function paintLane(scene: Scene, picture: LanePicture): Frame {
  const { content, run, scroll, plain, calm } = picture;
  const { sight } = content.travelRules;
  const scenery = entry(content.travelScenery, run.stage);
  const survey = surveyOf(content, run.course);
  const jolt = calm || plain ? Number.POSITIVE_INFINITY : ticksSince(picture, "hit", "caught");
  const here = Math.floor(run.body.x / PIXEL);
  // The runner stands the same distance from the right edge in every window. A wider one shows more behind.
  const camera = here + sight - scene.width - (jolt < 8 ? (jolt >> 1) % 2 : 0);
  const level = scene.height - GROUND - 2 * Math.floor((scene.height - SMALLEST_HEIGHT) / 8);
  const slopes = survey.slopes.filter(({ left, width }) => left + width > camera && left < here + sight);
  // The street is at its usual height at the right edge, and a hill rises to the left of that.
  const rise = (x: number): number =>
    sum(slopes, ({ left, width }) => clamp(here + sight - left, 0, width) - clamp(x - left, 0, width));
  const stage = stageOf(content, run);
  // A vehicle that is taller than the ground is boarded by a ramp.
  const tall = stage.finale?.kind === "ride" ? Math.max(0, (scenery.finale?.pixels.length ?? 0) - GROUND) : 0;
  const aboard = (x: number): number => clamp(tall + Math.floor((x - survey.finale / PIXEL) / RAMP), 0, tall);
  const groundAt = (x: number): number => level - Math.round(rise(x) / GRADIENT) - aboard(x);
  const frame = { ...picture, scene, scenery, stage, survey, here, camera, groundAt };
  const street = jolt < 6 ? scenery.street.map((colour) => mix(colour, THEME.bad, 0.35)) : scenery.street;
  scene.on("scenery", () => {
    paintBackdrop(
      scene,
      { ...scenery, street },
      { scroll, horizon: level - STREET, ground: level, plain, hazy: true },
    );
  });
  scene.on("ground", () => {
    paintRoad(scene, scenery, (x) => groundAt(x + camera), plain ? undefined : camera);
    paintRide(frame);
    paintPursuer(frame);
    paintGhost(frame);
  });
  scene.on("friend", () => paintFlag(frame));
  paintThings(frame);
  scene.on("self", () => paintRunner(frame));
  return frame;
}
