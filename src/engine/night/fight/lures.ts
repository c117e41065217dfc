// Each stage sets its own prize down across an ambush, for a few seconds, so that the hero has somewhere to be.

import { pick } from "../../random.js";
import { SECOND } from "../../time.js";
import type { Lure } from "../climb/content.js";
import { powerOf } from "../climb/power.js";
import { OTHER_SOURCES } from "../climb/state.js";
import { AILMENT, isTarget, wound } from "./damage.js";
import type { Field, Pickup } from "./field.js";
import { type Fight, isAwake } from "./fight.js";
import { flashRound } from "./flashes.js";
import { isLoose } from "./hazards.js";
import { heat } from "./heat.js";
import { groundAt } from "./land.js";
import { PX, sweep, touches, VIEW } from "./space.js";
import { newPickup, wispsFor } from "./spoils.js";

/** Pixels from the left edge at which one may be set down. Enemies arrive at the edges, so none is put there. */
const PLACES = [18, 29, 40, 51, 62];
const SIZE = 7 * PX;

function reward(fight: Fight, lure: Lure, prize: Pickup): void {
  const { content, field, night, climb, stage, events } = fight;
  const waking = field.ambush?.waking;
  if (waking && !isAwake(field)) waking.next = waking.at += lure.time;
  if (lure.heat > 0) heat(fight, lure.heat, 100);
  climb.purse += wispsFor(fight, lure.wisps);
  const blow = Math.ceil((powerOf(content, night.kit, stage) * lure.blow) / SECOND);
  for (const foe of field.foes.filter(isTarget)) {
    if (blow > 0) wound(fight, foe, blow, OTHER_SOURCES.lure);
    if (lure.chill > 0) [foe.chill, foe.chilled] = [lure.chill, AILMENT];
  }
  if (lure.clears) for (const hazard of field.hazards) if (isLoose(hazard)) hazard.life = 0;
  if (lure.rallies) for (const ally of field.allies) ally.readyIn = 0;
  const reach = blow > 0 || lure.chill > 0 || lure.clears ? VIEW.w : 2 * SIZE;
  flashRound(field, "shock", prize, { radius: reach, life: 15 });
  events.push({ type: "lure", stage: stage.id, taken: true });
}

export function runLure(fight: Fight, ambush: NonNullable<Field["ambush"]>): void {
  const { field, land, rules, stage, events } = fight;
  const { lure } = stage;
  if (!lure) return;
  const prize = field.pickups.find(({ kind }) => kind === "lure");
  if (!prize) {
    if (field.tick < ambush.lureAt) return;
    const places = PLACES.map((x) => field.camera + x * PX);
    const x = pick(
      field.chance,
      places.filter((it) => Math.abs(it - field.hero.x) >= rules.lures.away * PX),
    );
    if (x === undefined) return;
    const y = groundAt(land, x) + lure.lift * PX;
    field.pickups.push({ ...newPickup("lure", x, y), w: SIZE, life: rules.lures.lasts });
    events.push({ type: "lure", stage: stage.id, taken: false });
    return;
  }
  const isTaken = touches(field.hero, prize);
  if (!isTaken && --prize.life > 0) return;
  sweep(field.pickups, (pickup) => pickup !== prize);
  ambush.lureAt = field.tick + rules.lures.every;
  if (isTaken) reward(fight, lure, prize);
}
