import type { Sprite } from "../../engine/entries.js";
import type { Colour } from "../../terminal/colour.js";
import { legible } from "../theme.js";

/** A picture that a scene cannot do without. */
export function artOf(art: Record<string, Sprite>, name: string): Sprite {
  const sprite = art[name];
  if (!sprite) throw new Error(`There is no art "${name}"`);
  return sprite;
}

/** Makes a function of a sprite run once for each sprite. */
export function perSprite(make: (sprite: Sprite) => Sprite): (sprite: Sprite) => Sprite {
  const made = new WeakMap<Sprite, Sprite>();
  return (sprite) => {
    if (!made.has(sprite)) made.set(sprite, make(sprite));
    return made.get(sprite) as Sprite;
  };
}

export function recoloured(sprite: Sprite, change: (colour: Colour) => Colour): Sprite {
  const palette = Object.entries(sprite.palette).map(([key, colour]) => [key, change(colour)]);
  return { ...sprite, palette: Object.fromEntries(palette) };
}

/** A pupil is a fine pixel and an invisible letter, so dark colours are raised for the ASCII look. */
export const legibleSprite = perSprite((sprite) => recoloured(sprite, legible));
