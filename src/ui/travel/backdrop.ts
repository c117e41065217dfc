// A city's scenery. All of it stands behind the street, so nothing in it can hide an obstacle.
import type { Layer, Obstacles, Scenery } from "../../content/systems/travel/scenery.js";
import type { Survey } from "../../engine/travel/course.js";
import type { Colour } from "../../terminal/colour.js";
import { legible, THEME } from "../../text/theme.js";
import { paintBands, paintGround, paintSkyline, repeatAcross } from "../scene/landscape.js";
import { scatter } from "../scene/particles.js";
import type { Scene } from "../scene/scene.js";

/** Percent of the runner's speed. */
const HORIZON_PACE = 3;
/** How far the air pulls the colours of scenery towards its own, so that the course stands out. */
const HAZE = 0.36;
const TOWER_WIDTH = 6;
const MARK_EVERY = 16;
/** The pixels of sky that the smallest window shows. */
const SKY_HEIGHT = 28;

/** The cells that the lane needs. */
export const LANE_SIZE = { columns: 80, rows: 22 };

export interface Outlook {
  /** Pixels run, which scroll the layers. */
  scroll: number;
  /** The pixel rows where the street begins and ends. */
  horizon: number;
  ground: number;
  /** Leaves out what costs most to send. */
  plain?: boolean;
  /** Veils the scenery, for when something must be seen in front of it. */
  hazy?: boolean;
}

function skyline({ shape, height }: Scenery["horizon"], x: number): number {
  if (shape === "towers") return Math.ceil((height * (4 + scatter(Math.floor(x / TOWER_WIDTH), 7))) / 10);
  if (shape === "hills")
    return Math.round(height * (0.6 + 0.25 * Math.sin(x / 9) + 0.15 * Math.sin(x / 4.3)));
  const peak = 0.6 + scatter(Math.floor(x / 18), 5) / 10;
  return Math.round(height * (0.3 + 0.7 * peak * Math.sin(((x % 18) / 18) * Math.PI)));
}

function paintHorizon(scene: Scene, { horizon }: Scenery, shift: number, base: number): void {
  const { shape, colour, lights } = horizon;
  const square = shape === "towers";
  paintSkyline(scene, { base, colour, square, heightAt: (x) => skyline(horizon, x + shift) });
  for (let x = shift; lights !== undefined && x < shift + scene.width; x++) {
    if (x % 2 === 0 || x % TOWER_WIDTH === TOWER_WIDTH - 1) continue;
    for (let y = 2; y < skyline(horizon, x) - 1; y += 2)
      if (scatter(x * 31 + y, 4) === 0) scene.fill(x - shift, base - y, 1, 1, lights);
  }
}

function paintLayer(
  scene: Scene,
  layer: Layer | undefined,
  { scroll, horizon }: Outlook,
  haze?: Colour,
): void {
  if (!layer) return;
  const shift = Math.floor((scroll * layer.pace) / 100);
  const tint = haze === undefined ? undefined : ([scene.ascii ? THEME.paper : haze, HAZE] as const);
  for (const { art, at, lift } of layer.props)
    for (const place of at)
      repeatAcross(scene, layer.every, shift - place, (x) =>
        scene.sprite(art, x, horizon - lift * 2, { tint }),
      );
}

export function paintBackdrop(scene: Scene, scenery: Scenery, outlook: Outlook): void {
  const { scroll, horizon, ground, plain } = outlook;
  const haze = outlook.hazy ? scenery.horizon.colour : undefined;
  const skyTop = Math.max(0, horizon - 2 * SKY_HEIGHT);
  scene.fill(0, 0, scene.width, skyTop, scenery.sky[0] ?? THEME.paper);
  paintBands(scene, scenery.sky, skyTop, horizon);
  paintLayer(scene, scenery.heavens, outlook, haze);
  paintHorizon(scene, scenery, Math.floor((scroll * HORIZON_PACE) / 100), horizon);
  paintLayer(scene, scenery.landmarks, outlook, haze);
  if (!plain) paintLayer(scene, scenery.roadside, outlook, haze);
  const [kerb = 0, ...street] = scenery.street;
  paintBands(scene, street.length > 0 ? street : [kerb], horizon, ground);
  scene.fill(0, horizon, scene.width, 1, kerb);
}

/** `scroll` is how far the left edge of the scene has come. Without it the ground has no marks. */
export function paintRoad(
  scene: Scene,
  { ground }: Scenery,
  topAt: (x: number) => number,
  scroll?: number,
): void {
  paintGround(scene, { ...ground, topAt, glyph: "=" });
  if (scroll === undefined) return;
  for (let x = -MARK_EVERY - (scroll % MARK_EVERY); x < scene.width; x += MARK_EVERY) {
    scene.fill(x, topAt(x + 4) + 2, 5, 1, ground.marks);
    scene.glyphs(x, topAt(x + 4) + 2, "-", legible(ground.marks), 4);
  }
}

/** The obstacles as they look at this place of a course, in parts of a pixel. */
export function obstaclesAt(
  { obstacles, finaleObstacles }: Scenery,
  { finale }: Survey,
  x: number,
): Obstacles {
  return x >= finale && finaleObstacles ? finaleObstacles : obstacles;
}
