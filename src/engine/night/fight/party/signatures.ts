// The command key: each member's own move.
import { entry } from "../../../entries.js";
import { applyEffects, type Terms } from "../../../terms.js";
import { SECOND } from "../../../time.js";
import type { ClimbContent } from "../../climb/content.js";
import { OTHER_SOURCES } from "../../climb/state.js";
import { cancelAttacks } from "../attacks.js";
import { AILMENT, isTarget, nearestFoe, wound } from "../damage.js";
import type { Ally, Field, Foe, Hazard } from "../field.js";
import type { Fight } from "../fight.js";
import { calm } from "../foes.js";
import { middle, PX, percentOf, side, VIEW } from "../space.js";
import { withinView } from "../spawn.js";
import { newPickup, wispsFor } from "../spoils.js";
import { fire } from "../weapons.js";
import type { Signature, SignatureArgs } from "./content.js";
import { allyBlow } from "./strength.js";

/** Ticks for which a move is shown, and for which what falls is said to fall to it. */
export const ACTING = 2 * SECOND;
/** Health at level 1 above which a foe is too big to swallow. */
const MOUTHFUL = 100;

/** A move with none of these is held back while nothing is within its reach. */
const NEED_NO_FOE: (keyof SignatureArgs)[] = ["ward", "lift", "dash", "heal", "fetch"];

interface Move {
  fight: Fight;
  ally: Ally;
  /** Those within reach, the nearest first. */
  foes: Foe[];
  lesser: Foe[];
  missiles: Hazard[];
}

function hurt({ fight, ally }: Move, foe: Foe, base: number): void {
  const { field } = fight;
  const [x, y] = [ally.x, middle(ally)];
  field.flashes.push({ kind: "arc", x, y, w: foe.x - x, h: middle(foe) - y, life: 8 });
  wound(fight, foe, allyBlow(fight, ally, base), OTHER_SOURCES.party);
}

function slay({ fight }: Move, foe: Foe): void {
  const { dealt } = fight.climb;
  dealt[OTHER_SOURCES.party] = (dealt[OTHER_SOURCES.party] ?? 0) + Math.max(0, foe.hp);
  fight.field.flashes.push({ kind: "burst", x: foe.x, y: middle(foe), w: 5 * PX, h: 5 * PX, life: 10 });
  foe.hp = 0;
}

/** A foe that is moved forgets the attack that it was showing, whose warning would no longer be true. */
function displace(fight: Fight, foe: Foe, x: number): void {
  if (foe.mode === "warn" || foe.mode === "rush") foe.mode = "move";
  cancelAttacks(fight, foe);
  calm(foe);
  foe.x = withinView(fight.field.camera, x, PX);
}

export function daze(fight: Fight, foe: Foe, ticks: number): void {
  displace(fight, foe, foe.x);
  [foe.mode, foe.timer] = ["dazed", ticks];
}

function clear({ fight, missiles }: Move): void {
  for (const hazard of missiles) {
    hazard.life = 0;
    fight.field.flashes.push({
      kind: "burst",
      x: hazard.x,
      y: middle(hazard),
      w: 3 * PX,
      h: 3 * PX,
      life: 8,
    });
  }
}

