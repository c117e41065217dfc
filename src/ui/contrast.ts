// The high-contrast palette. test/ui/contrast.test.ts holds it to its bounds under each kind of colour blindness.
import { best } from "../engine/numbers.js";
import { type Colour, channels, mix } from "../terminal/colour.js";
import { appearanceOf, contrast, difference } from "../terminal/vision.js";
import { brightness, THEME } from "../text/theme.js";

export const CONTRAST_THEME: Record<keyof typeof THEME, Colour> = {
  paper: 0x000000,
  band: 0x222222,
  ink: 0xffffff,
  dim: 0xb4b4b4,
  faint: 0x707070,
  gold: 0xefd600,
  good: 0x18d0ff,
  bad: 0xff7828,
  warn: 0xf7a078,
  sky: 0x7888ef,
  spirit: 0xb878b8,
};

const SWAPS = new Map<Colour, Colour>(
  Object.entries(THEME).map(([name, colour]) => [colour, CONTRAST_THEME[name as keyof typeof THEME]]),
);

/** What a part of a real-time scene means to the player, with the darkest and lightest colour that it gets. */
export const PLANES = {
  scenery: [0x000000, 0x2c2c2c],
  ground: [0x585858, 0x787878],
  self: [0xb0b0b0, 0xffffff],
  friend: [0x2088ff, 0x40b8ff],
  danger: [0xf85800, 0xffa820],
} as const satisfies Record<string, [Colour, Colour]>;

export type Plane = keyof typeof PLANES;

/** A colour in high contrast. On a plane only its brightness is kept; elsewhere only the theme's colours change. */
export function contrasted(colour: Colour, plane?: Plane): Colour {
  if (!plane) return SWAPS.get(colour) ?? colour;
  const [dark, light] = PLANES[plane];
  // In a few steps, so that a scene is no dearer to send.
  return mix(dark, light, Math.round(brightness(colour) / 51) / 5);
}

const LEVELS = [0, 40, 72, 100, 126, 150, 172, 194, 215, 235, 255];
/** The ΔE that is sought between any two colours that are set apart, and their least contrast with the paper. */
const APART = 10;
const VISIBLE = 2;
/** Colours that end nearer than this are moved again, and the most times that the list is gone over to do so. */
const CROWDED = 7.2;
const PASSES = 3;

/** For each colour in turn, the nearest that everyone can tell from those before it. With none left, the most distinct. */
export function setApart(colours: readonly Colour[]): Colour[] {
  const paper = appearanceOf(CONTRAST_THEME.paper);
  const free = LEVELS.flatMap((red) =>
    LEVELS.flatMap((green) => LEVELS.map((blue) => (red << 16) | (green << 8) | blue)),
  )
    .map((colour) => ({ colour, looks: appearanceOf(colour), room: APART }))
    .filter(({ looks }) => contrast(looks, paper) >= VISIBLE);
  const chosen = colours.map((own) => {
    const wanted = channels(own);
    const away = (colour: Colour): number =>
      Math.hypot(...channels(colour).map((value, at) => value - (wanted[at] as number)));
    const taken = free.reduce((best, next) =>
      next.room > best.room || (next.room === best.room && away(next.colour) < away(best.colour))
        ? next
        : best,
    );
    for (const each of free) each.room = Math.min(each.room, difference(each.looks, taken.looks));
    return taken;
  });
  for (let turn = PASSES * chosen.length - 1; turn >= 0; turn--) {
    const at = turn % chosen.length;
    const others = chosen.toSpliced(at, 1);
    const roomOf = ({ looks }: (typeof free)[number]): number =>
      Math.min(...others.map((other) => difference(looks, other.looks)));
    const now = chosen[at];
    if (now && roomOf(now) < CROWDED) chosen[at] = best(free, roomOf) ?? now;
  }
  return chosen.map(({ colour }) => colour);
}
