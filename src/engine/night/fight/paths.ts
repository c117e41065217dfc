// Between the ambushes: packs that come down the path, and strings of lanterns to jump through.
import { entry } from "../../entries.js";
import { pick } from "../../random.js";
import { type Ambush, comesInPacks, floats } from "../climb/content.js";
import type { Fight } from "./fight.js";
import { heat } from "./heat.js";
import { groundAt, type Land, TILES_A_SCREEN } from "./land.js";
import { fanned, PX, percentOf, sweep, touches, VIEW } from "./space.js";
import { spawn } from "./spawn.js";
import { expFor, gainExp, newPickup, wispsFor } from "./spoils.js";

/** Pixels above the ground, 4 apart: the arc of one jump from a walk. */
const STRING = [8, 14, 17, 14, 8];
/** The most that walk down a path in one pack. */
const FILE = 4;
const LANTERN = 3 * PX;

/** The column at which a screen's string begins. Where there are thorns it arches over the first, and so shows the jump. */
export function stringColumn({ mark }: Land, screen: number): number {
  const first = screen * TILES_A_SCREEN;
  const thorns = mark.slice(first, first + TILES_A_SCREEN).indexOf("^");
  return first + (thorns < 0 ? 3 : Math.max(0, thorns - 2));
}

export function hangLanterns({ field, land }: Fight, x: number): void {
  const places = STRING.map((_, index) => x + 4 * index * PX);
  const ground = Math.max(...places.map((at) => groundAt(land, at)));
  for (const [index, at] of places.entries()) {
    const y = Math.min(VIEW.h - 2 * LANTERN, ground + (STRING[index] ?? 0) * PX);
    field.pickups.push({ ...newPickup("lantern", at, y), w: LANTERN, h: LANTERN });
  }
}

function takeLantern(fight: Fight): void {
  const { field, rules, night, climb, stage, events } = fight;
  const whole = ++field.lanterns === STRING.length;
  gainExp(fight, expFor(rules, rules.paths.exp, field.level, night.level));
  events.push({ type: "lantern", whole });
  if (!whole) return;
  heat(fight, rules.paths.heat, 100);
  climb.purse += wispsFor(fight, rules.paths.wisps * stage.tier);
}

export function gatherLanterns(fight: Fight): void {
  const { hero, camera, pickups } = fight.field;
  if (hero.airborne === 0) fight.field.lanterns = 0;
  sweep(pickups, (pickup) => {
    if (pickup.kind !== "lantern") return true;
    const isTaken = touches(hero, pickup);
    if (isTaken) takeLantern(fight);
    return !isTaken && pickup.x >= camera;
  });
}

/** Sends a foretaste of this ambush down the path. They are placed in the view, and so show as shadows first. */
export function sendPassers(fight: Fight, { enemies, crowd }: Ambush): void {
  const { content, field, rules } = fight;
  if (field.tick % rules.paths.every !== 0 || field.camera + VIEW.w - field.hero.x < 36 * PX) return;
  if (field.comings++ >= rules.paths.most) return;
  const packs = Object.keys(enemies)
    .map((id) => entry(content.enemies, id))
    .filter(comesInPacks);
  while (field.foes.length < Math.max(1, percentOf(crowd, rules.paths.crowd))) {
    const enemy = pick(field.chance, packs);
    if (!enemy) return;
    const flies = floats(enemy.move);
    const count = flies ? enemy.pack : Math.min(FILE, enemy.pack);
    for (let index = 0; index < count; index++) {
      const foe = spawn(
        fight,
        enemy.id,
        field.camera + VIEW.w - (2 + (flies ? 6 * (index % 3) : 5 * index)) * PX,
      );
      foe.hp = foe.fullHp = Math.max(1, percentOf(foe.fullHp, rules.paths.hp));
      if (flies) foe.y = Math.min(VIEW.h - 8 * PX, foe.y + fanned(index, count, 2 * PX));
    }
  }
}
