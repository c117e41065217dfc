// A hero's figure, with the gear that is worn.
import type { Content } from "../../../content/systems/index.js";
import { findEntry, type Sprite } from "../../../engine/entries.js";
import { memoBy } from "../../../engine/memo.js";
import type { Part } from "../../../engine/night/climb/content.js";
import type { Scene, SpriteStyle } from "../../scene/scene.js";
import { artOf, poseOf, widest } from "../../scene/sprites.js";

export interface Outfit {
  hero?: string | undefined;
  gear: Readonly<Partial<Record<Part, string | undefined>>>;
}

export type HeroPose = "stand" | "move" | "jump" | "dash" | "fallen";

/** The cook's step and jump are entries of `art`, where packs replace them. */
const cookOf = memoBy((art: Content["art"]): Sprite => {
  const cook = artOf(art, "night-hero");
  const [step, jump] = [artOf(art, "night-hero-step"), artOf(art, "night-hero-jump")];
  return { ...cook, poses: { move: [{}, step], jump: [jump], ...cook.poses } };
});

/** A hat takes the place of the top cell of the head. */
const bareheaded = memoBy(
  (sprite: Sprite): Sprite => ({
    ...sprite,
    pixels: sprite.pixels.slice(2),
    ascii: sprite.ascii.slice(1),
    tint: sprite.tint?.slice(1),
  }),
);

export const gearOf = ({ figures }: Content, item?: string): Sprite | undefined =>
  findEntry(figures, `gear.${item}`)?.sprite;

export interface Stance extends SpriteStyle {
  pose?: HeroPose;
  frame?: number;
}

/** Paints the hero with the middle of the feet at (x, ground). */
export function paintOutfit(
  scene: Scene,
  content: Content,
  { hero = "", gear }: Outfit,
  x: number,
  ground: number,
  { pose = "stand", frame = 0, ...look }: Stance = {},
): void {
  const own = poseOf(findEntry(content.figures, hero)?.sprite ?? cookOf(content.art), pose, frame);
  const [hat, robe, shoes] = [
    gearOf(content, gear.hat),
    gearOf(content, gear.robe),
    gearOf(content, gear.shoes),
  ];
  const [leather] = Object.values(shoes?.palette ?? {});
  const style = { ...look, centred: true };
  const way = look.flip ? -1 : 1;
  const body = hat && pose !== "fallen" ? bareheaded(own) : own;
  const neck = ground - (scene.ascii ? body.ascii.length * 2 : body.pixels.length);
  const hatX = x + (pose === "dash" ? way : 0);
  // The hat's outline goes under the head, and the hat itself over it.
  if (hat && body !== own) scene.sprite(hat, hatX, neck, style);
  scene.sprite(body, x, ground, { ...style, palette: leather === undefined ? undefined : { b: leather } });
  if (pose === "fallen") return;
  const plain = { ...style, outline: undefined };
  if (robe && pose !== "dash") scene.sprite(robe, x, ground - (scene.ascii ? 2 : 1), plain);
  if (hat) scene.sprite(hat, hatX, neck, plain);
  // What is carried is no part of the body, so a danger shows in front of it.
  const carry = (sprite: Sprite | undefined, side: number, up: number): void => {
    const left = side > 0 ? x + 3 : x - 2 - widest((scene.ascii ? sprite?.ascii : sprite?.pixels) ?? []);
    if (sprite)
      scene.on(scene.surface.plane && "friend", () =>
        scene.sprite(sprite, left, ground - up, { flip: look.flip }),
      );
  };
  carry(gearOf(content, gear.weapon), way, 2);
  carry(gearOf(content, gear.charm), -way, 4);
}
