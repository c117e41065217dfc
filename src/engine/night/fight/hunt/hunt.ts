// One foe of each ambush is marked. When it falls its soul lingers, and the hero can tie it and hold on.
import { best, clamp } from "../../../numbers.js";
import { pick, randomInt } from "../../../random.js";
import type { Field, Foe } from "../field.js";
import type { Fight } from "../fight.js";
import { groundAt } from "../land.js";
import { PX, percentOf, side, VIEW } from "../space.js";
import { withinView } from "../spawn.js";
import type { HuntRules } from "./content.js";
import { fellAsWished, isDoingDeed, isDoneWhileTied } from "./deeds.js";
import type { Hunt, HuntEvent, Quarry } from "./state.js";
import { isHolding, ticksToBeat } from "./tricks.js";

/** Ticks that a soul takes to turn and face the hero. */
const TURN = 40;
const FLOAT = 2 * PX;
const MARGIN = 6 * PX;
/** A loose soul drifts this far in from the edge, where the swarm comes, at this speed. */
const [IN_THE_OPEN, DRIFT] = [24 * PX, 30];
/** A bound soul is carried this far behind the hero, and this far up. */
const CARRIED = { x: 6 * PX, y: 13 * PX };

function announce(
  { events }: Fight,
  { kind, x, y }: Quarry,
  step: (HuntEvent & { type: "quarry" })["step"],
): void {
  events.push({ type: "quarry", step, character: kind, x, y });
}

/** Percent. */
export function gripOf({ hold }: HuntRules, { held }: Quarry): number {
  return Math.min(100, Math.floor((100 * held) / Math.max(1, hold)));
}

export function isWonOver({ deed }: HuntRules, { done }: Quarry): boolean {
  return done > 0 && done >= deed;
}

/** A segment is not won while a soul is waiting to be tied, or rolled for. */
export function hasSoul({ hunt }: Field): boolean {
  return (hunt?.quarry?.step ?? "wild") !== "wild";
}

/** Marks this foe, if its kind is wanted. */
export function mark(fight: Fight, foe: Foe): void {
  const { id, kind, x, y, facing } = foe;
  const { hunt, chance } = fight.field;
  const wanted = hunt?.wanted.find((it) => it.kind === kind);
  if (!hunt || !wanted) return;
  // A plain foe would fall before its name had been read.
  if (foe.phase < 0 && !foe.elite && kind !== fight.stage.miniboss)
    foe.hp = foe.fullHp = percentOf(foe.fullHp, fight.rules.hunt.sturdy);
  // The lesson speaks of a pink name, and a rare one's is gold.
  const rare = randomInt(chance, 1, 100) <= hunt.rare && !fight.field.lesson;
  const { role, deed, trick } = wanted;
  const counts = { goal: x, turning: 0, left: 0, held: 0, done: 0, chance: 0, slipped: false };
  hunt.quarry = {
    kind,
    role,
    deed,
    trick,
    step: "wild",
    foe: id,
    rare,
    x,
    y,
    facing,
    ...counts,
    changedBy: [],
  };
  announce(fight, hunt.quarry, "marked");
}

/** Waits for the kind of highest priority in this ambush to arrive. In a lair only the boss is marked. */
function seek(fight: Fight, hunt: Hunt): void {
  const { ambush, ambushes, foes, chance, route } = fight.field;
  if (!ambush || hunt.ambush === ambushes) return;
  const isHere = (kind: string): boolean =>
    foes.some((foe) => foe.kind === kind) || ambush.waiting.includes(kind);
  const { boss } = fight.stage.lair;
  const here = hunt.wanted.filter(({ kind }) => isHere(kind) && (kind === boss || route.length > 1));
  const top = best(here, ({ priority }) => priority)?.priority;
  const arrived = foes.filter(
    (foe) => foe.barrier === 0 && here.some(({ kind, priority }) => kind === foe.kind && priority === top),
  );
  const foe = arrived.length > 0 && pick(chance, arrived);
  if (!foe) return;
  hunt.ambush = ambushes;
  mark(fight, foe);
}

function flee(fight: Fight, hunt: Hunt, quarry: Quarry): void {
  announce(fight, quarry, "fled");
  fight.events.push({ type: "character-spared", character: quarry.kind });
  hunt.quarry = null;
}

function followWild(fight: Fight, hunt: Hunt, quarry: Quarry): void {
  const { field, rules } = fight;
  const foe = field.foes.find(({ id }) => id === quarry.foe);
  if (!foe) {
    flee(fight, hunt, quarry);
    return;
  }
  [quarry.x, quarry.y, quarry.facing] = [foe.x, foe.y, foe.facing];
  if (foe.hp > 0) return;
  [quarry.step, quarry.left] = ["loose", rules.hunt.lingers];
  quarry.x = quarry.goal = withinView(field.camera, foe.x, MARGIN);
  if (fellAsWished(quarry, foe)) quarry.done = Math.max(1, rules.hunt.deed);
  // The fight is over, and what a boss leaves behind must not kill the hero who stays for its soul.
  if (foe.phase >= 0) Object.assign(field, { foes: [foe], hazards: [], decree: null, wind: 0, windNext: 0 });
  announce(fight, quarry, "loose");
}

