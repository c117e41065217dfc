import { buildOf } from "../night/build.js";
import { type Gait, gaitOf } from "../night/hero.js";
import { type Sight, sightsOf } from "../night/sights.js";
import { expToLevel } from "../night/spoils.js";
import type { Ally, Hero, Night, Pickup } from "../night/state.js";
import type { Roster } from "../recruits/index.js";
import type { Mountain, MountainContent } from "./mountain.js";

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
}

export interface MountainView extends Omit<Night, "streams" | "field"> {
  expToLevel: number;
  field: FieldView | null;
  roster: Omit<Roster, "dice">;
}

export function viewOf(content: MountainContent, { night, roster }: Mountain): MountainView {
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
      shut: field.ambush !== null,
      hero: field.hero,
      gait: gaitOf(content.nightRules, buildOf(content, night.kit)),
      sights: sightsOf(field),
      pickups: field.pickups,
      allies: field.allies,
    },
  };
}
