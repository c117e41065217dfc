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
  const {
    seed,
    phase,
    level,
    exp,
    picks,
    kit,
    wisps,
    known,
    cleared,
    omens,
    deaths,
    climb,
    choice,
    death,
    field,
  } = night;
  const { hour, recruits, fallen, captures, supplies, autoFeed } = roster;
  return {
    seed,
    phase,
    level,
    exp,
    expToLevel: expToLevel(content.nightRules, level),
    picks,
    kit,
    wisps,
    known,
    cleared,
    omens,
    deaths,
    climb,
    choice,
    death,
    roster: { hour, recruits, fallen, captures, supplies, autoFeed },
    field: field && {
      tick: field.tick,
      camera: field.camera,
      route: field.route,
      shut: field.ambush !== null,
      hero: field.hero,
      gait: gaitOf(content.nightRules, buildOf(content, kit)),
      sights: sightsOf(field),
      pickups: field.pickups,
      allies: field.allies,
    },
  };
}