function refuge({ field, rules }: Fight, quarry: Quarry): number {
  const { hero, camera, chance } = field;
  const { way, flees } = rules.hunt.struggles[quarry.role];
  const away = side(hero.x, quarry.x);
  const wished = way === "away" ? away : way === "across" ? -away : 2 * randomInt(chance, 0, 1) - 1;
  const hasRoom =
    Math.abs(withinView(camera, hero.x + wished * flees * PX, MARGIN) - hero.x) > rules.hunt.reach * PX;
  return hero.x + (hasRoom ? wished : side(hero.x, camera + VIEW.w / 2)) * flees * PX;
}

function struggle(fight: Fight, quarry: Quarry): void {
  const { field, rules } = fight;
  const { hero, camera } = field;
  const { trick, x: from } = quarry;
  const { speed } = rules.hunt.struggles[quarry.role];
  const isHeldFast = quarry.held >= rules.hunt.hold;
  // A trick is never played at the moment of tying, which would give no warning.
  const mayTrick = !isHeldFast && quarry.left < rules.hunt.lasts - 1;
  const isBeat = ticksToBeat(rules.hunt, quarry) === 0;
  if (isBeat) quarry.goal = refuge(fight, quarry);
  const slack = rules.hunt.reach * PX;
  const to =
    trick === "brace"
      ? clamp(from, hero.x - slack, hero.x + slack)
      : from + clamp(quarry.goal - from, -speed, speed);
  quarry.x = withinView(camera, to, MARGIN);
  const isThrough = from !== quarry.x && side(hero.x, from) !== side(hero.x, quarry.x);
  const isClear = hero.airborne > 0 || hero.dashing > 0 || hero.y > quarry.y;
  const isBowled = trick === "charge" && isThrough && !isClear;
  const slips = trick === "slip" && isBeat;
  if (mayTrick && (isBowled || slips)) {
    [quarry.slipped, quarry.held] = [slips, isBowled ? quarry.held >> 2 : quarry.held];
    announce(fight, quarry, "shaken");
  }
  quarry.turning = side(quarry.x, hero.x) === quarry.facing ? 0 : quarry.turning + 1;
  if (quarry.turning >= TURN) quarry.facing = side(quarry.x, hero.x);
}

function hold(fight: Fight, quarry: Quarry): void {
  const { field, rules } = fight;
  struggle(fight, quarry);
  if (isHolding(rules.hunt, field, quarry)) quarry.held++;
  if (!isWonOver(rules.hunt, quarry) && isDoingDeed(field, quarry)) {
    quarry.done++;
    if (isWonOver(rules.hunt, quarry)) announce(fight, quarry, "won-over");
  }
  const hasMoreToGain =
    quarry.held < rules.hunt.hold || (isDoneWhileTied(quarry) && !isWonOver(rules.hunt, quarry));
  if (quarry.left > 0 && hasMoreToGain) return;
  quarry.step = "bound";
  announce(fight, quarry, "bound");
}

/** One tick, before the fallen are cleared away. True when a bound soul is handed over for its roll. */
export function runHunt(fight: Fight): boolean {
  const { field, rules, land, events } = fight;
  const { hunt, hero } = field;
  if (!hunt) return false;
  if (!hunt.quarry && hunt.wanted.length > 0) seek(fight, hunt);
  const { quarry } = hunt;
  if (!quarry) return false;
  if (quarry.step === "wild") followWild(fight, hunt, quarry);
  else if (quarry.step !== "bound") {
    quarry.left--;
    quarry.y += clamp(groundAt(land, quarry.x) + FLOAT - quarry.y, -PX >> 1, PX >> 1);
    if (quarry.step === "loose" && field.ambush)
      quarry.goal = quarry.x += clamp(
        withinView(field.camera, quarry.x, IN_THE_OPEN) - quarry.x,
        -DRIFT,
        DRIFT,
      );
    if (quarry.step === "tied") hold(fight, quarry);
    else if (quarry.left <= 0 || quarry.x < field.camera) flee(fight, hunt, quarry);
  } else {
    quarry.x += (hero.x - hero.facing * CARRIED.x - quarry.x) >> 3;
    quarry.y += (hero.y + CARRIED.y - quarry.y) >> 3;
    if (field.ambush && field.foes.length + field.ambush.waiting.length > 0) return false;
    const how = quarry.deed && isWonOver(rules.hunt, quarry) ? [quarry.deed] : [];
    events.push({
      type: "character-bound",
      character: quarry.kind,
      grip: gripOf(rules.hunt, quarry),
      how,
      rare: quarry.rare,
    });
    hunt.quarry = null;
    return true;
  }
  return false;
}

export function canTie(
  { throw: reach }: HuntRules,
  { x }: Pick<Foe, "x">,
  quarry: Quarry | null | undefined,
): quarry is Quarry {
  const isFree = quarry?.step === "loose" || (quarry?.step === "tied" && quarry.slipped);
  return isFree && Math.abs(quarry.x - x) <= reach * PX;
}

export function throwCord(fight: Fight): void {
  const { field, rules, events } = fight;
  const quarry = field.hunt?.quarry;
  if (!canTie(rules.hunt, field.hero, quarry)) {
    events.push({ type: "cord-missed" });
    return;
  }
  if (quarry.step === "loose") quarry.left = rules.hunt.lasts;
  [quarry.step, quarry.slipped] = ["tied", false];
  announce(fight, quarry, "tied");
}
