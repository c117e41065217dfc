import { entry } from "../../entries.js";
import { clamp } from "../../numbers.js";
import { SECOND } from "../../time.js";
import type { ClimbContent } from "../climb/content.js";
import { floats } from "../climb/content.js";
import type { Ally, Companion, Hero } from "./field.js";
import type { Fight } from "./fight.js";
import { spriteOf } from "./fight.js";
import { isHarmful, isLoose } from "./hazards.js";
import { groundAt } from "./land.js";
import { PX, percentOf, side, sizeOf, touches } from "./space.js";
import { withinView } from "./spawn.js";
import { fire } from "./weapons.js";

const SAFE = 2 * SECOND;
const PACE = 45;

/** The party follows in a line: 8 pixels behind the hero, and then 7 apart. */
function placeBy(hero: Hero, place: number): number {
  return hero.x - (8 + 7 * place) * PX;
}

export function newAlly(content: ClimbContent, companion: Companion, hero: Hero, place: number): Ally {
  const [x, y] = [withinView(0, placeBy(hero, place)), hero.y];
  const { w, h } = sizeOf(spriteOf(content, companion.id));
  return { ...companion, x, y, w: w >> 1, h: h >> 1, vx: 0, vy: 0, exp: 0, facing: 1, hurt: 0 };
}

function follow({ content, field, land }: Fight, ally: Ally, place: number): void {
  const { hero, camera } = field;
  const x = withinView(camera, placeBy(hero, place));
  const { move } = entry(content.enemies, ally.id);
  const y = groundAt(land, ally.x) + (floats(move) ? 11 * PX : 0);
  ally.vx = clamp(((x - ally.x) / 12) | 0, -PACE, PACE);
  ally.x = withinView(camera, ally.x + ally.vx, 0);
  ally.y += clamp(y - ally.y, -PACE, PACE);
  ally.facing = side(ally.x, field.foes[0]?.x ?? ally.x + ally.vx);
}

function suffer({ field, rules, build, events }: Fight, ally: Ally): void {
  const hazard = field.hazards.find(
    (it) =>
      it.warn === 0 && it.life > 0 && it.cause !== "thorns" && it.cause !== "flood" && touches(it, ally),
  );
  if (!hazard && !field.foes.some((foe) => touches(foe, ally) && isHarmful(foe))) return;
  if (hazard && isLoose(hazard)) hazard.life = 0;
  const wound = rules.allies.wound + Math.floor(field.level / rules.allies.levelsPerWound);
  ally.hp = Math.max(0, ally.hp - Math.max(1, percentOf(wound, 100 - build.stats.allyGuard)));
  ally.hurt = SAFE;
  if (ally.hp === 0) events.push({ type: "ally-down", ally: ally.id });
}

export function actAllies(fight: Fight): void {
  let place = 0;
  for (const ally of fight.field.allies) {
    if (ally.hp === 0) continue;
    follow(fight, ally, place++);
    for (const action of ally.actions) fire(fight, entry(fight.content.weapons, action), 1, ally, ally);
    if (ally.hurt > 0) ally.hurt--;
    else suffer(fight, ally);
  }
}
