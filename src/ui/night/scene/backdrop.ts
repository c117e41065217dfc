import { entry, findEntry } from "../../../engine/entries.js";
import type { ClimbContent, NightStage, Scenery } from "../../../engine/night/climb/content.js";
import { TILE } from "../../../engine/night/fight/land.js";
import { PX } from "../../../engine/night/fight/space.js";
import { mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { paintBands, paintSkyline, paintStars, repeatAcross } from "../../scene/landscape.js";
import { paintWeather, scatter } from "../../scene/particles.js";
import type { Scene } from "../../scene/scene.js";
import type { View } from "./view.js";

/** Pixels between props. */
const SPACING = 27;
/** In ASCII the props stand this high, on a far slope, which leaves the path clear of letters. */
const FAR_SLOPE = 18 * PX;
/** Scenery is darker than anything that moves, so that the two are never confused. */
const DISTANT = [0x0c0c1c, 0.55] as const;

/** From 0 at the middle of each period to 1 at its ends. */
const zigzag = (x: number, period: number): number => Math.abs(((((x / period) % 1) + 1) % 1) * 2 - 1);

/** The height of each kind of horizon, in pixels. */
const HORIZONS: Record<NonNullable<Scenery["horizon"]>, (x: number) => number> = {
  hills: (x) => 12 + 11 * zigzag(x, 62) + 3 * zigzag(x, 17),
  peaks: (x) => 9 + 17 * zigzag(x, 41) ** 2 + 5 * zigzag(x, 11),
  shore: (x) => 12 + 2.5 * Math.sin(x / 11) + Math.sin(x / 4),
  roofs(x) {
    const fromRidge = zigzag(x, 22);
    const roof = fromRidge < 0.5 ? 5 : fromRidge < 0.8 ? 5 - (fromRidge - 0.5) * 12 : 2.5;
    return fromRidge > 0.9 ? 10 : 12 + scatter(Math.floor(x / 22), 6) + roof;
  },
  seabed: (x) => 11 + 5 * Math.abs(Math.sin(x / 13)) + 3 * Math.abs(Math.sin(x / 5)),
};

/** A stage with no scenery of its own looks like the first. */
export function sceneryOf({ nightScenery }: ClimbContent, stage: NightStage, atDawn = false): Scenery {
  const scenery = stage.scenery ?? findEntry(nightScenery, stage.id) ?? entry(nightScenery, "shrine-pass");
  return atDawn && scenery.dawn ? { ...scenery, sky: scenery.dawn } : scenery;
}

/** Bands down to the pixel row `bottom`, and the last of them below it. In ASCII they are the cells' background. */
export function paintSky(scene: Scene, sky: readonly number[], bottom: number): void {
  scene.fill(0, bottom - 2, scene.width, scene.height, sky.at(-1) ?? THEME.paper);
  paintBands(scene, sky, 0, bottom);
  for (let y = 0; y < scene.height; y += 2) {
    const band = sky[Math.min(sky.length - 1, Math.floor((y * sky.length) / bottom))] ?? THEME.paper;
    scene.glyphs(0, y, " ", band, scene.width, mix(band, 0, 0.35));
  }
}

/** Shafts of light from the surface of the sea. */
function paintShafts({ scene, scroll, floor }: View, colour: number): void {
  repeatAcross(scene, 31, Math.floor(scroll / 8), (x, index) => {
    for (let y = 0; y < floor - 16; y += 2) scene.fill(x - y / 2, y, 3 + scatter(index, 4), 2, colour);
  });
}

export interface Backdrop {
  scenery: Scenery;
  /** Without one, nothing drifts. */
  tick?: number | undefined;
  /** Leaves out the props. */
  bare?: boolean;
}

export function paintBackdrop(view: View, content: ClimbContent, { scenery, tick, bare }: Backdrop): void {
  const { scene, scroll, left, floor } = view;
  const { sky, ridge, props, horizon = "hills" } = scenery;
  paintSky(scene, sky, floor - 12);
  if (horizon === "seabed") paintShafts(view, sky[0] ?? ridge);
  else paintStars(scene, view.y(24 * PX));
  const moon = entry(content.looks, scenery.moon).sprite;
  scene.sprite(moon, left + 62, floor - 29, { tint: [DISTANT[0], scene.ascii ? 0.5 : 0.25] });
  if (!scene.ascii) {
    const [far, near, height] = [Math.floor(scroll / 9) + 23, Math.floor(scroll / 4), HORIZONS[horizon]];
    const haze = mix(ridge, sky.at(-1) ?? ridge, 0.55);
    paintSkyline(scene, { base: floor, colour: haze, heightAt: (x) => height(x + far) + 3 });
    paintSkyline(scene, { base: floor, colour: ridge, heightAt: (x) => height(x + near) * 0.8 });
  }
  if (tick !== undefined) paintWeather(scene, scenery.weather, tick, scroll);
  if (bare) return;
  repeatAcross(scene, 3, scroll >> 1, (x) =>
    scene.glyphs(x, view.y(FAR_SLOPE) - 1, "_", mix(ridge, THEME.dim, 0.3)),
  );
  repeatAcross(scene, SPACING, scroll >> 1, (x, index) => {
    const { sprite } = entry(content.looks, props.at(index % props.length) ?? scenery.moon);
    const style = { centred: true, flip: scatter(index, 2) === 0, tint: DISTANT };
    scene.sprite(sprite, x + scatter(index, 7), view.y(scene.ascii ? FAR_SLOPE : TILE), style);
  });
}
