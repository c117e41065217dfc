// A foe in a barrier cannot be touched, until that fades or a member of the right kindred shatters it with a move.

import { findEntry } from "../../../entries.js";
import { comesInPacks } from "../../climb/content.js";
import { isTarget } from "../damage.js";
import type { Ally, Field, Foe } from "../field.js";
import type { Fight } from "../fight.js";
import { flashRound } from "../flashes.js";
import { isLoose } from "../hazards.js";
import { middle, PX } from "../space.js";
import { ARRIVAL } from "../spawn.js";
import { newPickup, wispsFor } from "../spoils.js";
import { daze } from "./signatures.js";

export function shielded({ barriers, foes }: Pick<Field, "barriers" | "foes">): Foe | undefined {
  return barriers.breaker === "" ? undefined : foes.find(({ barrier, hp }) => barrier > 0 && hp > 0);
}

/** The foe whose barrier this member's move would shatter just now. */
export function breakableBy(field: Pick<Field, "barriers" | "foes">, { kindred }: Ally): Foe | undefined {
  const foe = kindred === field.barriers.breaker ? shielded(field) : undefined;
  return foe && foe.seen >= ARRIVAL ? foe : undefined;
}

/** A plain foe that is only now arriving, and means to stay. */
function mayCarry({ content, field, stage }: Fight, { id, kind, seen, elite }: Foe): boolean {
  if (seen >= ARRIVAL || elite || kind === stage.miniboss || id === field.hunt?.quarry?.foe) return false;
  const enemy = findEntry(content.enemies, kind);
  return enemy !== undefined && !comesInPacks(enemy) && enemy.leaves === undefined;
}

/** One tick. An ambush raises one for each kindred in turn, and never two at once. */
export function runBarriers(fight: Fight): void {
  const { field, rules, events } = fight;
  const { barriers, ambush } = field;
  const carrier = shielded(field);
  if (carrier && --carrier.barrier > 0) return;
  barriers.breaker = "";
  if (!ambush) barriers.raised = 0;
  const [kindred, due] = [barriers.kindreds[barriers.raised], rules.barriers.at[barriers.raised]];
  if (!ambush || kindred === undefined || due === undefined || field.route.length === 1) return;
  if (100 * (ambush.total - ambush.waiting.length) < due * ambush.total) return;
  const foe = field.foes.find((it) => mayCarry(fight, it));
  if (!foe) return;
  foe.barrier = rules.barriers.lasts;
  barriers.breaker = kindred;
  barriers.raised++;
  for (const ally of field.allies)
    if (ally.kindred === kindred) ally.readyIn = Math.min(ally.readyIn, rules.barriers.ready);
  events.push({ type: "barrier-raised", kindred });
}

/** Its bearer falls, the blast stuns the rest and clears the air, and it leaves its wisps. */
export function shatter(fight: Fight, ally: Ally, foe: Foe): void {
  const { field, rules, events } = fight;
  const { stun, wisps } = rules.barriers;
  [foe.barrier, foe.hp] = [0, 0];
  for (const other of field.foes) if (other.phase < 0 && isTarget(other)) daze(fight, other, stun);
  for (const hazard of field.hazards) if (isLoose(hazard)) hazard.life = 0;
  const worth = wispsFor(fight, wisps * field.level);
  field.pickups.push(newPickup("wisp", foe.x, middle(foe), worth));
  flashRound(field, "shock", foe, { radius: 40 * PX, life: 12 });
  ally.tally.broke++;
  events.push({ type: "barrier-broken", ally: ally.id, wisps: worth });
}
