import type { Sprite } from "../../engine/entries.js";
import { memoBy } from "../../engine/memo.js";
import type { Colour } from "../../terminal/colour.js";
import { legible } from "../../text/theme.js";

/** A picture that a scene cannot do without. */
export function artOf(art: Record<string, Sprite>, name: string): Sprite {
  const sprite = art[name];
  if (!sprite) throw new Error(`There is no art "${name}"`);
  return sprite;
}

export function recoloured(sprite: Sprite, change: (colour: Colour) => Colour): Sprite {
  const palette = Object.entries(sprite.palette).map(([key, colour]) => [key, change(colour)]);
  return { ...sprite, palette: Object.fromEntries(palette) };
}

/** A change of colours that is worked out once for each sprite. */
export function repainted(change: (colour: Colour) => Colour): (sprite: Sprite) => Sprite {
  return memoBy((sprite: Sprite) => recoloured(sprite, change));
}

/** A pupil is a fine pixel and an invisible letter, so dark colours are raised for the ASCII look. */
export const legibleSprite = repainted(legible);
