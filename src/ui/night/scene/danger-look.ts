// The one look of what kills. Nothing harmless is given any of these colours.
import type { SpriteStyle } from "../../scene/scene.js";

/** A warning in its last moments, and before them. */
export const IMMINENT = 0xff4860;
export const FOREWARNED = 0xc0405c;

/** Round what kills, in pixels, and behind it, in ASCII. */
export const SHADES = {
  plain: { outline: 0xcc1c38, backing: 0x7c1028 },
  attacking: { outline: 0xff3850, backing: 0xb01834 },
} as const;

/**
 * The small fry of a swarm are a flat red, in two shades that tell neighbours apart, and nothing on them is as bright as
 * a missile. Those that are still running in are a warning of themselves: the same, but dark.
 */
export const FRY = [SHADES.plain.outline, SHADES.attacking.outline] as const;
export const COMING = [0x5c1830, 0x78203c] as const;

export function deadly(ascii: boolean, shade: keyof typeof SHADES = "plain"): SpriteStyle {
  const { outline, backing } = SHADES[shade];
  return ascii ? { backing } : { outline, fine: true };
}

/** A missile is white hot. */
export function deadlyMissile(ascii: boolean): SpriteStyle {
  return { ...deadly(ascii, "attacking"), tint: [0xffffff, 0.8] };
}
