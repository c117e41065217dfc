// The oil boiling over: two waves that run out from the hero, and the bubbling ground that they leave.
import { BOIL_WAVE } from "../../../engine/night/fight/boil.js";
import type { Field } from "../../../engine/night/fight/field.js";
import { groundAt, type Land } from "../../../engine/night/fight/land.js";
import { PX, VIEW } from "../../../engine/night/fight/space.js";
import { scatter } from "../../scene/particles.js";
import type { View } from "./view.js";

/** From the crest to the tail. None is near the red of danger. */
const OIL = [0xffffff, 0xfff0a0, 0xffd850, 0xe8b830, 0xb08c20] as const;
/** Pixels: the length of a wave, and its height at the crest. */
const [LENGTH, HEIGHT] = [14, 32];

export function paintBoil(view: View, land: Land, { boil, camera }: Field, calm: boolean): void {
  if (!boil) return;
  const front = boil.age * BOIL_WAVE.speed;
  for (let x = camera; x < camera + VIEW.w; x += PX) {
    const behind = Math.floor((front - Math.abs(x - boil.x)) / PX);
    if (behind < 0) continue;
    const ground = groundAt(land, x);
    const luck = scatter(x / PX + (calm ? 0 : 97 * (boil.age >> 3)), 7);
    view.dot(x, ground - PX, luck < 2 ? "o" : "~", OIL[luck < 2 ? 1 : 3]);
    if (luck === 0) view.dot(x, ground + ((boil.age % 8) >> 1) * PX, "o", OIL[2]);
    if (behind >= LENGTH || calm) continue;
    const height = HEIGHT * (1 - behind / LENGTH) ** 2 + luck / 2;
    const ink = OIL[Math.floor((behind * OIL.length) / LENGTH)] ?? OIL[0];
    for (let up = 0; up < height; up++)
      view.dot(x, ground + up * PX, behind > 2 ? "~" : x < boil.x ? "(" : ")", ink);
  }
}
