// What is drawn over the beaker's pixels: finds, devices, the cursor, and the traces of a blast.

import { entry } from "../../engine/entries.js";
import type { Scene } from "../../engine/lab/aim.js";
import { isGem } from "../../engine/lab/board/finds.js";
import { exitOf, facingOf } from "../../engine/lab/physics/devices.js";
import { AIR, cellAt, GAS, STRIDE } from "../../engine/lab/physics/grid.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import { discAround, isInside } from "../../engine/lab/physics/pixels.js";
import type { Pouring } from "../../engine/lab/physics/pouring.js";
import { areaOf } from "../../engine/lab/physics/strokes.js";
import type { PlacedFind, TableDevice } from "../../engine/lab/state.js";
import type { Laws, Stroke } from "../../engine/lab/vocabulary.js";
import { type Colour, mix } from "../../terminal/colour.js";
import type { Outlook } from "../../text/lab/board.js";
import { fateOf } from "../../text/lab/board.js";
import type { Describer } from "../../text/lab/describer.js";
import { THEME } from "../../text/theme.js";
import { Scene as Painting } from "../scene/scene.js";
import type { Surface } from "../scene/surface.js";
import type { Contents, Glass } from "./beaker.js";

/** What a marker is painted with. */
export interface Marking {
  surface: Surface;
  glass: Glass;
  words: Describer;
}

/** Half the width of a find's diamond in a doubled beaker, in its pixels. */
const FACET = 3;

/** The lesser finds wait for their introduction. */
const isShown = ({ content, shows }: Describer, find: PlacedFind): boolean =>
  isGem(content, find) || shows("lab.finds");

/** `lit` turns it white. */
export function paintFind({ surface, glass, words }: Marking, find: PlacedFind, lit = false): void {
  if (!isShown(words, find)) return;
  const { text, colour = THEME.paper, background: own = THEME.ink } = words.findMark(find);
  const background = lit ? 0xffffff : own;
  const [column, row] = [glass.columnOf(find.x), glass.rowOf(find.y + 1)];
  if (glass.scale === 1 || glass.ascii) {
    surface.text(column + glass.scale - 1, row, text, colour, background, true);
    return;
  }
  for (const [grown, paint] of [
    [1, THEME.paper],
    [0, background],
  ] as const) {
    for (let down = -FACET - grown; down < FACET + grown; down++) {
      const half = FACET + grown + 1 - Math.abs(down + 0.5) - 0.5;
      if (isGem(words.content, find) || Math.abs(down + 0.5) < FACET + grown - 1)
        surface.fill(column + 2 - half, row * 2 + 1 + down, half * 2, 1, paint);
    }
  }
  surface.text(column + 1, row, text.slice(-2), colour, background, true);
}

export function paintDevice({ surface, glass, words }: Marking, { id, x, y, shut }: TableDevice): void {
  const { art, devices } = words.content;
  const { glyph, colour, kind, hangs, icon } = entry(devices, id);
  const large = glass.scale > 1 ? art[`lab.icon.${icon}`] : undefined;
  const sprite =
    large ?? art[`lab.device.${kind !== "vent" ? kind : hangs === undefined ? "burner" : "spout"}`];
  // A picture would be taken for an obstacle.
  if (glass.ascii || shut || !sprite) {
    surface.text(
      glass.columnOf(x) - 1,
      glass.rowOf(y),
      `[${shut ? " " : glyph}]`,
      shut ? THEME.dim : colour,
      THEME.paper,
      true,
    );
    return;
  }
  const scale = large ? 1 : glass.scale;
  const style = {
    palette: { m: colour, d: mix(colour, THEME.paper, 0.45) },
    centred: true,
    flip: facingOf({ x, y }) < 0,
  };
  new Painting(surface, false, scale).sprite(
    sprite,
    Math.floor(glass.columnOf(x) / scale),
    Math.floor(glass.pixelRowOf(y + 1) / scale),
    style,
  );
}

/** Dots where a device will work. */
export function paintReach(
  { surface, glass, words }: Marking,
  contents: Contents,
  device: Point & { id: string },
): void {
  const { kind, range, colour, material } = entry(words.content.devices, device.id);
  const far = ({ x, y }: Point): boolean => (x - device.x) ** 2 + (y - device.y) ** 2 > range * range - range;
  const { chemistry, cells } = contents;
  /** Down to what it will land on, or for a gas up to what stops it. */
  function fall(): Point[] {
    const way = chemistry.motion[chemistry.numbers.get(material ?? "") ?? AIR] === GAS ? -1 : 1;
    const line: Point[] = [];
    for (let y = device.y + way; cells[cellAt(device.x, y)] === AIR; y += way) line.push({ x: device.x, y });
    return line;
  }
  const reaches: Record<typeof kind, () => Point[]> = {
    vent: fall,
    hoop: fall,
    prism: () =>
      Array.from({ length: range * 4 }, (_, at) => ({
        x: device.x + (at % 2 === 0 ? 1 : -1) * Math.min(range, at),
        y: device.y + (at >> 1),
      })),
    fan: () =>
      Array.from({ length: range }, (_, step) => ({ x: device.x + facingOf(device) * step, y: device.y })),
    portal: () => discAround(exitOf(device), 2),
    magnet: () => discAround(device, range).filter(far),
    creature: () => discAround(device, range).filter(far),
  };
  for (const { x, y } of reaches[kind]())
    if (isInside(x, y) && (x + y) % 2 === 0)
      glass.speck(surface, contents, x, y, mix(colour, THEME.paper, 0.2));
}

