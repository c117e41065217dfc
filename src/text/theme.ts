import { type Colour, mix } from "../terminal/colour.js";

/** The game paints its own background, so it looks the same on a light terminal. */
export const THEME = {
  paper: 0x14121f,
  /** The top and bottom lines, and the selected row. */
  band: 0x2a2540,
  ink: 0xece6da,
  dim: 0x9a93ad,
  faint: 0x4d4766,
  /** Fried gold: keys, titles, and whatever is the player's own. */
  gold: 0xffc24b,
  good: 0x7ddc9a,
  bad: 0xff7b72,
  warn: 0xffa057,
  sky: 0x79c0ff,
  spirit: 0xc9a2ff,
} as const satisfies Record<string, Colour>;

/** The least brightness, of 255, at which a glyph can be read on the paper. */
const LEGIBLE = 125;

/** From 0 to 255. */
export function brightness(colour: Colour): number {
  return (3 * (colour >> 16) + 6 * ((colour >> 8) & 255) + (colour & 255)) / 10;
}

/** A dark colour, raised until it can be read as a letter. */
export function legible(colour: Colour): Colour {
  const now = brightness(colour);
  return now >= LEGIBLE ? colour : mix(colour, 0xffffff, (LEGIBLE - now) / (255 - now));
}

export function hex(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
