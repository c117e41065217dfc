// The colours of a person, which follow from the number that their name gives.

import type { Sprite } from "../../../engine/entries.js";
import { mix } from "../../../terminal/colour.js";
import { scatter } from "../../scene/particles.js";
import { artOf } from "../../scene/sprites.js";

const FACES = 6;
const HAIR = [0x1c1620, 0x241820, 0x8a5430, 0x1c1620, 0xd8a858, 0x201c38, 0xb8503c, 0xc8c8d8];
const SKIN = [0xf0c49a, 0xf6d4b0, 0xdca878, 0xc89068];
const COATS = [0x5aa0e0, 0xe07a9a, 0x6cc08a, 0xb89ae8, 0xe8b860, 0x48c0c0, 0xe86850];

/** Recolours the hair, skin and coat of a figure or a face. */
export function paletteOf(look: number): Sprite["palette"] {
  const of = (colours: readonly number[], salt: number): number =>
    colours[scatter(look + salt, colours.length)] ?? 0;
  return { h: of(HAIR, 1), s: of(SKIN, 2), C: of(COATS, 3) };
}

/** The portrait that goes with a figure. */
export function faceOf(art: Record<string, Sprite>, look: number): Sprite {
  const face = artOf(art, `shop.face-${scatter(look, FACES) + 1}`);
  const { h = 0, ...rest } = paletteOf(look);
  // Black hair shows against a wall, but not against the screen's own dark paper.
  return { ...face, palette: { ...face.palette, ...rest, h: mix(h, 0xb8a8d0, 0.22) } };
}
