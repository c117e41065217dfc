import { actAllies } from "./allies.js";
import { smoulder } from "./damage.js";
import type { Fight } from "./fight.js";
import { actFoe } from "./foes.js";
import { type Hit, heroHit, moveHazards } from "./hazards.js";
import { type Gait, moveHero } from "./hero.js";
import { moveShots } from "./shots.js";
import { buryFoes, gather } from "./spoils.js";
import { followTrail } from "./trail.js";
import { trigger } from "./weapons.js";

/** Why time stops. */
export type Halt = Hit | "won" | "chest";

/** One sixtieth of a second. The hero strikes before being struck, so a tie goes to the player. */
export function tick(fight: Fight, gait: Gait): Halt | undefined {
  const { field, land, climb } = fight;
  field.tick++;
  climb.ticks++;
  const did = moveHero(field.hero, gait, land, field.camera);
  if (did) trigger(fight, did, field.hero);
  trigger(fight, "time", field.hero);
  moveHazards(fight);
  for (const foe of field.foes) {
    actFoe(fight, foe);
    smoulder(fight, foe);
  }
  actAllies(fight);
  moveShots(fight);
  buryFoes(fight);
  const opened = gather(fight);
  if (followTrail(fight)) return "won";
  return heroHit(fight) ?? (opened ? "chest" : undefined);
}