const TERMS: Terms<Move, SignatureArgs, void> = {
  strike({ fight, ally }, id) {
    delete fight.field.ready[`${ally.id}/${id}`];
    fire(fight, entry(fight.content.weapons, id), 1, ally, ally);
  },
  smite(move, damage) {
    for (const foe of move.foes) hurt(move, foe, damage);
  },
  counter(move, damage) {
    for (const foe of move.foes) if (foe.mode === "warn" || foe.mode === "rush") hurt(move, foe, damage);
  },
  reflect(move, damage) {
    const { foes, hero } = move.fight.field;
    for (const { owner } of move.missiles) {
      const foe = foes.find((it) => it.id === owner && isTarget(it)) ?? nearestFoe(foes, hero, VIEW.w);
      if (foe) hurt(move, foe, damage);
    }
    clear(move);
  },
  burn({ fight, ally, foes }, damage) {
    const beat = allyBlow(fight, ally, damage);
    for (const foe of foes) [foe.burn, foe.burning] = [Math.max(foe.burning && foe.burn, beat), AILMENT];
  },
  chill({ foes }, percent) {
    for (const foe of foes) [foe.chill, foe.chilled] = [percent, 2 * AILMENT];
  },
  hex({ foes }, ticks) {
    for (const foe of foes) foe.hexed = Math.max(foe.hexed, ticks);
  },
  stun({ fight, lesser }, ticks) {
    for (const foe of lesser) daze(fight, foe, ticks);
  },
  push({ fight, lesser }, pixels) {
    for (const foe of lesser) displace(fight, foe, foe.x + side(fight.field.hero.x, foe.x) * pixels * PX);
  },
  gather({ fight, lesser }) {
    const x = lesser.at(-1)?.x ?? 0;
    for (const foe of lesser) displace(fight, foe, x);
  },
  execute(move, percent) {
    for (const foe of move.lesser) if (foe.hp * 100 <= foe.fullHp * percent) slay(move, foe);
  },
  devour(move, count) {
    const { content } = move.fight;
    const fits = move.lesser.filter(
      ({ kind, elite }) => !elite && entry(content.enemies, kind).hp <= MOUTHFUL,
    );
    for (const foe of fits.slice(0, count)) slay(move, foe);
  },
  strip({ lesser }) {
    for (const foe of lesser) if (foe.elite) [foe.elite, foe.hp] = ["", Math.ceil(foe.hp / 2)];
  },
  clear,
  hush({ fight, foes, lesser }) {
    for (const foe of foes) cancelAttacks(fight, foe);
    for (const foe of lesser) if (foe.mode === "warn") displace(fight, foe, foe.x);
  },
  ward({ fight: { field } }, ticks) {
    field.hero.guard = Math.max(field.hero.guard, ticks);
  },
  lift({ fight: { field } }, speed) {
    field.hero.vy = speed;
  },
  dash({ fight: { field } }) {
    field.hero.dashIn = 0;
  },
  reload({ fight: { field, build } }) {
    for (const { weapon } of build.weapons) if (weapon.form !== "orbit") delete field.ready[weapon.id];
  },
  rally({ fight: { field }, ally }, ticks) {
    for (const other of field.allies) if (other !== ally) other.readyIn = Math.max(0, other.readyIn - ticks);
  },
  heal({ fight: { field } }, percent) {
    for (const it of field.allies)
      if (it.hp > 0) it.hp = Math.min(it.fullHp, it.hp + Math.max(1, percentOf(it.fullHp, percent)));
  },
  fetch({ fight: { field } }, percent) {
    for (const pickup of field.pickups) {
      if (pickup.kind !== "wisp" && pickup.kind !== "supply") continue;
      Object.assign(pickup, { x: field.hero.x, y: field.hero.y });
      pickup.worth += Math.round((pickup.worth * percent) / 100);
    }
  },
  rob({ fight, lesser }, most) {
    // Not beside a boss, whose summons would make it a mine.
    if (fight.field.foes.some(({ phase }) => phase >= 0)) return;
    for (const foe of lesser.slice(0, most))
      fight.field.pickups.push(newPickup("wisp", foe.x, middle(foe), wispsFor(fight, 1)));
  },
};

export function isReady({ hp, signature, readyIn }: Ally): boolean {
  return hp > 0 && signature !== "" && readyIn === 0;
}

/** `member` counts from 1. For 0 it is the first who is ready. */
export function commanded({ allies }: Pick<Field, "allies">, member: number): Ally | undefined {
  return (member === 0 ? allies : allies.slice(member - 1, member)).find(isReady);
}

export function cooldownOf({ every }: Signature, { haste }: Pick<Ally["perks"], "haste">): number {
  return Math.round((every * 100) / (100 + haste));
}

/** A member's move, with what its last conversation added. */
export function moveOf(
  content: ClimbContent,
  { signature, mastery }: Pick<Ally, "signature" | "mastery">,
): Signature {
  const move = entry(content.signatures, signature);
  return mastery
    ? { ...move, effects: [...move.effects, ...content.nightRules.allies.mastery[mastery]] }
    : move;
}

export function command(fight: Fight, member: number): void {
  const { content, field, rules, events } = fight;
  const ally = commanded(field, member);
  if (!ally) return;
  const signature = moveOf(content, ally);
  const gap = ({ x, w }: Foe | Hazard): number => Math.abs(x - field.hero.x) - (w >> 1);
  const isNear = (it: Foe | Hazard): boolean => gap(it) <= signature.reach * PX;
  const foes = field.foes.filter((foe) => isTarget(foe) && isNear(foe)).sort((a, b) => gap(a) - gap(b));
  const missiles = field.hazards.filter(
    (it) => it.life > 0 && it.warn === 0 && (it.vx !== 0 || it.vy !== 0) && isNear(it),
  );
  if (
    foes.length + missiles.length === 0 &&
    !signature.effects.some((it) => NEED_NO_FOE.some((term) => term in it))
  ) {
    events.push({ type: "move-held", ally: ally.id });
    return;
  }
  const timed = foes.some(({ mode }) => mode === "warn");
  ally.readyIn = percentOf(cooldownOf(signature, ally.perks), timed ? 100 - rules.allies.timed : 100);
  ally.acting = ACTING;
  events.push({ type: "commanded", ally: ally.id, signature: signature.id, timed });
  const lesser = foes.filter(({ phase }) => phase < 0);
  applyEffects(TERMS, { fight, ally, foes, lesser, missiles }, signature.effects);
}
