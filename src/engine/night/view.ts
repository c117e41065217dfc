import { memoBy } from "../memo.js";
import type { Roster } from "../recruits/index.js";
import { buildOf } from "./climb/build.js";
import type { Climbing, Night } from "./climb/state.js";
import type { Ally, Field, Hero, Lesson, Pickup } from "./fight/field.js";
import { canBoil } from "./fight/heat.js";
import { type Gait, gaitOf } from "./fight/hero.js";
import type { Quarry } from "./fight/hunt/state.js";
import { type Sight, sightsOf } from "./fight/sights.js";
import { expToLevel } from "./fight/spoils.js";
import type { NightContent } from "./reduce.js";
import type { NightState } from "./state.js";

export interface FieldView {
  tick: number;
  camera: number;
  route: readonly string[];
  /** The way is shut until the enemies are beaten. */
  shut: boolean;
  hero: Hero;
  gait: Gait;
  sights: Sight[];
  pickups: Pickup[];
  allies: Ally[];
  /** The marked foe, or its soul. */
  quarry: Quarry | null;
  fork: Field["fork"];
  /** The oil can be made to boil over. */
  hot: boolean;
  wind: number;
  decree: Field["decree"];
  /** The step being taught, on a first climb. */
  lesson: Lesson | null;
}

export interface NightView extends Omit<Night, "streams" | "field"> {
  expToLevel: number;
  field: FieldView | null;
  roster: Omit<Roster, "dice">;
}

const withoutDice = memoBy(({ dice: _dice, ...seen }: Roster): NightView["roster"] => seen);

export function viewOf(content: NightContent, { night, roster }: NightState): NightView {
  // Written out, because a bot asks for this thousands of times and a rest pattern is slow.
  return {
    seed: night.seed,
    phase: night.phase,
    level: night.level,
    exp: night.exp,
    picks: night.picks,
    declined: night.declined,
    kit: night.kit,
    wisps: night.wisps,
    known: night.known,
    cleared: night.cleared,
    omens: night.omens,
    deaths: night.deaths,
    choice: night.choice,
    death: night.death,
    met: night.met,
    taught: night.taught,
    last: night.last,
    climb: night.climb,
    expToLevel: expToLevel(content.nightRules, night.level),
    roster: withoutDice(roster),
    field: night.climb && fieldView(content, night),
  };
}

function fieldView(content: NightContent, night: Climbing): FieldView {
  const { field } = night;
  return {
    tick: field.tick,
    camera: field.camera,
    route: field.route,
    shut: field.ambush !== null || field.lesson !== null,
    hero: field.hero,
    gait: gaitOf(content.nightRules, buildOf(content, night.kit)),
    sights: sightsOf(field),
    pickups: field.pickups,
    allies: field.allies,
    quarry: field.hunt?.quarry ?? null,
    fork: field.fork,
    hot: canBoil(night.climb),
    wind: field.wind,
    decree: field.decree,
    lesson: field.lesson?.step ?? null,
  };
}
