// Foes keep out of one another, so that a crowd is a number of things and not one mass.
import { floats } from "../climb/content.js";
import type { Foe } from "./field.js";
import { conductOf, type Fight } from "./fight.js";
import { PX, side, VIEW } from "./space.js";
import { ARRIVAL, withinView } from "./spawn.js";

/** Ticks between two passes, and the units by which one pass moves a foe. */
const [EVERY, NUDGE] = [4, 100];
/** The foes to its right that each is compared with. The bound keeps the cost in step with the crowd. */
const NEIGHBOURS = 8;
/** The clear space between two outlines. */
const SEAM = 2 * PX;
/** No foe is nudged towards the hero from nearer than this. */
const CLOSE = 18 * PX;
const OPEN = 28 * PX;
/** Fliers are stacked no higher than this, or they would clot in the top corners. */
const SKY = VIEW.h - 18 * PX;

/** A sprite is larger than its hitbox by these thirds: see `hitboxOf`. */
function overlap(a: Foe, b: Foe): boolean {
  if (Math.abs(a.x - b.x) >= ((a.w + b.w) * 5) / 6 + SEAM) return false;
  return a.y < b.y + (b.h * 4) / 3 + SEAM && b.y < a.y + (a.h * 4) / 3 + SEAM;
}

function part({ content, field: { hero, camera } }: Fight, a: Foe, b: Foe): void {
  const [near, far] = Math.abs(a.x - hero.x) <= Math.abs(b.x - hero.x) ? [a, b] : [b, a];
  const [nearMove, farMove] = [conductOf(content, near).move, conductOf(content, far).move];
  const flier = floats(farMove) && (!floats(nearMove) || far.y >= near.y) ? far : floats(nearMove) && near;
  if (flier && flier.mode === "move" && flier.y >= hero.y && Math.abs(flier.x - hero.x) > CLOSE / 3)
    flier.y = Math.max(flier.y, Math.min(SKY, flier.y + (NUDGE >> 1)));
  // What flies goes over what walks, and what crosses the screen runs past the others.
  if (floats(nearMove) !== floats(farMove)) return;
  if ((nearMove.kind === "cross" || farMove.kind === "cross") && near.facing !== far.facing) return;
  const away = side(near.x, far.x === near.x ? 2 * far.x - hero.x : far.x);
  // A shadow harms nobody, and can be moved quickly.
  const x = far.x + away * NUDGE * (far.seen < ARRIVAL ? 2 : 1);
  const mayPress = near.mode === "move" && Math.abs(near.x - hero.x) > CLOSE;
  // A swarm spreads towards the hero while there is room, or it would back up against the edge.
  const presses = mayPress && near.fry && Math.abs(near.x - hero.x) > OPEN;
  if (!presses && far.mode === "move" && x === withinView(camera, x, 3 * PX)) far.x = x;
  else if (mayPress) near.x = withinView(camera, near.x - away * NUDGE, 2 * PX);
}

export function spaceOut(fight: Fight): void {
  const { field } = fight;
  if (field.tick % EVERY !== 0 || field.foes.length < 2) return;
  const row = field.foes.filter((foe) => foe.phase < 0).sort((a, b) => a.x - b.x || a.id - b.id);
  for (let at = 0; at < row.length; at++) {
    for (let next = at + 1; next <= at + NEIGHBOURS; next++) {
      const [a, b] = [row[at], row[next]];
      if (!a || !b) break;
      if (overlap(a, b) && conductOf(fight.content, a).move.kind !== "follow") part(fight, a, b);
    }
  }
}
