// Where a bot would like to be, and the moves that it considers for staying alive.

import { buildOf } from "../../engine/night/climb/build.js";
import type { Controls, Way } from "../../engine/night/fight/field.js";
import { groundAt, type Land, TILE } from "../../engine/night/fight/land.js";
import { PX, side, VIEW } from "../../engine/night/fight/space.js";
import type { NightContent } from "../../engine/night/reduce.js";
import type { FieldView, NightView } from "../../engine/night/view.js";
import { best, clamp } from "../../engine/numbers.js";

/** Presses, each this many ticks from now. */
export type Plan = readonly (Controls & { at: number })[];

/** What a plan presses at once. */
export function opening(plan: Plan): Controls {
  const { walk, jump, dash }: Controls = Object.assign({}, ...plan.filter(({ at }) => at === 0));
  return { walk, jump, dash };
}

/** The nearest that it likes to be to the side of the screen, where there is nowhere left to go. */
const MARGIN = 14 * PX;

/** The way to walk if nothing were dangerous: into range of the nearest enemy, or on along the path. */
export function wish(content: NightContent, view: NightView, field: FieldView): Way {
  const { hero, camera, sights } = field;
  const foe = best(
    sights.filter(({ is, x }) => is === "foe" && (field.shut || x > hero.x)),
    ({ x }) => -Math.abs(x - hero.x),
  );
  if (!foe && !field.shut) return 1;
  let goal = camera + VIEW.w / 2;
  if (foe) {
    const reach = (buildOf(content, view.kit).weapons[0]?.weapon.reach ?? 30) * PX;
    const [gap, way] = [Math.abs(foe.x - hero.x) - foe.w / 2, side(hero.x, foe.x)];
    if (gap > Math.min(reach - 3 * PX, 32 * PX)) return way;
    goal = gap < Math.min(reach / 2, 14 * PX) ? hero.x - way * 8 * PX : hero.x;
    if (!field.shut) return goal === hero.x ? 0 : side(hero.x, goal);
  }
  goal = clamp(goal, camera + MARGIN, camera + VIEW.w - MARGIN);
  return Math.abs(goal - hero.x) < 4 * PX ? 0 : side(hero.x, goal);
}

/** From the most to the least wanted: walking, then jumping, then the dash, which must be waited for again. */
export function plansFor(
  { hero, gait }: FieldView,
  land: Land,
  wanted: Way,
  delays: readonly number[],
): Plan[] {
  const ways = [wanted, ...([0, hero.walk, 1, -1] as const)].filter(
    (way, at, all) => all.indexOf(way) === at,
  );
  const isWalled = groundAt(land, hero.x + wanted * 3 * PX) > hero.y + TILE;
  const plans: Plan[] = isWalled ? [[{ at: 0, walk: wanted, jump: true }]] : [];
  const walks = ways.map((walk): Plan => [{ at: 0, walk }]);
  const later = (press: Controls, walk: Way): Plan[] =>
    delays.map((at) => [
      { at: 0, walk },
      { at, ...press },
    ]);
  // Jumping what is in the way comes before giving up on the way.
  plans.push(...walks.slice(0, 1), ...(wanted === 0 ? [] : later({ jump: true }, wanted)), ...walks.slice(1));
  for (const walk of wanted === 0 ? ways : ways.slice(1)) plans.push(...later({ jump: true }, walk));
  for (const walk of ways) {
    if (walk !== 0 && hero.dashIn < gait.dashEvery / 2)
      plans.push(
        ...delays.map(
          (at): Plan => [
            { at: 0, walk: at > 0 ? 0 : walk },
            { at, walk, dash: true },
          ],
        ),
      );
  }
  return plans;
}
