// The parts of an outdoor scene, from the back to the front.
import { type Colour, mix } from "../../terminal/colour.js";
import { legible, THEME } from "../../text/theme.js";
import { scatter } from "./particles.js";
import type { Scene } from "./scene.js";

/** Flat bands of colour between two pixel rows, top first. Pixels only. */
export function paintBands(scene: Scene, colours: readonly Colour[], top: number, bottom: number): void {
  // Edges fall between cells, which keeps a band to one colour a cell.
  const edge = (index: number): number => top + 2 * Math.round(((bottom - top) * index) / colours.length / 2);
  for (const [index, colour] of colours.entries())
    scene.fill(0, edge(index), scene.width, edge(index + 1) - edge(index), colour);
}

/** Stars above the pixel row `bottom`. */
export function paintStars({ surface, ascii, scale }: Scene, bottom: number): void {
  const rows = Math.max(1, (bottom * scale) >> 1);
  for (let star = 0; star < (surface.columns * rows) / 45 / scale; star++) {
    const [column, row] = [scatter(star, surface.columns), scatter(star + 999, rows)];
    surface.glyph(column, row, ".", ascii || star % 3 > 0 ? THEME.faint : THEME.dim);
  }
}

export interface Skyline {
  /** The pixel row that it stands on, and its height at each x. */
  base: number;
  heightAt(x: number): number;
  colour: Colour;
  /** In ASCII it has walls and flat roofs, not slopes. */
  square?: boolean;
}

/** Hills or towers: a silhouette, or in ASCII an outline that hides what is behind it. */
export function paintSkyline(scene: Scene, { base, heightAt, colour, square }: Skyline): void {
  const { surface, scale } = scene;
  const faint = mix(THEME.paper, legible(colour), 0.5);
  const rowsAt = (column: number): number => (scene.toScreen(heightAt(column / scale)) + 1) >> 1;
  for (let column = 0; column < surface.columns; column++) {
    if (!scene.ascii) {
      const tall = scene.toScreen(heightAt(column / scale));
      surface.fill(column, scene.toScreen(base) - tall, 1, tall, colour);
      continue;
    }
    const [before, here, after] = [rowsAt(column - 1), rowsAt(column), rowsAt(column + 1)];
    const isEdge = before < here || after < here;
    const roof = !isEdge ? "-" : square ? "." : before < here ? "/" : "\\";
    for (let up = 1; up <= here; up++) {
      const side = square && up > Math.min(before, after) ? "|" : " ";
      surface.glyph(column, scene.rowOf(base) - up, up === here ? roof : side, faint);
    }
  }
}

/** Calls `paint` for each place of a row that repeats `every` pixels and has scrolled by `shift`. */
export function repeatAcross(
  scene: Scene,
  every: number,
  shift: number,
  paint: (x: number, index: number) => void,
): void {
  for (let index = Math.floor(shift / every) - 1; index * every - shift < scene.width + every; index++)
    paint(index * every - shift, index);
}

export interface Ground {
  /** The pixel row of the surface at each x. */
  topAt(x: number): number;
  top: Colour;
  fill: Colour;
  /** The ASCII glyph of the surface. */
  glyph: string;
}

/** Ground from its surface down to the bottom of the scene. */
export function paintGround(scene: Scene, { topAt, top, fill, glyph }: Ground): void {
  const { surface, scale } = scene;
  const [ink, earth] = [legible(top), mix(THEME.paper, fill, 0.6)];
  const rowAt = (column: number): number => scene.rowOf(topAt(Math.floor(column / scale)));
  for (let x = 0; x < scene.width && !scene.ascii; x++) {
    scene.fill(x, topAt(x), 1, 1, top);
    scene.fill(x, topAt(x) + 1, 1, scene.height, fill);
  }
  for (let column = 0; column < surface.columns && scene.ascii; column++) {
    const [first, beside] = [rowAt(column), Math.max(rowAt(column - 1), rowAt(column + 1))];
    for (let row = first; row < surface.rows; row++)
      surface.glyph(column, row, row < beside ? "|" : row === first ? glyph : " ", ink, earth);
  }
}
