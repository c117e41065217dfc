import type { Content } from "../../../content/systems/index.js";
import type { Field } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import { PX } from "../../../engine/night/fight/space.js";
import { THEME } from "../../../text/theme.js";
import type { View } from "./view.js";

const FRIEND = 0x48d890;

/** A recruit wears its enemy's sprite, edged in green where an enemy's is red. */
export function paintParty(view: View, content: Content, { allies, tick }: Field, calm: boolean): void {
  const { ascii } = view.scene;
  for (const ally of allies) {
    if (ally.hp === 0 || (!calm && ally.hurt > 90 && tick % 8 < 4)) continue;
    const sprite = spriteOf(content, ally.id);
    const look = ascii ? { colour: FRIEND } : { outline: FRIEND, tint: [0x2c6858, 0.3] as const };
    view.sprite(sprite, ally.x, ally.y, { ...look, flip: ally.facing < 0 });
    view.label(ally.x, ally.y + (sprite.pixels.length + 2) * PX, ascii ? "<3" : "♥", THEME.good);
  }
}
