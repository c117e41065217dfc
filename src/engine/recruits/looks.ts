// How one recruit looks: its form, and its colour.
import { entry, type Sprite, type Text } from "../entries.js";
import { memoBy } from "../memo.js";
import { formOf } from "./bonds.js";
import type { RecruitContent } from "./content.js";
import type { Recruit } from "./state.js";

type Looks = Pick<Recruit, "id" | "answers" | "rare">;

const SHIFTS = [16, 8, 0];

/** The tint at the colour's own brightness, with a fifth of the colour left so that the picture still reads. */
function leaning(colour: number, tint: number): number {
  const channel = (of: number, shift: number): number => (of >> shift) & 0xff;
  const light = Math.max(...SHIFTS.map((shift) => channel(colour, shift)));
  const mixed = (shift: number): number =>
    Math.round((4 * channel(tint, shift) * light) / 255 / 5 + channel(colour, shift) / 5);
  return SHIFTS.reduce((whole, shift) => whole | (mixed(shift) << shift), 0);
}

const tintsOf = memoBy((_sprite: Sprite) => new Map<number, Sprite>());

function inColour(content: RecruitContent, { id, rare }: Looks, sprite: Sprite): Sprite {
  if (!rare) return sprite;
  const tint = entry(content.recruitable, id).rareColour ?? content.recruitRules.capture.rareColour;
  const made = tintsOf(sprite).get(tint);
  if (made) return made;
  const colours = Object.entries(sprite.palette).map(([key, colour]) => [key, leaning(colour, tint)]);
  const tinted = { ...sprite, palette: Object.fromEntries(colours) };
  tintsOf(sprite).set(tint, tinted);
  return tinted;
}

export function nameOf(content: RecruitContent, recruit: Looks): Text {
  return (formOf(content, recruit) ?? entry(content.recruitable, recruit.id)).name;
}

export function portraitOf(content: RecruitContent, recruit: Looks): Sprite {
  const own = formOf(content, recruit)?.sprite ?? entry(content.recruitable, recruit.id).portrait;
  return inColour(content, recruit, own);
}

/** From head to foot. `wild` is how the battle system draws its kind, if it does. */
export function figureOf(content: RecruitContent, recruit: Looks, wild?: Sprite): Sprite {
  const { figure, portrait } = entry(content.recruitable, recruit.id);
  return inColour(content, recruit, formOf(content, recruit)?.sprite ?? figure ?? wild ?? portrait);
}
