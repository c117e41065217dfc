// A person at the keys: sees the screen 250 ms late, expects things to keep going as they were, and presses
// each key a little early or late.

import type { Controls, Hero } from "../../engine/night/fight/field.js";
import { moveHero, press } from "../../engine/night/fight/hero.js";
import { groundAt, type Land, landOf } from "../../engine/night/fight/land.js";
import type { Sight } from "../../engine/night/fight/sights.js";
import { type Box, PX, touches } from "../../engine/night/fight/space.js";
import type { NightParts } from "../../engine/night/game.js";
import type { FieldView } from "../../engine/night/view.js";
import { openStream } from "../../engine/random.js";
import type { Bot } from "../bot.js";
import { LATE_TICKS, timingError } from "../reactions.js";
import { decide } from "./choices.js";
import { opening, type Plan, plansFor, wish } from "./footwork.js";

/** Ticks between glances. */
const GLANCE = 3;
/** A key is decided on this long before it is meant to fall, which leaves it room to fall early. */
const LEAD = 6;
const HORIZON = 42;
const DELAYS = [18, 9, 0];
/** The room that it likes to leave, since it knows that its timing is loose. */
const BERTH = 1.5 * PX;
const NEAR = 50 * PX;
const HIT = 1000;

interface Key extends Controls {
  meant: number;
  falls: number;
}

/** Where each thing is expected to be dangerous, for each tick from `from` ticks after it was seen. */
function forecast(sights: Sight[], land: Land, hero: Hero, from: number): Box[][] {
  const boxes: Box[][] = Array.from({ length: HORIZON }, () => []);
  for (const { x, y, w, h, vx, vy, fall, armsIn, movesIn, lasts, is } of sights) {
    if (Math.abs(x - hero.x) - w / 2 > NEAR) continue;
    const isGrounded = vy === 0 && y === groundAt(land, x);
    for (let tick = Math.max(0, armsIn - from - 2); tick < HORIZON; tick++) {
      const since = Math.max(0, from + tick - movesIn);
      if (is === "hazard" && since > lasts + 2) break;
      const moved = Math.min(since, lasts);
      const [px, py] = [x + vx * moved, y + vy * moved - (fall * moved * moved) / 2];
      const ground = groundAt(land, px);
      if (is === "hazard" && py < ground - h && !isGrounded) break;
      boxes[tick]?.push({ x: px, y: isGrounded ? ground : Math.max(py, ground), w, h });
    }
  }
  return boxes;
}

function stepHero(hero: Hero, { gait, shut, camera }: FieldView, land: Land): void {
  moveHero(hero, gait, land, shut ? camera : Math.max(camera, hero.x - 60 * PX));
}

/** Where the hero will be by `until`, going by the old glance and the keys as they were meant to fall. */
function reckon(seen: FieldView, land: Land, keys: Key[], until: number): Hero {
  const hero = { ...seen.hero };
  for (let tick = seen.tick; tick < until; tick++) {
    for (const key of keys) if (Math.max(seen.tick, key.meant) === tick) press(hero, key);
    stepHero(hero, seen, land);
  }
  return hero;
}

/** 0 for a plan that keeps clear of everything. A hit costs far more than a close call, and sooner is worse. */
function risk(field: FieldView, land: Land, boxes: Box[][], plan: Plan, limit: number): number {
  const hero = { ...field.hero };
  const wide = { x: 0, y: 0, w: hero.w + 2 * BERTH, h: hero.h + 2 * BERTH };
  let total = 0;
  for (let tick = 0; tick < HORIZON && total < limit; tick++) {
    for (const step of plan) if (step.at === tick) press(hero, step);
    stepHero(hero, field, land);
    if (hero.guard > 0) continue;
    wide.x = hero.x;
    wide.y = hero.y - BERTH;
    for (const box of boxes[tick] ?? []) {
      if (!touches(wide, box)) continue;
      if (touches(hero, box)) return total + HIT * (HORIZON - tick);
      total++;
    }
  }
  return total;
}

export const greedy: Bot<NightParts> = (content, seed) => {
  const hands = openStream(seed, "hands");
  let glances: FieldView[] = [];
  let keys: Key[] = [];
  /** Glances for which it has been kept from the way it wants to go. The longer, the closer it will cut it. */
  let held = 0;

  return (turn) => {
    const view = turn.view();
    if (view.phase !== "fight" || view.choice || !view.field) {
      if (view.phase !== "fight") [glances, keys] = [[], []];
      return decide(content, view, turn.actions());
    }
    const now = view.field.tick;
    if (now % GLANCE === 0 && glances.at(-1)?.tick !== now) glances.push(view.field);
    const meant = now + LEAD;
    const seen = glances[0] && meant - glances[0].tick >= LATE_TICKS ? glances.shift() : undefined;
    if (seen) {
      const land = landOf(content, seen.route);
      keys = keys.filter(({ falls }) => falls >= seen.tick);
      const field = { ...seen, hero: reckon(seen, land, keys, meant) };
      const boxes = forecast(seen.sights, land, field.hero, meant - seen.tick + 1);
      const wanted = wish(content, view, field);
      let [chosen, least]: [Plan, number] = [[], Number.POSITIVE_INFINITY];
      for (const plan of plansFor(field, land, wanted, DELAYS)) {
        const detour = plan[0]?.walk === wanted ? 0 : held >> 3;
        const cost = detour + risk(field, land, boxes, plan, least - detour);
        if (cost < least) [chosen, least] = [plan, cost];
        if (least === 0) break;
      }
      const key = opening(chosen);
      held = field.shut || field.hero.airborne > 0 ? 0 : key.walk === wanted ? held : held + 1;
      if (key.jump || key.dash || key.walk !== field.hero.walk) {
        // Fingers may be early or late, but keep their order.
        const falls = Math.max(now, meant + timingError(hands), keys.at(-1)?.falls ?? 0);
        keys.push({ ...key, meant, falls });
      }
    }
    const next = keys.find(({ falls }) => falls > now)?.falls ?? Number.POSITIVE_INFINITY;
    const { walk, jump, dash }: Controls = Object.assign({}, ...keys.filter(({ falls }) => falls === now));
    return { type: "advance", ticks: Math.min(GLANCE - (now % GLANCE), next - now), walk, jump, dash };
  };
};
