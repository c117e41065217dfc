// The one look of what kills. Nothing harmless is given any of these colours.
import type { SpriteStyle } from "../../scene/scene.js";

/** A warning in its last moments, and before them. */
export const IMMINENT = 0xff4860;
export const FOREWARNED = 0xc0405c;
/** Round what kills now, in pixels; and behind it, in ASCII. */
export const EDGE = 0xcc1c38;
export const BACKING = 0x7c1028;

export function deadly(ascii: boolean): SpriteStyle {
  return ascii ? { backing: BACKING } : { outline: EDGE, fine: true };
}
