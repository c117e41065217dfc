import type { Content } from "../../../content/systems/index.js";
import { findEntry, type Sprite } from "../../../engine/entries.js";
import type { Ally, Field } from "../../../engine/night/fight/field.js";
import { spriteOf } from "../../../engine/night/fight/fight.js";
import { SAFE } from "../../../engine/night/fight/party/allies.js";
import { ACTING, commanded, isOpen, moveOf } from "../../../engine/night/fight/party/commands.js";
import type { Signature, SignatureArgs } from "../../../engine/night/fight/party/content.js";
import { middle, PX, percentOf } from "../../../engine/night/fight/space.js";
import { figureOf, portraitOf } from "../../../engine/recruits/index.js";
import { THEME } from "../../../text/theme.js";
import { poseOf } from "../../scene/sprites.js";
import { FineScene } from "./fine-scene.js";
import { shrunk } from "./shrunk.js";
import type { View } from "./view.js";

/** Only the party has a green edge in pixels, or a green backing in ASCII. */
const FRIEND = { outline: 0x1c7c54, backing: 0x145c38 };
const SHADE = [0x145c38, 0.25] as const;
/** Ticks for which a wound blinks, and for which a move's ring spreads. */
const [BLINK, SPREAD] = [24, 16];
const WIDEST_RING = 46;
/** Among more foes than this, a face or a second ring would only be in the way. */
const FEW = 6;
/** A hero as high as this would be taken for the face. */
const HIGH = 20 * PX;
/** Ticks between two rings, and for which a face is shown. */
const [RING_GAP, CUT_IN] = [5, 2 * SPREAD];

/** A move's rings are of the first of these that it does. */
const HUES: [keyof SignatureArgs, number][] = [
  ["burn", THEME.warn],
  ["chill", THEME.sky],
  ["heal", THEME.good],
  ["hex", THEME.spirit],
  ["stun", THEME.ink],
  ["reflect", THEME.good],
];
/** Pixels: the radius of the shelter that stands over a hero whom a move has made safe. */
const SHELTER = 10;

function hueOf({ effects }: Signature): number {
  return HUES.find(([term]) => effects.some((effect) => term in effect))?.[1] ?? THEME.good;
}

function paintShelter(view: View, content: Content, { hero, allies }: Field): void {
  const shelters = (ally: Ally): boolean =>
    ally.acting > 0 && moveOf(content, ally).effects.some((effect) => "ward" in effect);
  if (hero.guard === 0 || hero.dashing > 0 || !allies.some(shelters)) return;
  for (const radius of [SHELTER, SHELTER + 1])
    view.scene.ring(view.x(hero.x), view.y(hero.y) - 4, radius, "#", THEME.good, 0.7);
}

function paintMove(
  view: View,
  content: Content,
  { hero, foes }: Field,
  { signature, acting, link }: Ally,
): void {
  const age = ACTING - acting;
  const move = findEntry(content.signatures, signature);
  if (acting === 0 || !move) return;
  const reach = Math.min(
    WIDEST_RING,
    link > 0 ? percentOf(move.reach, content.nightRules.allies.timed.stretch) : move.reach / 2,
  );
  // A well-timed move has two rings, and one more for each link of its chain, unless the field is crowded.
  for (let ring = 0; ring < (link > 0 && foes.length <= FEW ? link + 1 : 1); ring++) {
    const spread = age - RING_GAP * ring;
    if (spread < 0 || spread > SPREAD) continue;
    const colour = link === 0 ? FRIEND.outline : ring % 2 === 0 ? hueOf(move) : FRIEND.outline;
    view.ring(hero.x, middle(hero), (reach * PX * (spread + 2)) / (SPREAD + 2), link > 0 ? "*" : ".", colour);
  }
}

/** The face of whoever has just made a well-timed move, sliding in at the top. It is brief, and behind everything that matters. */
function paintCutIn({ scene, left }: View, content: Content, { id, looks, acting, link }: Ally): void {
  const age = ACTING - acting;
  if (link === 0 || age > CUT_IN || !findEntry(content.recruitable, id)) return;
  const x = left + 20 + 16 * (link - 1) - Math.max(0, 12 - 2 * age);
  scene.on("ground", () => {
    scene.fill(x - 7, 3, 14, 12, FRIEND.outline);
    scene.fill(x - 6, 4, 12, 10, THEME.paper);
    scene.sprite(portraitOf(content, { id, ...looks }), x, 14, { centred: true });
  });
}

/** A member is small and dim, so that the hero stands out, except while it makes its move. */
function paintMember(view: View, ally: Ally, sprite: Sprite, isActing: boolean): void {
  const { scene } = view;
  const flip = ally.facing < 0;
  const style = { flip, outline: isActing ? THEME.good : FRIEND.outline };
  if (scene.ascii)
    view.sprite(sprite, ally.x, ally.y, {
      flip,
      backing: FRIEND.backing,
      tint: isActing ? undefined : SHADE,
    });
  else if (isActing) view.sprite(sprite, ally.x, ally.y, style);
  else if (scene instanceof FineScene)
    scene.half.sprite(sprite, 2 * view.x(ally.x), 2 * view.y(ally.y), { ...style, centred: true });
  else view.sprite(shrunk(sprite), ally.x, ally.y, { ...style, tint: SHADE });
}

export function paintParty(view: View, content: Content, field: Field, calm: boolean): void {
  const { scene } = view;
  const { tick } = field;
  for (const foe of field.foes) if (foe.hexed > 0) view.dot(foe.x, foe.y + foe.h + 4 * PX, "%", THEME.spirit);
  paintShelter(view, content, field);
  for (const [at, ally] of field.allies.entries()) {
    if (ally.hp === 0) continue;
    paintMove(view, content, field, ally);
    if (!calm && field.foes.length <= FEW && field.hero.y < HIGH) paintCutIn(view, content, ally);
    if (!calm && ally.hurt > SAFE - BLINK && tick % 8 < 4) continue;
    const wild = spriteOf(content, ally.id);
    const figure = findEntry(content.recruitable, ally.id)
      ? figureOf(content, { id: ally.id, ...ally.looks }, wild)
      : wild;
    const isActing = ally.acting > ACTING - 2 * SPREAD;
    const sprite = poseOf(figure, isActing ? "windup" : "move", ally.vx === 0 || calm ? 0 : tick >> 3);
    paintMember(view, ally, sprite, isActing);
    const top = ally.y + ((isActing || scene.ascii ? sprite : shrunk(sprite)).pixels.length + 3) * PX;
    if (isOpen(ally) && ally === commanded(content, field, 0))
      view.label(ally.x, top, `>${at + 1}<`, THEME.paper, THEME.good);
    else if (scene.ascii) view.label(ally.x, top, "<3", THEME.good);
  }
}
