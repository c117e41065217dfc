// What every part of the shop's picture is painted with: its measurements, its light and its brushes.
import type { Content } from "../../../content/systems/index.js";
import type { Translator } from "../../../content/translator.js";
import type { ShopPicture } from "../../../engine/campaign/picture-state.js";
import { findEntry, type Sprite } from "../../../engine/entries.js";
import { clamp } from "../../../engine/numbers.js";
import type { Room } from "../../../engine/shop/premises/vocabulary.js";
import type { Rect } from "../../../terminal/cells.js";
import { type Colour, mix } from "../../../terminal/colour.js";
import { legible, THEME } from "../../../text/theme.js";
import type { Scene, SpriteStyle } from "../../scene/scene.js";
import { artOf, poseOf, widest } from "../../scene/sprites.js";

export interface Span {
  x: number;
  width: number;
}

/** Pixels. Every row is even, so that it is also the top of a cell. */
export interface Layout extends Record<Room, Span> {
  /** Where the rivals stand. In a narrow picture it lies behind the front. */
  lane: Span;
  ground: number;
  ceiling: number;
  /** The top of the flat roof. */
  roof: number;
  /** Only a tall picture has the room on the roof. */
  attic: Rect | undefined;
  isWide: boolean;
}

export interface Light {
  /** 0 by day and 1 at night. */
  dark: number;
  zenith: Colour;
  horizon: Colour;
}

export interface Stage {
  scene: Scene;
  content: Content;
  t: Translator;
  picture: ShopPicture;
  layout: Layout;
  light: Light;
  /** Sixtieths of a second, for steam, weather and idle motion. */
  tick: number;
}

const WIDE = 120;
/** Wider than this, the shop stays its size and the land round it grows. */
const WIDEST_PLOT = 176;

/** Things and people on a room's floor, counting the fryer and the owner, or the counter and a table. */
function crowding({ fittings, staff, recruits }: ShopPicture, content: Content, room: Room): number {
  const standing = fittings
    .flatMap((id) => findEntry(content.fittings, id) ?? [])
    .filter((each) => each.room === room && each.mount === "floor");
  return 2 + standing.length + [...staff, ...recruits].filter(({ spot }) => spot === room).length;
}

/** The wall between the kitchen and the hall stands where it leaves each the room that it needs. */
export function layoutOf({ width, height }: Scene, picture: ShopPicture, content: Content): Layout {
  const [cooking, seating] = [crowding(picture, content, "kitchen"), crowding(picture, content, "hall")];
  const wall = 0.16 + 0.65 * clamp(cooking / (cooking + seating), 0.42, 0.66);
  const isWide = width >= WIDE;
  const plot = Math.min(width, WIDEST_PLOT);
  const own = isWide ? plot * 0.8 : plot;
  const edge = (share: number): number => ((width - plot) >> 1) + Math.round(own * share);
  const span = (from: number, to: number): Span => ({ x: edge(from), width: edge(to) - edge(from) });
  const [street, storey] = height >= 44 ? [6, 14] : height >= 28 ? [4, 12] : [2, 10];
  const ground = height - street;
  const roof = ground - storey - 2;
  const [kitchen, front] = [span(0.16, wall), span(0.81, 1)];
  const attic = { x: kitchen.x + 1, y: roof - 8, width: Math.min(28, kitchen.width - 4), height: 8 };
  return {
    yard: span(0, 0.16),
    kitchen,
    hall: span(wall, 0.81),
    front,
    lane: isWide ? { x: edge(1), width: Math.round(plot - own) } : front,
    ground,
    ceiling: ground - storey,
    roof,
    attic: roof >= 16 ? attic : undefined,
    isWide,
  };
}

const HOURS = [
  { hour: 9, dark: 0.08, zenith: 0x4a88d8, horizon: 0xffe4cc },
  { hour: 12, dark: 0, zenith: 0x3c84d8, horizon: 0xb4dcf4 },
  { hour: 16, dark: 0.05, zenith: 0x4878c0, horizon: 0xf0d8a8 },
  { hour: 18, dark: 0.35, zenith: 0x48488c, horizon: 0xf89058 },
  { hour: 19.5, dark: 0.75, zenith: 0x201c54, horizon: 0x9c4878 },
  { hour: 21, dark: 1, zenith: 0x0c0a26, horizon: 0x302868 },
] as const;
/** Hours by which the evening comes early. */
const EARLY = { spring: 0, summer: -0.5, autumn: 0.5, winter: 1.5 };
const OVERCAST = {
  clear: [0, 0],
  cloud: [0x9aa4b8, 0.5],
  rain: [0x566078, 0.8],
  snow: [0xaab2c8, 0.7],
  haze: [0xf0c890, 0.45],
  fog: [0xb8bcc8, 0.9],
  gale: [0x7888a8, 0.45],
} as const;
const NIGHT = 0x141238;

export function lightOf({ hour, season, sky }: ShopPicture): Light {
  const solar = clamp(hour > 14 && hour < 21 ? hour + EARLY[season] : hour, 9, 21);
  const from = HOURS.findLast((each) => each.hour <= solar) ?? HOURS[0];
  const to = HOURS.find((each) => each.hour > solar) ?? from;
  const share = to === from ? 0 : (solar - from.hour) / (to.hour - from.hour);
  const dark = from.dark + (to.dark - from.dark) * share;
  const [grey, cover] = OVERCAST[sky];
  const clouded = (colour: Colour): Colour => mix(colour, mix(grey, NIGHT, dark * 0.8), cover);
  return {
    dark,
    zenith: clouded(mix(from.zenith, to.zenith, share)),
    horizon: clouded(mix(from.horizon, to.horizon, share)),
  };
}

/** A colour out of doors at this hour. */
export function outdoors({ light }: Stage, colour: Colour): Colour {
  return mix(colour, NIGHT, light.dark * 0.55);
}

/** The style of a sprite that stands near the shop's lights. Letters stay bright enough to read. */
export function lamplit({ light, scene }: Stage): SpriteStyle {
  return scene.ascii ? {} : { tint: [NIGHT, light.dark * 0.25] };
}

/** How much of a colour lies behind the letters in ASCII. */
const WASH = 0.2;

/** A flat area. In ASCII it is a wash of the colour, with `pattern` repeated across it and shifted on each row. */
export function block(
  scene: Scene,
  { x, y, width, height }: Rect,
  colour: Colour,
  pattern = " ",
  strength = 1,
): void {
  if (!scene.ascii) {
    scene.fill(x, y, width, height, colour);
    return;
  }
  const wash = mix(THEME.paper, colour, WASH);
  const ink = mix(wash, legible(colour), strength);
  for (let down = y; down < y + height; down += 2) {
    const shift = (down >> 1) * (pattern.length >> 1);
    for (let across = x; across < x + width; across++)
      scene.glyphs(across, down, pattern.charAt(Math.abs(across + shift) % pattern.length), ink, 1, wash);
  }
}

export function piece({ content }: Stage, name: string, pose = "", frame = 0): Sprite {
  return poseOf(artOf(content.art, `shop.${name}`), pose, frame);
}

export function sizeOf({ ascii }: Scene, sprite: Sprite): { width: number; height: number } {
  return ascii
    ? { width: widest(sprite.ascii), height: sprite.ascii.length * 2 }
    : { width: widest(sprite.pixels), height: sprite.pixels.length };
}
