// A city's scenery. All of it stands behind the street, so nothing in it can hide an obstacle.
import type { Layer, Scenery } from "../../content/systems/travel/scenery.js";
import { type Colour, mix } from "../../terminal/colour.js";
import { legible, THEME } from "../../text/theme.js";
import type { Brush } from "./brush.js";

/** Percent of the runner's speed. */
const HORIZON_PACE = 3;
const TOWER_WIDTH = 6;
const MARK_EVERY = 16;
/** The pixels of sky that the smallest window shows. */
const SKY_HEIGHT = 28;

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

/** The same scatter for the same place, from 0 up to `below`. */
function scatter(place: number, below: number): number {
  return (Math.imul(Math.imul(place + 7, 0x9e3779b1) >>> 11, 0x85ebca6b) >>> 13) % below;
}

function skyline({ shape, height }: Scenery["horizon"], x: number): number {
  if (shape === "towers") return Math.ceil((height * (4 + scatter(Math.floor(x / TOWER_WIDTH), 7))) / 10);
  if (shape === "hills")
    return Math.round(height * (0.6 + 0.25 * Math.sin(x / 9) + 0.15 * Math.sin(x / 4.3)));
  const peak = 0.6 + scatter(Math.floor(x / 18), 5) / 10;
  return Math.round(height * (0.3 + 0.7 * peak * Math.sin(((x % 18) / 18) * Math.PI)));
}

export function bands(brush: Brush, colours: readonly Colour[], top: number, bottom: number): void {
  // Edges fall between cells, which keeps a band to one colour a cell.
  const edge = (index: number): number => top + 2 * Math.round(((bottom - top) * index) / colours.length / 2);
  for (const [index, colour] of colours.entries())
    brush.fill(0, edge(index), brush.width, edge(index + 1) - edge(index), colour);
}

function paintHorizon(brush: Brush, { horizon }: Scenery, shift: number, base: number): void {
  const faint = mix(THEME.paper, legible(horizon.colour), 0.5);
  for (let column = 0; column < brush.width; column++) {
    const x = column + shift;
    const tall = skyline(horizon, x);
    brush.fill(column, base - tall, 1, tall, horizon.colour);
    if (brush.ascii) {
      const [before = 0, here = 0, after = 0] = [x - 1, x, x + 1].map(
        (at) => (skyline(horizon, at) + 1) >> 1,
      );
      const slope = before < here ? "/" : after < here ? "\\" : "-";
      const wall = horizon.shape === "towers" && (before < here || after < here);
      for (let row = 1; row <= here; row++) {
        const side = wall && row > Math.min(before, after) ? "|" : " ";
        const roof = horizon.shape !== "towers" ? slope : wall ? "." : "-";
        brush.glyphs(column, base - row * 2, row === here ? roof : side, faint);
      }
    } else if (horizon.lights !== undefined && x % 2 === 1 && x % TOWER_WIDTH < TOWER_WIDTH - 1) {
      for (let y = 2; y < tall - 1; y += 2)
        if (scatter(x * 31 + y, 4) === 0) brush.fill(column, base - y, 1, 1, horizon.lights);
    }
  }
}

function paintLayer(
  brush: Brush,
  layer: Layer | undefined,
  { scroll, horizon }: Outlook,
  haze?: Colour,
): void {
  if (!layer) return;
  const shift = Math.floor((scroll * layer.pace) / 100) % layer.every;
  for (const { art, at, lift } of layer.props) {
    for (const place of at) {
      for (let x = place - shift - layer.every; x < brush.width; x += layer.every)
        brush.put(art, x, horizon - lift * 2, { backing: THEME.paper, haze });
    }
  }
}

export function paintBackdrop(brush: Brush, scenery: Scenery, outlook: Outlook): void {
  const { scroll, horizon, ground, plain } = outlook;
  const haze = outlook.hazy ? scenery.horizon.colour : undefined;
  const skyTop = Math.max(0, horizon - 2 * SKY_HEIGHT);
  brush.fill(0, 0, brush.width, skyTop, scenery.sky[0] as Colour);
  bands(brush, scenery.sky, skyTop, horizon);
  paintLayer(brush, scenery.heavens, outlook, haze);
  paintHorizon(brush, scenery, Math.floor((scroll * HORIZON_PACE) / 100), horizon);
  paintLayer(brush, scenery.landmarks, outlook, haze);
  if (!plain) paintLayer(brush, scenery.roadside, outlook, haze);
  const [kerb = 0, ...street] = scenery.street;
  bands(brush, street.length > 0 ? street : [kerb], horizon, ground);
  brush.fill(0, horizon, brush.width, 1, kerb);
}

/** `scroll` is how far the left edge of the scene has come. Without it the ground has no marks. */
export function paintGround(brush: Brush, { ground }: Scenery, top: number, scroll?: number): void {
  brush.fill(0, top, brush.width, brush.height - top, ground.fill);
  brush.fill(0, top, brush.width, 1, ground.top);
  const earth = mix(THEME.paper, ground.fill, 0.6);
  for (let y = top; y < brush.height; y += 2)
    brush.glyphs(0, y, y === top ? "=" : " ", legible(ground.top), brush.width, earth);
  if (scroll === undefined) return;
  for (let x = -MARK_EVERY - (scroll % MARK_EVERY); x < brush.width; x += MARK_EVERY) {
    brush.fill(x, top + 2, 5, 1, ground.marks);
    brush.glyphs(x, top + 2, "-", legible(ground.marks), 4);
  }
}
