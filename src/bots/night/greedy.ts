// A person at the keys: sees the screen 250 ms late, expects things to keep going as they were, and presses
// each key a little early or late.

import { draftOf } from "../../engine/draft.js";
import { type Controls, type Hero, heroSchema } from "../../engine/night/fight/field.js";
import { moveHero, press } from "../../engine/night/fight/hero.js";
import { canTie } from "../../engine/night/fight/hunt/hunt.js";
import { groundAt, type Land, landOf } from "../../engine/night/fight/land.js";
import type { Sight } from "../../engine/night/fight/sights.js";
import { PX } from "../../engine/night/fight/space.js";
import type { NightParts } from "../../engine/night/game.js";
import type { NightContent } from "../../engine/night/reduce.js";
import type { FieldView } from "../../engine/night/view.js";
import { openStream, pick } from "../../engine/random.js";
import type { Bot } from "../bot.js";
import { LATE_TICKS, timingError } from "../reactions.js";
import { decide, type Nerve } from "./choices.js";
import type { Chores } from "./collector.js";
import { opening, type Plan, plansFor, wish } from "./footwork.js";
import { soulWish } from "./hunting.js";
import { type Orders, onOpenings } from "./party.js";

/** Ticks between glances. */
const GLANCE = 3;
/** A key is decided on this long before it is meant to fall, which leaves it room to fall early. */
const LEAD = 6;
/** Ticks that it looks ahead, and for thorns, which stay where they are, long enough to see where a jump lands. */
const [HORIZON, LANDING] = [42, 72];
const DELAYS = [18, 9, 0];
/** The room that it likes to leave, since it knows that its timing is loose. */
const BERTH = 1.5 * PX;
const NEAR = 50 * PX;
/** Bounds on how far any plan takes the hero: a dash's length and speed, and a walk's speed. */
const [ARM, DASH, STRIDE] = [26 * PX, 60, 32];
const HIT = 1000;
const CROWDED = 10;

interface Key extends Controls {
  meant: number;
  falls: number;
}

/** A box for each thing that is expected to be dangerous at one tick, as x, y, w and h in a row. */
type Dangers = number[];

/** Where each thing is expected to be dangerous, for each tick from `from` ticks after it was seen. */
function forecast(sights: Sight[], land: Land, hero: Hero, from: number, into: Dangers[]): void {
  for (const dangers of into) dangers.length = 0;
  for (const { x, y, w, h, vx, vy, fall, armsIn, movesIn, lasts, is, kind } of sights) {
    if (Math.abs(x - hero.x) - w / 2 > NEAR) continue;
    const isGrounded = vy === 0 && y === groundAt(land, x);
    for (let tick = Math.max(0, armsIn - from - 2); tick < (kind === "thorns" ? LANDING : HORIZON); tick++) {
      const since = Math.max(0, from + tick - movesIn);
      if (is === "hazard" && since > lasts + 2) break;
      const moved = Math.min(since, lasts);
      const px = x + vx * moved;
      const spare = Math.abs(px - hero.x) - w / 2 - Math.min(ARM, 4 * PX + DASH * tick) - STRIDE * tick;
      if (spare > 0) {
        // No plan can bring the two together any sooner.
        tick += Math.floor(spare / (Math.abs(vx) + DASH + STRIDE));
        continue;
      }
      const py = y + vy * moved - ((fall * moved * moved) >> 1);
      const ground = vx === 0 && vy === 0 && fall === 0 ? y : groundAt(land, px);
      if (is === "hazard" && py < ground - h && !isGrounded) break;
      into[tick]?.push(px, isGrounded ? ground : Math.max(py, ground), w, h);
    }
  }
}

function stepHero(hero: Hero, { gait, shut, camera, wind }: FieldView, land: Land): void {
  moveHero(hero, gait, land, shut ? camera : Math.max(camera, hero.x - 60 * PX), wind);
}

/** Where the hero will be by `until`, going by the old glance and the keys as they were meant to fall. */
function reckon(seen: FieldView, land: Land, keys: Key[], until: number): Hero {
  const hero = draftOf(heroSchema, seen.hero);
  for (let tick = seen.tick; tick < until; tick++) {
    for (const key of keys) if (Math.max(seen.tick, key.meant) === tick) press(hero, key);
    stepHero(hero, seen, land);
  }
  return hero;
}

/** 0 for a plan that keeps clear of everything. A hit costs far more than a close call, and sooner is worse. */
function risk(field: FieldView, from: Hero, land: Land, ahead: Dangers[], plan: Plan, limit: number): number {
  const hero = draftOf(heroSchema, from);
  const last = ahead.findLastIndex((dangers) => dangers.length > 0);
  let total = 0;
  let pressed = 0;
  for (let tick = 0; tick <= last && total < limit; tick++) {
    if (tick >= HORIZON && hero.airborne === 0) break;
    for (let step = plan[pressed]; step?.at === tick; step = plan[++pressed]) press(hero, step);
    stepHero(hero, field, land);
    const dangers = ahead[tick];
    if (hero.guard > 0 || !dangers) continue;
    for (let at = 0; at < dangers.length; at += 4) {
      const across = Math.abs((dangers[at] ?? 0) - hero.x) - (((dangers[at + 2] ?? 0) + hero.w) >> 1);
      if (across >= BERTH) continue;
      const y = dangers[at + 1] ?? 0;
      const gap = Math.max(across, y - hero.y - hero.h, hero.y - y - (dangers[at + 3] ?? 0));
      if (gap < 0) return total + HIT * Math.max(1, HORIZON - tick);
      if (gap < BERTH) total++;
    }
  }
  return total;
}

