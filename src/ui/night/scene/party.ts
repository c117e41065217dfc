import type { Content } from "../../../content/systems/index.js";
import { findEntry } from "../../../engine/entries.js";
import type { Ally, Field } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import { SAFE } from "../../../engine/night/fight/party/allies.js";
import { lurable, lureIn } from "../../../engine/night/fight/party/lure.js";
import { ACTING, isReady } from "../../../engine/night/fight/party/signatures.js";
import { middle, PX } from "../../../engine/night/fight/space.js";
import { figureOf } from "../../../engine/recruits/index.js";
import { THEME } from "../../../text/theme.js";
import { poseOf } from "../../scene/sprites.js";
import type { View } from "./view.js";

/** Only the party has a green edge in pixels, or a green backing in ASCII. */
const FRIEND = { outline: 0x1c7c54, backing: 0x145c38 };
/** Ticks for which a wound blinks, and for which a move's ring spreads. */
const [BLINK, SPREAD] = [24, 16];
const WIDEST_RING = 46;

function paintMove(view: View, content: Content, { hero }: Field, { signature, acting }: Ally): void {
  const age = ACTING - acting;
  const reach = findEntry(content.signatures, signature)?.reach;
  if (acting === 0 || age > SPREAD || reach === undefined) return;
  const radius = (Math.min(reach, WIDEST_RING) * (age + 2)) / (SPREAD + 2);
  view.scene.ring(view.x(hero.x), view.y(middle(hero)), radius, "*", THEME.good);
}

export function paintParty(view: View, content: Content, field: Field, calm: boolean): void {
  const { scene } = view;
  const { tick } = field;
  for (const foe of field.foes) if (foe.hexed > 0) view.dot(foe.x, foe.y + foe.h + 4 * PX, "%", THEME.spirit);
  for (const [at, ally] of field.allies.entries()) {
    if (ally.hp === 0) continue;
    paintMove(view, content, field, ally);
    if (!calm && ally.hurt > SAFE - BLINK && tick % 8 < 4) continue;
    const wild = spriteOf(content, ally.id);
    const figure = findEntry(content.recruitable, ally.id)
      ? figureOf(content, { id: ally.id, ...ally.looks }, wild)
      : wild;
    const isActing = ally.acting > ACTING - 2 * SPREAD;
    const sprite = poseOf(figure, isActing ? "windup" : "move", ally.vx === 0 || calm ? 0 : tick >> 3);
    const edge = scene.ascii
      ? { backing: FRIEND.backing }
      : { outline: isActing ? THEME.gold : FRIEND.outline };
    view.sprite(sprite, ally.x, ally.y, { flip: ally.facing < 0, ...edge });
    const heart = scene.ascii ? "<3" : "♥";
    const [mark, colour] = isReady(ally) ? [`[${at + 1}]`, THEME.gold] : [heart, THEME.good];
    view.label(ally.x, ally.y + (sprite.pixels.length + 2) * PX, mark, colour);
  }
}

/** Marks the foes who would come for the bait: brightly while it can be held out, and with a heart as they eat. */
export function paintBaited(view: View, field: Field, kinds: readonly string[]): void {
  const colour = lureIn(field) === 0 ? THEME.gold : THEME.dim;
  view.scene.on("friend", () => {
    for (const { x, y, h, lured } of lurable(field, kinds))
      view.label(
        x,
        y + h + 7 * PX,
        lured > 0 ? (view.scene.ascii ? "<3" : "♥♥") : "~~",
        lured > 0 ? THEME.gold : colour,
      );
  });
}
