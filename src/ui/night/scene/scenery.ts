import { entry, findEntry } from "../../../engine/entries.js";
import type { ClimbContent, NightStage, Scenery } from "../../../engine/night/climb/content.js";
import { columnAt, groundAt, type Land, TILE } from "../../../engine/night/fight/land.js";
import { PX } from "../../../engine/night/fight/space.js";
import { mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { paintBands, paintGround, paintSkyline, paintStars, repeatAcross } from "../../scene/landscape.js";
import { paintWeather, scatter } from "../../scene/particles.js";
import type { View } from "./view.js";

/** Pixels between props. */
const SPACING = 27;
/** In ASCII the props stand this high, on a far slope, which leaves the path clear of letters. */
const FAR_SLOPE = 18 * PX;
/** Scenery is darker than anything that moves, so that the two are never confused. */
const DISTANT = [0x0c0c1c, 0.48] as const;

const zigzag = (x: number, period: number): number =>
  Math.abs((((x % period) + period) % period) - period / 2);

/** A stage with no scenery of its own looks like the first. */
export function sceneryOf({ nightScenery }: ClimbContent, stage: NightStage, atDawn = false): Scenery {
  const scenery = stage.scenery ?? findEntry(nightScenery, stage.id) ?? entry(nightScenery, "shrine-pass");
  return atDawn && scenery.dawn ? { ...scenery, sky: scenery.dawn } : scenery;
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
  const { sky, ridge, props } = scenery;
  const [zenith = THEME.paper] = sky;
  for (let y = 0; y < scene.height; y += 2) scene.glyphs(0, y, " ", zenith, scene.width, zenith);
  scene.fill(0, 0, scene.width, scene.height, sky.at(-1) ?? zenith);
  paintBands(scene, sky, 0, floor - 10);
  paintStars(scene, view.y(26 * PX));
  const moon = entry(content.looks, scenery.moon).sprite;
  scene.sprite(moon, left + 62, floor - 28, { tint: scene.ascii ? DISTANT : undefined });
  const far = Math.floor(scroll / 5);
  const heightAt = (x: number): number => 13 + zigzag(x + far, 62) * 0.42 + zigzag(x + far, 17) * 0.4;
  if (!scene.ascii) paintSkyline(scene, { base: floor, heightAt, colour: ridge });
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

export function paintLand(view: View, land: Land, { turf, soil, ledge, glyphs }: Scenery): void {
  const { scene, scroll } = view;
  const topAt = (x: number): number => view.y(groundAt(land, (x + scroll) * PX));
  paintGround(scene, { topAt, top: turf, fill: soil, glyph: glyphs.charAt(0) });
  for (let x = 0; x < scene.width; x++) {
    const plank = land.ledge[columnAt(land, (x + scroll) * PX)];
    if (plank) {
      scene.fill(x, view.y(plank), 1, (x + scroll) % 4 === 1 ? 2 : 1, ledge);
      scene.glyphs(x, view.y(plank), "=", ledge);
    }
    if (scatter(x + scroll, 7) === 0) scene.dot(x, topAt(x) + 2, glyphs.charAt(1), mix(soil, turf, 0.25));
  }
}
