// What a bot does about a soul: where it stands, and what it does there.
import type { Controls, Hero, Way } from "../../engine/night/fight/field.js";
import { gripOf, isWonOver } from "../../engine/night/fight/hunt/hunt.js";
import { ticksToBeat } from "../../engine/night/fight/hunt/tricks.js";
import { PX, side, VIEW } from "../../engine/night/fight/space.js";
import type { NightContent } from "../../engine/night/reduce.js";
import type { FieldView } from "../../engine/night/view.js";

/** Pixels from a soul at which it is content. */
const [BESIDE, NEAR, THROW] = [5, 14, 30];
/** Ticks before a charge, as it was last seen, at which it jumps. */
const LEAP = 12;

/** The way to walk for a soul that is loose or tied, and a move that it would like to see. */
export function soulWish(
  { nightRules: { hunt } }: NightContent,
  { quarry, camera }: FieldView,
  hero: Hero,
): (Controls & { walk: Way }) | undefined {
  if (quarry?.step !== "loose" && quarry?.step !== "tied") return undefined;
  const [gap, towards] = [Math.abs(quarry.x - hero.x) / PX, side(hero.x, quarry.x)];
  const keeping = (pixels: number): Way => (gap > pixels ? towards : 0);
  if (quarry.step === "loose") return { walk: keeping(THROW) };
  const away: Way = towards === 1 ? -1 : 1;
  const mayLeave = gap < hunt.reach || gripOf(hunt, quarry) === 100;
  const hasRoom = Math.abs(hero.x + away * 6 * PX - camera - VIEW.w / 2) < VIEW.w / 2;
  const jump = quarry.trick === "charge" && ticksToBeat(hunt, quarry) <= LEAP && hero.airborne === 0;
  if (quarry.trick && gripOf(hunt, quarry) < 100) {
    if (quarry.trick !== "brace") return { walk: keeping(quarry.trick === "bolt" ? BESIDE : NEAR), jump };
    // Having turned at a wall, it goes on past the soul.
    const isPassing = hero.walk === towards && (hero.x - camera - VIEW.w / 2) * away > 0;
    return { walk: hasRoom && !isPassing ? away : towards };
  }
  switch (isWonOver(hunt, quarry) ? null : quarry.deed) {
    case "aloft":
      return { walk: keeping(NEAR), jump: hero.airborne === 0 };
    case "dashing":
      return { walk: towards, dash: hero.dashIn === 0 };
    case "still":
      return { walk: mayLeave ? 0 : towards };
    case "close":
      return { walk: keeping(BESIDE) };
    case "behind":
      return { walk: gap > NEAR ? towards : quarry.facing === 1 ? -1 : 1 };
    case "far":
    case "unwatched":
      return { walk: mayLeave && hasRoom ? away : towards };
    default:
      return { walk: keeping(NEAR) };
  }
}