/** The finds that are left and the devices. With an outlook, a sign over each find says what the pour would do to it. */
export function paintFurniture(
  marking: Marking,
  contents: Contents,
  { finds, devices }: Scene,
  outlook?: Outlook,
): void {
  const { surface, glass, words } = marking;
  for (const device of devices) if (!device.shut) paintReach(marking, contents, device);
  for (const device of devices) paintDevice(marking, device);
  finds.forEach((find, at) => {
    if (find.freed) return;
    paintFind(marking, find);
    const fate = outlook && isShown(words, find) && fateOf(outlook, at);
    const [column, row] = [glass.columnOf(find.x) + glass.scale - 1, glass.rowOf(find.y + 1) - glass.scale];
    if (fate)
      surface.text(
        column,
        row,
        fate === "likely" ? "✓" : "✗",
        fate === "likely" ? THEME.good : THEME.warn,
        THEME.paper,
        true,
      );
  });
}

function edgeOf(area: readonly Point[]): Point[] {
  const covered = new Set(area.map(({ x, y }) => cellAt(x, y)));
  return area.filter(
    ({ x, y }) => ![1, -1, STRIDE, -STRIDE].every((side) => covered.has(cellAt(x, y) + side)),
  );
}

const colourOfStroke = ({ glass, words }: Marking, { material }: Stroke): Colour =>
  material === undefined ? THEME.ink : glass.colourOf(entry(words.content.materials, material));

/** Dots round what toys will do at the find that is aimed at, and where the stream lands. */
export function paintStrokes(
  marking: Marking,
  contents: Contents,
  { shatter, impact }: Laws,
  aimedAt: Point | undefined,
  path: readonly number[],
): void {
  const landing = { x: path.at(-1) ?? 0, y: path.length };
  const strokes = [
    ...(aimedAt ? shatter.map((stroke) => ({ ...stroke, x: aimedAt.x + 1, y: aimedAt.y })) : []),
    ...(path.length > 0 ? impact.map((stroke) => ({ ...stroke, ...landing })) : []),
  ];
  for (const stroke of strokes) {
    const colour = mix(colourOfStroke(marking, stroke), THEME.paper, 0.2);
    for (const { x, y } of edgeOf(areaOf(stroke)))
      if (stroke.shape === "disc" || (y === stroke.y && x % 3 === 0))
        marking.glass.speck(marking.surface, contents, x, y, colour);
  }
}

/** Brackets round a pixel, which leave the pixel itself in view. `area` is what a tool or a brush would cover. */
export function paintCursor({ surface, glass }: Marking, { x, y }: Point, area: readonly Point[] = []): void {
  for (const point of edgeOf(area)) {
    if (glass.ascii) surface.glyph(glass.columnOf(point.x), glass.rowOf(point.y), "+", THEME.gold);
    else glass.pixel(surface, point.x, point.y, THEME.gold);
  }
  if (glass.ascii) {
    surface.text(glass.columnOf(x) - 1, glass.rowOf(y), ">", THEME.paper, THEME.gold, true);
    surface.text(glass.columnOf(x + 1), glass.rowOf(y), "<", THEME.paper, THEME.gold, true);
    return;
  }
  for (const step of [-3, -2, 2, 3]) {
    glass.pixel(surface, x + step, y, 0xffffff);
    glass.pixel(surface, x, y + step, 0xffffff);
  }
}

/** Ticks for which a blast's ring spreads. */
const RING = 6;

/** A pour in motion, with its debris in flight and the rings of its blasts. */
export function paintPouring(marking: Marking, pouring: Pouring, calm: boolean): Contents {
  const { surface, glass } = marking;
  const { matter, sparks, forces, done } = pouring;
  const { cells, chemistry, tick } = matter;
  const contents = { cells, chemistry, tick, sparks: done || calm ? undefined : sparks };
  glass.paint(surface, contents);
  for (const { x, y, material } of forces.debris.flying) {
    const thrown = chemistry.materials[material];
    if (thrown) glass.dot(surface, contents, x >> 4, y >> 4, thrown.glyph, glass.colourOf(thrown));
  }
  if (done || calm) return contents;
  const bursts = forces.strikes.flatMap((each) =>
    each.shape === "disc" ? { ...each, radius: each.size } : [],
  );
  for (const blast of [...forces.blasts, ...bursts].filter((each) => tick - each.tick < RING)) {
    const radius = blast.radius + tick - blast.tick;
    const colour = mix(0xfff0c0, THEME.paper, (tick - blast.tick) / RING);
    for (const { x, y } of discAround(blast, radius))
      if ((x - blast.x) ** 2 + (y - blast.y) ** 2 > radius * radius - radius)
        glass.dot(surface, contents, x, y, "*", colour);
  }
  return contents;
}
