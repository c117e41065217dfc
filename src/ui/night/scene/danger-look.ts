// The one look of what kills. Nothing harmless is given any of these colours.
import type { SpriteStyle } from "../../scene/scene.js";

/** A warning in its last moments, and before them. */
export const IMMINENT = 0xff4860;
export const FOREWARNED = 0xc0405c;

/** Round what kills, in pixels, and behind it, in ASCII. */
export const SHADES = {
  plain: { outline: 0xcc1c38, backing: 0x7c1028 },
  /** The small fry of a swarm while they are far off, so that what is near or large stands out from them. */
  far: { outline: 0x801028, backing: 0x540a1c },
  attacking: { outline: 0xff3850, backing: 0xb01834 },
} as const;

export function deadly(ascii: boolean, shade: keyof typeof SHADES = "plain"): SpriteStyle {
  const { outline, backing } = SHADES[shade];
  return ascii ? { backing } : { outline, fine: true };
}
