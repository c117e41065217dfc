import { entry } from "../../../engine/entries.js";
import type { ClimbContent, Scenery } from "../../../engine/night/climb/content.js";
import { columnAt, type Land, TILE } from "../../../engine/night/fight/land.js";
import { PX } from "../../../engine/night/fight/space.js";
import { SECOND } from "../../../engine/time.js";
import { mix } from "../../../terminal/colour.js";
import { THEME } from "../../../text/theme.js";
import { repainted } from "../../scene/sprites.js";
import { type Pen, VIEW_COLUMNS } from "./pen.js";

/** Pixels between props. */
const SPACING = 27;
/** In ASCII the props stand this high, on a far slope, which leaves the path clear of letters. */
const FAR_SLOPE = 18 * PX;

/** Scenery is darker than anything that moves, so that the two are never confused. */
const distant = repainted((colour) => mix(colour, 0x0c0c1c, 0.42));

/** A fixed scatter: the same number for the same index, in no visible order. */
export function scatter(index: number): number {
  const mixed = Math.imul(index + 7, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

function paintSky(pen: Pen, content: ClimbContent, { sky, moon }: Scenery, camera: number): void {
  const { surface, ascii } = pen;
  for (let row = 0; row < surface.rows; row++) {
    const band = sky[
      ascii ? 0 : Math.min(sky.length - 1, Math.floor((row * sky.length * 1.3) / pen.floor))
    ] as number;
    for (let column = 0; column < surface.columns; column++) surface.glyph(column, row, " ", band, band);
  }
  const depth = Math.max(1, pen.row(26 * PX));
  for (let star = 0; star < (surface.columns * depth) / 45; star++) {
    const [column, row] = [scatter(star) % surface.columns, scatter(star + 99) % depth];
    surface.glyph(column, row, ".", ascii ? THEME.faint : THEME.dim);
  }
  const face = entry(content.looks, moon).sprite;
  pen.sprite(ascii ? distant(face) : face, camera + 66 * PX, 28 * PX, {}, true);
}

const zigzag = (x: number, period: number): number =>
  Math.abs((((x % period) + period) % period) - period / 2);

function paintRidge(pen: Pen, { ridge }: Scenery, camera: number): void {
  const { surface } = pen;
  for (let column = 0; column < surface.columns; column++) {
    const x = Math.floor(column / pen.scale) + Math.floor(camera / PX / 5);
    if (pen.ascii) {
      const along = column + Math.floor(camera / PX / 2);
      if (along % 3 === 0) surface.glyph(column, pen.row(FAR_SLOPE), "_", mix(ridge, THEME.dim, 0.3));
      continue;
    }
    const top = pen.under((13 + zigzag(x, 62) * 0.42 + zigzag(x, 17) * 0.4) * PX);
    surface.fill(column, top, 1, pen.under(0) - top, ridge);
  }
}

function paintProps(pen: Pen, content: ClimbContent, { props }: Scenery, camera: number): void {
  const shift = Math.floor(camera / PX / 2);
  const margin = Math.ceil(pen.left / pen.scale) + SPACING;
  for (
    let index = Math.floor((shift - margin) / SPACING);
    index * SPACING < shift + VIEW_COLUMNS + margin;
    index++
  ) {
    const { sprite } = entry(content.looks, props[(index + props.length * 99) % props.length] as string);
    const x = camera + (index * SPACING + (scatter(index) % 7) - shift) * PX;
    pen.sprite(distant(sprite), x, pen.ascii ? FAR_SLOPE : TILE, { flip: scatter(index) % 2 === 0 }, true);
  }
}

function paintWeather(pen: Pen, { weather }: Scenery, camera: number, tick: number): void {
  const { surface, scale } = pen;
  const [width, height] = [surface.columns, pen.floor * 2];
  const wrap = (value: number, size: number): number => ((Math.floor(value) % size) + size) % size;
  for (let mote = 0; mote < width / 8; mote++) {
    const column = wrap(scatter(mote) + ((weather.drift * tick) / SECOND - camera / PX) * scale, width);
    const y = wrap(scatter(mote + 50) + (weather.fall * tick * scale) / SECOND, height);
    // A letter in both looks: a whole pixel would be taken for a shot.
    surface.glyph(column, y >> 1, weather.glyph, weather.colour);
  }
}

export interface Backdrop {
  scenery: Scenery;
  camera: number;
  /** Without one, nothing drifts. */
  tick?: number | undefined;
  /** Leaves out the props. */
  bare?: boolean;
}

export function paintBackdrop(
  pen: Pen,
  content: ClimbContent,
  { scenery, camera, tick, bare }: Backdrop,
): void {
  paintSky(pen, content, scenery, camera);
  if (!bare || !pen.ascii) paintRidge(pen, scenery, camera);
  if (tick !== undefined) paintWeather(pen, scenery, camera, tick);
  if (!bare) paintProps(pen, content, scenery, camera);
}

export function paintGround(pen: Pen, land: Land, scenery: Scenery): void {
  const { surface, ascii, scale, left } = pen;
  const { turf, soil, ledge, glyphs } = scenery;
  const [grit, dark] = [mix(soil, turf, 0.25), mix(soil, 0, 0.45)];
  for (let column = 0; column < surface.columns; column++) {
    const x = pen.xAt(column);
    const tile = columnAt(land, x);
    const [ground, plank] = [land.ground[tile] as number, land.ledge[tile] as number];
    // Beyond the view nothing can happen, and the ground there is left in shadow.
    const isLit = column >= left && column < left + VIEW_COLUMNS * scale;
    const top = pen.under(ground);
    const speck = scatter(x / PX) % 9;
    if (ascii) {
      if (plank) surface.glyph(column, pen.row(plank) + 1, "=", ledge);
      for (let row = top >> 1; row < surface.rows; row++) {
        const isTop = row === top >> 1;
        const edge = [x - PX, x + PX].some(
          (at) => pen.under(land.ground[columnAt(land, at)] as number) >> 1 > row,
        );
        const glyph = edge
          ? "|"
          : isTop
            ? (glyphs[0] as string)
            : (speck + row) % 3 === 0
              ? (glyphs[1] as string)
              : " ";
        surface.glyph(column, row, glyph, isLit && (isTop || edge) ? turf : grit, dark);
      }
      continue;
    }
    if (plank) surface.fill(column, pen.under(plank), 1, ((x / PX) % 4 === 1 ? 2 : 1) * scale, ledge);
    surface.fill(column, top, 1, surface.rows * 2, isLit ? soil : dark);
    surface.fill(column, top, 1, scale, isLit ? turf : grit);
    if (speck === 0) surface.fill(column, top + 2 * scale, 1, scale, grit);
  }
}
