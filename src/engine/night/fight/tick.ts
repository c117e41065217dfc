import { SECOND } from "../../time.js";
import { runBoil } from "./boil.js";
import { bounce, smoulder } from "./damage.js";
import type { Fight } from "./fight.js";
import { actFoe, countAttackers, markWarded } from "./foes.js";
import { type Hit, heroHit, moveHazards } from "./hazards.js";
import { moveHero } from "./hero.js";
import { hasSoul, runHunt } from "./hunt/hunt.js";
import { teach } from "./lesson.js";
import { runBoss } from "./mechanics.js";
import { actAllies } from "./party/allies.js";
import { runBarriers } from "./party/barriers.js";
import { gatherLanterns } from "./paths.js";
import { moveShots } from "./shots.js";
import { spaceOut } from "./spacing.js";
import { buryFoes, gather } from "./spoils.js";
import { followTrail } from "./trail.js";
import { trample } from "./trample.js";
import { trigger } from "./weapons.js";

const RIPOSTE = 4 * SECOND;
/** Ticks in which one recent kill is forgotten. */
const FRENZY_FADES = 24;

/** Why time stops. */
export type Halt = Hit | "won" | "chest" | "bound";

/** One sixtieth of a second. The hero strikes before being struck, so a tie goes to the player. */
export function tick(fight: Fight): Halt | undefined {
  const { field, climb } = fight;
  const { hero } = field;
  field.tick++;
  climb.ticks++;
  if (hero.riposte > 0) hero.riposte--;
  if (hero.frenzy > 0 && field.tick % FRENZY_FADES === 0) hero.frenzy--;
  const did = moveHero(hero, fight.gait, fight.land, field.camera, field.wind);
  if (did) trigger(fight, did, hero);
  trigger(fight, "time", hero);
  moveHazards(fight);
  countAttackers(fight);
  for (const foe of field.foes) {
    actFoe(fight, foe);
    smoulder(fight, foe);
  }
  spaceOut(fight);
  markWarded(fight);
  runBoss(fight);
  actAllies(fight);
  moveShots(fight);
  runBoil(fight);
  bounce(fight);
  trample(fight);
  const isBound = runHunt(fight);
  runBarriers(fight);
  buryFoes(fight);
  gatherLanterns(fight);
  const opened = gather(fight);
  const hit = heroHit(fight);
  if (hit && hero.dashing > 0 && fight.build.stats.riposte > 0) hero.riposte = RIPOSTE;
  const harm = hero.guard > 0 ? undefined : hit;
  if (field.lesson) teach(fight, field.lesson, did, harm !== undefined);
  else if (followTrail(fight) && !hasSoul(field)) return "won";
  else if (harm) return harm;
  return opened ? "chest" : isBound ? "bound" : undefined;
}
