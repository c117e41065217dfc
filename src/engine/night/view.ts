import type { Roster } from "../recruits/index.js";
import { buildOf } from "./climb/build.js";
import type { Night } from "./climb/state.js";
import type { Ally, Field, Hero, Lesson, Pickup } from "./fight/field.js";
import { type Gait, gaitOf } from "./fight/hero.js";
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
  fork: Field["fork"];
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

export function viewOf(content: NightContent, { night, roster }: NightState): NightView {
  const { streams: _streams, field, ...seen } = night;
  const { dice: _dice, ...recruits } = roster;
  return {
    ...seen,
    expToLevel: expToLevel(content.nightRules, night.level),
    roster: recruits,
    field: field && {
      tick: field.tick,
      camera: field.camera,
      route: field.route,
      shut: field.ambush !== null || field.lesson !== null,
      hero: field.hero,
      gait: gaitOf(content.nightRules, buildOf(content, night.kit)),
      sights: sightsOf(field),
      pickups: field.pickups,
      allies: field.allies,
      fork: field.fork,
      wind: field.wind,
      decree: field.decree,
      lesson: field.lesson?.step ?? null,
    },
  };
}