/** It spends the oil on a crowd, and otherwise keeps it for when it sees no way out. */
function isWorthBoiling({ sights }: FieldView): boolean {
  return sights.length >= CROWDED && sights.filter(({ armsIn }) => armsIn === 0).length >= CROWDED;
}

interface Habits {
  goesOn?: Nerve;
  /** Stands still whenever the way is shut, once it has beaten one of these numbers of bosses, picked for each run. */
  idlesAfter?: readonly number[];
  orders?: Orders;
  chores?(content: NightContent): Chores;
}

export const person =
  ({ goesOn, idlesAfter = [], orders = onOpenings, chores }: Habits): Bot<NightParts> =>
  (content, seed) => {
    const [hands, whim] = [openStream(seed, "hands"), openStream(seed, "whim")];
    const ahead = Array.from({ length: LANDING }, (): Dangers => []);
    let glances: FieldView[] = [];
    let keys: Key[] = [];
    /** Glances for which it has been kept from the way it wants to go. The longer, the closer it will cut it. */
    let held = 0;
    let order: (Controls & { falls: number }) | undefined;
    const idleFrom = pick(openStream(seed, "idling"), idlesAfter) ?? Number.POSITIVE_INFINITY;
    const chore = chores?.(content);

    return (turn) => {
      const view = turn.view();
      if (view.phase !== "fight" || view.choice || !view.field) {
        if (view.phase !== "fight") [glances, keys] = [[], []];
        if (view.phase !== "fight") order = undefined;
        const actions = turn.actions();
        return decide(content, view, actions, whim, goesOn, chore?.(view, actions));
      }
      if (view.field.shut && (view.climb?.streak ?? 0) >= idleFrom) {
        [glances, keys] = [[], []];
        return { type: "advance", ticks: GLANCE * 4, walk: 0 };
      }
      const now = view.field.tick;
      if (now % GLANCE === 0 && glances.at(-1)?.tick !== now) glances.push(view.field);
      const meant = now + LEAD;
      const seen = glances[0] && meant - glances[0].tick >= LATE_TICKS ? glances.shift() : undefined;
      if (seen) {
        // The glances from before an order still show its member as ready.
        if (!order || seen.tick > order.falls) {
          const [command, bind] = [
            orders(content, seen),
            canTie(content.nightRules.hunt, seen.hero, seen.quarry),
          ];
          if (command || bind) order = { command, bind, falls: Math.max(now, meant + timingError(hands)) };
        }
        const land = landOf(content, seen.route);
        keys = keys.filter(({ falls }) => falls >= seen.tick);
        const hero = reckon(seen, land, keys, meant);
        forecast(seen.sights, land, hero, meant - seen.tick + 1, ahead);
        const soul = soulWish(content, seen, hero);
        const wanted = soul?.walk ?? wish(content, view, seen, hero);
        let [chosen, least]: [Plan, number] = [[], Number.POSITIVE_INFINITY];
        const usual = plansFor(hero, seen, land, wanted, DELAYS);
        for (const plan of soul?.jump || soul?.dash ? [[{ at: 0, ...soul }], ...usual] : usual) {
          const detour = plan[0]?.walk === wanted ? 0 : held >> 3;
          const cost = detour + risk(seen, hero, land, ahead, plan, least - detour);
          if (cost < least) [chosen, least] = [plan, cost];
          if (least === 0) break;
        }
        const key = opening(chosen);
        held = seen.shut || hero.airborne > 0 ? 0 : key.walk === wanted ? held : held + 1;
        // The glances from before the key still show the oil as hot.
        if (seen.hot && !keys.some(({ boil }) => boil) && (least >= HIT || isWorthBoiling(seen)))
          key.boil = true;
        if (key.jump || key.dash || key.boil || key.walk !== hero.walk) {
          // Fingers may be early or late, but keep their order. Two keys never fall on one tick, where one would be lost.
          const falls = Math.max(now, meant + timingError(hands), (keys.at(-1)?.falls ?? 0) + 1);
          keys.push({ ...key, meant, falls });
        }
      }
      const next = keys.find(({ falls }) => falls > now)?.falls ?? Number.POSITIVE_INFINITY;
      const { walk, jump, dash, boil }: Controls = keys.find(({ falls }) => falls === now) ?? {};
      const toOrder = order && order.falls > now ? order.falls - now : GLANCE;
      const ticks = Math.min(GLANCE - (now % GLANCE), next - now, toOrder);
      return {
        type: "advance",
        ticks,
        walk,
        jump,
        dash,
        boil,
        ...(order?.falls === now && { command: order.command, bind: order.bind }),
      };
    };
  };
