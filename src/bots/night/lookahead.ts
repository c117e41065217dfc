// Perfect hands: tries each move on the real engine, in a world whose hidden parts are dealt again.

import type { Night } from "../../engine/night/climb/state.js";
import type { Controls } from "../../engine/night/fight/field.js";
import { openFight } from "../../engine/night/fight/fight.js";
import { press } from "../../engine/night/fight/hero.js";
import { landOf } from "../../engine/night/fight/land.js";
import { PX } from "../../engine/night/fight/space.js";
import { tick } from "../../engine/night/fight/tick.js";
import type { NightParts } from "../../engine/night/game.js";
import type { NightContent } from "../../engine/night/reduce.js";
import { openStream } from "../../engine/random.js";
import type { Bot } from "../bot.js";
import { decide } from "./choices.js";
import { opening, type Plan, plansFor, wish } from "./footwork.js";

const STRIDE = 6;
const HORIZON = 54;
const DELAYS = [24, 12, 6, 0];
const WALL = 16 * PX;
const WAYS = [0, 1, -1] as const;

/** The ticks that the hero lives under this plan. */
function lifeUnder(content: NightContent, night: Night, plan: Plan): number {
  if (night.phase === "village") return 0;
  const fight = openFight(content, night);
  for (let at = 0; at < HORIZON; at++) {
    for (const step of plan) if (step.at === at) press(fight.field.hero, step);
    const halt = tick(fight);
    if (halt === "won") break;
    if (typeof halt === "object" || fight.events.some((it) => it.type === "lesson" && !it.passed)) return at;
  }
  return HORIZON;
}

const MOVES: Controls[] = WAYS.flatMap((walk) => [{ walk }, { walk, jump: true }, { walk, dash: true }]);
/** For a tight spot: each first move, followed by each second. */
const PAIRS: Plan[] = [18, 6, 30].flatMap((at) =>
  MOVES.flatMap((first) =>
    MOVES.map((second) => [
      { at: 0, ...first },
      { at, ...second },
    ]),
  ),
);

/** Ticks without getting further, after which standing safely before an obstacle is no longer good enough. */
const PATIENCE = 180;
const LEAPS = PAIRS.filter(([first]) => first?.walk === 1 && (first.jump || first.dash));

const dashes = (plan: Plan): boolean => plan.some(({ dash }) => dash);

export const lookahead: Bot<NightParts> = (content, seed) => {
  const whim = openStream(seed, "whim");
  let rest: Plan = [];
  let furthest = { x: 0, tick: 0 };
  return (turn) => {
    const view = turn.view();
    const { field } = view;
    if (view.phase !== "fight" || view.choice || !field) return decide(content, view, turn.actions(), whim);
    const { night } = turn.imagine();
    const wanted = wish(content, view, field, field.hero);
    const [first = [], ...others] = plansFor(field.hero, field, landOf(content, field.route), wanted, DELAYS);
    let [chosen, longest]: [Plan, number] = [first, -1];
    if (field.shut || field.hero.x > furthest.x || field.tick < furthest.tick)
      furthest = { x: field.hero.x, tick: field.tick };
    const isHeldUp = wanted === 1 && field.hero.airborne === 0 && field.tick - furthest.tick > PATIENCE;
    const plans = [
      ...(isHeldUp ? LEAPS : []),
      first,
      ...(rest.length > 0 ? [rest] : []),
      ...others,
      ...PAIRS,
    ];
    // A wall can only be dashed through, so while one is coming the dash is spent on nothing that feet can avoid.
    if (field.sights.some(({ is, h, vx }) => is === "hazard" && vx !== 0 && h > WALL))
      plans.sort((a, b) => Number(dashes(a) && a !== rest) - Number(dashes(b) && b !== rest));
    for (const plan of plans) {
      const life = lifeUnder(content, night, plan);
      if (life > longest) [chosen, longest] = [plan, life];
      if (longest === HORIZON) break;
    }
    // When all is as it wishes, it need not think again so soon.
    const ticks = chosen === first && longest === HORIZON ? 2 * STRIDE : STRIDE;
    rest = chosen.filter(({ at }) => at >= ticks).map((step) => ({ ...step, at: step.at - ticks }));
    return { type: "advance", ticks, ...opening(chosen) };
  };
};
