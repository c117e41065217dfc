// Where a bot would like to be, and the moves that it considers for staying alive.

import { memo } from "../../engine/memo.js";
import { buildOf } from "../../engine/night/climb/build.js";
import type { Controls, Hero, Way } from "../../engine/night/fight/field.js";
import { groundAt, type Land, landOf, TILE } from "../../engine/night/fight/land.js";
import { LESSON_MARK } from "../../engine/night/fight/lesson.js";
import { PX, percentOf, side, VIEW } from "../../engine/night/fight/space.js";
import type { NightContent } from "../../engine/night/reduce.js";
import type { FieldView, NightView } from "../../engine/night/view.js";
import { best, clamp } from "../../engine/numbers.js";

/** Presses, each this many ticks from now. */
export type Plan = readonly (Controls & { at: number })[];

/** What a plan pressesOn at once. */
export function opening(plan: Plan): Controls {
  const { walk, jump, dash }: Controls = Object.assign({}, ...plan.filter(({ at }) => at === 0));
  return { walk, jump, dash };
}

/** The nearest that it likes to be to the side of the screen, where there is nowhere left to go. */
const MARGIN = 14 * PX;

/** The nearest place, well inside its edges, whose ground is above the water. */
function highGround(land: Land, { hero, camera }: FieldView): number | undefined {
  const places = Array.from({ length: VIEW.w / TILE }, (_, tile) => camera + (tile + 0.5) * TILE);
  const dry = places.filter((x) => [x - TILE, x, x + TILE].every((at) => groundAt(land, at) > TILE));
  return best(dry, (x) => -Math.abs(x - hero.x));
}

/** No enemy is low down between the hero and this place, or just beyond it. */
function isClear({ hero, sights }: FieldView, place: number): boolean {
  const way = side(hero.x, place);
  const length = Math.abs(place - hero.x) + 6 * PX;
  return !sights.some(
    ({ is, x, y }) =>
      is === "foe" && y < hero.y + 10 * PX && (x - hero.x) * way > 0 && (x - hero.x) * way < length,
  );
}

/** Where a boss's mechanic, a lure or the lesson wants the hero. */
function errand(content: NightContent, field: FieldView): number | undefined {
  if (field.lesson === "walk") return LESSON_MARK + 8 * PX;
  if (field.lesson === "stop") return field.hero.x;
  if (field.sights.some(({ kind }) => kind === "flood"))
    return highGround(landOf(content, field.route), field);
  const prize = field.pickups.find(({ kind }) => kind === "offering" || kind === "lure");
  return prize && (prize.kind === "offering" || isClear(field, prize.x)) ? prize.x : undefined;
}

/** The way to walk if nothing were dangerous: into range of the nearest enemy, or on along the path. */
export function wish(content: NightContent, view: NightView, field: FieldView, hero: Hero): Way {
  const { camera, sights } = field;
  const place = errand(content, field);
  if (place !== undefined) return Math.abs(place - hero.x) < 2 * PX ? 0 : side(hero.x, place);
  // On a path, second thoughts in the air end in thorns.
  if (!field.shut && hero.airborne > 0) return 1;
  const foe = best(
    sights.filter(({ is, x, armsIn }) => is === "foe" && (field.shut || (x > hero.x && armsIn === 0))),
    ({ x }) => -Math.abs(x - hero.x),
  );
  if (!foe && !field.shut) return 1;
  let goal = camera + VIEW.w / 2;
  if (foe) {
    const { weapons, stats } = buildOf(content, view.kit);
    const reach = percentOf(
      (weapons[0]?.weapon.reach ?? 30) * PX,
      100 + Math.min(0, stats.reach, stats.size),
    );
    const [gap, way] = [Math.abs(foe.x - hero.x) - foe.w / 2, side(hero.x, foe.x)];
    if (gap > Math.min(reach - 3 * PX, 32 * PX)) return way;
    goal = gap < Math.min(reach / 2, 14 * PX) ? hero.x - way * 8 * PX : hero.x;
    if (goal === hero.x && stats.blinkers > 0 && hero.facing !== way) return way;
    if (!field.shut) return goal === hero.x ? 0 : side(hero.x, goal);
  }
  goal = clamp(goal, camera + MARGIN, camera + VIEW.w - MARGIN);
  return Math.abs(goal - hero.x) < 4 * PX ? 0 : side(hero.x, goal);
}

/** Ticks of walking in a step off a mark. */
const SIDESTEPS = [16, 8];
/** Ticks after which it stops in the air, to come down between two patches of thorns. */
const SHORT_JUMP = 34;
const plansOf = memo<Plan[]>(128);

/** From the most to the least wanted: walking, then jumping, then the dash, which must be waited for again. */
export function plansFor(
  hero: Hero,
  { gait, shut, pickups, sights }: FieldView,
  land: Land,
  wanted: Way,
  delays: readonly number[],
): readonly Plan[] {
  const isUnderLure = pickups.some(
    ({ kind, x, y }) => kind === "lure" && y > hero.y + hero.h && Math.abs(x - hero.x) < 6 * PX,
  );
  const first = pickups.find(({ kind }) => kind === "lantern");
  // It looks less far ahead than a jump goes, so it jumps for lanterns only where the landing is clear.
  const isAtString =
    !shut &&
    wanted > 0 &&
    first !== undefined &&
    first.x > hero.x &&
    first.x - hero.x < 4 * PX &&
    !sights.some(({ x }) => x - hero.x > 14 * PX && x - hero.x < 32 * PX);
  const mustJump =
    isUnderLure ||
    (isAtString && hero.airborne === 0) ||
    groundAt(land, hero.x + wanted * 3 * PX) > hero.y + TILE;
  const mayDash = hero.dashIn < gait.dashEvery * (gait.dashCharges + 0.5);
  return plansOf(delays, `${wanted} ${hero.walk} ${mustJump} ${mayDash} ${shut}`, () => {
    const ways = [...new Set<Way>([wanted, 0, hero.walk, 1, -1])];
    const step = (at: number, walk: Way, move?: "jump" | "dash"): Plan[number] => ({
      at,
      walk,
      jump: move === "jump",
      dash: move === "dash",
    });
    const jumps = (walk: Way): Plan[] => delays.map((at) => [step(0, walk), step(at, walk, "jump")]);
    const dashes = (walk: Way): Plan[] =>
      delays.map((at) => [step(0, at > 0 ? 0 : walk), step(at, walk, "dash")]);
    // On a path, jumping what is in the way comes before giving up on the way.
    const pressesOn = wanted !== 0 && !shut;
    return [
      ...(mustJump ? [[step(0, wanted, "jump")]] : []),
      [step(0, wanted)],
      ...(pressesOn ? [...jumps(wanted), [step(0, wanted, "jump"), step(SHORT_JUMP, 0)]] : []),
      ...ways.slice(1).map((walk) => [step(0, walk)]),
      ...ways
        .filter((walk) => walk !== 0)
        .flatMap((walk) => SIDESTEPS.map((at) => [step(0, walk), step(at, 0)])),
      ...(pressesOn ? ways.slice(1) : ways).flatMap(jumps),
      ...ways.filter((walk) => walk !== 0 && mayDash).flatMap(dashes),
    ];
  });
}
