// Whether the hero is doing what a soul wants.
import type { Field, Foe } from "../field.js";
import { PX, side } from "../space.js";
import type { Deed, Quarry } from "./state.js";

const CLOSE = 8 * PX;
const FAR = 15 * PX;

const AS_IT_FELL: Partial<Record<Deed, (foe: Foe) => boolean>> = {
  burning: ({ burning }) => burning > 0,
  chilled: ({ chilled }) => chilled > 0,
};

const WHILE_TIED: Partial<Record<Deed, (field: Field, quarry: Quarry) => boolean>> = {
  aloft: ({ hero }) => hero.airborne > 0,
  still: ({ hero }) => hero.airborne === 0 && hero.vx === 0,
  dashing: ({ hero }) => hero.dashIn > 0,
  close: ({ hero }, { x }) => Math.abs(x - hero.x) <= CLOSE,
  far: ({ hero }, { x }) => Math.abs(x - hero.x) >= FAR,
  behind: ({ hero }, { x, facing }) => hero.vx !== 0 && side(x, hero.x) !== facing,
  unwatched: ({ hero }, { x }) => side(hero.x, x) !== hero.facing,
  commanded: ({ allies }) => allies.some(({ acting, hp }) => acting > 0 && hp > 0),
};

export function fellAsWished({ deed }: Quarry, foe: Foe): boolean {
  return deed !== null && AS_IT_FELL[deed]?.(foe) === true;
}

export function isDoingDeed(field: Field, quarry: Quarry): boolean {
  return quarry.deed !== null && WHILE_TIED[quarry.deed]?.(field, quarry) === true;
}

/** Whether its deed is one that can still be done once it has fallen. */
export function isDoneWhileTied({ deed }: Pick<Quarry, "deed">): boolean {
  return deed !== null && deed in WHILE_TIED;
}
