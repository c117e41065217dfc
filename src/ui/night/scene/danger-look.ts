// The one look of what kills. Nothing harmless is given any of these colours.
import type { Sprite } from "../../../engine/entries.js";
import { memoBy } from "../../../engine/memo.js";
import { best } from "../../../engine/numbers.js";
import { brightness } from "../../../text/theme.js";
import { OUTLINE, type SpriteStyle } from "../../scene/scene.js";
import { recoloured } from "../../scene/sprites.js";

/** A warning in its last moments, and before them. */
export const IMMINENT = 0xff4860;
export const FOREWARNED = 0xc0405c;

const DUSK = [0x28102c, 0.55] as const;

/** Round what kills, in pixels, and behind it, in ASCII. */
export const SHADES = {
  plain: { outline: 0xcc1c38, backing: 0x7c1028 },
  attacking: { outline: 0xff3850, backing: 0xb01834 },
} as const;

export function deadly(ascii: boolean, shade: keyof typeof SHADES = "plain"): SpriteStyle {
  const { outline, backing } = SHADES[shade];
  return ascii ? { backing } : { outline, fine: true };
}

/** With a red edge, the small fry of a swarm would run together. So they are red all over, but for a highlight. */
export const deadlyFry = memoBy(({ palette, pixels }: Sprite): SpriteStyle => {
  const body = best(Object.keys(palette), (key) => pixels.join("").split(key).length) ?? "";
  const redOf = (colour: number): number =>
    colour === palette[body]
      ? SHADES.attacking.outline
      : brightness(colour) > brightness(palette[body] ?? 0)
        ? 0xffd0c0
        : SHADES.plain.outline;
  return { palette: recoloured(palette, redOf), outline: OUTLINE };
});

/** One that is still running in is a warning of itself: the same, but dark. */
export function comingFry(sprite: Sprite, ascii: boolean): SpriteStyle {
  return ascii ? { colour: FOREWARNED } : { ...deadlyFry(sprite), tint: DUSK };
}
