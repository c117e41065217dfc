import { findEntry } from "../../engine/entries.js";
import type { ClimbContent } from "../../engine/night/climb/content.js";
import type { Field, Foe } from "../../engine/night/fight/field.js";
import { conductOf } from "../../engine/night/fight/fight.js";
import type { NightEvent } from "../../engine/night/reduce.js";
import type { NightState } from "../../engine/night/state.js";
import { type Ear, named, type Sound, when } from "./happening.js";
import { recruitSound } from "./recruits.js";

/** The kinds of attack whose warning has just been put on the screen. */
function newWarnings(content: ClimbContent, was: Field, now: Field): Sound[] {
  const wasWarning = (id: number): boolean => was.foes.some((foe) => foe.id === id && foe.mode === "warn");
  const kinds = [
    ...now.foes
      .filter(({ id, mode }) => mode === "warn" && !wasWarning(id))
      .map((foe) => conductOf(content, foe).attacks[foe.attack]?.kind),
    ...now.hazards.filter(({ id, warn }) => id >= was.nextId && warn > 0).map(({ cause }) => cause),
  ];
  return [...new Set(kinds)].map((kind) => ({ id: `night.warn.${kind}` }));
}

/** Blows and moves are in the state, and have no event. */
function moves(content: ClimbContent, was: Field, now: Field): Sound[] {
  const fired = Object.keys(now.ready).filter((id) => (now.ready[id] ?? 0) > (was.ready[id] ?? now.tick));
  // A party member's weapon is listed under its owner, so it is not found, and only the hero's are heard.
  const weapons = fired.flatMap((id) => findEntry(content.weapons, id) ?? []);
  const isNewlyHurt = ({ id, hurt }: Foe): boolean =>
    hurt > (was.foes.find((foe) => foe.id === id)?.hurt ?? hurt);
  const leftTheGround = was.hero.vy <= 0 || now.hero.airJumps !== was.hero.airJumps;
  return [
    ...weapons.map(({ form, id }) => ({ id: `night.weapon.${form}.${id}` })),
    ...when({
      "night.jump": leftTheGround && now.hero.vy > Math.max(0, was.hero.vy),
      "night.dash": now.hero.dashing > was.hero.dashing,
      "night.dash-ready": was.hero.dashIn > 0 && now.hero.dashIn === 0,
      "night.blow": now.foes.some(isNewlyHurt),
    }),
  ];
}

function soundOf(event: NightEvent): Sound {
  if (event.type === "ambush") return named("night", event, event.over ? "over" : undefined);
  if (event.type === "stage-ended") return named("night", event, event.result.cleared ? "cleared" : "lost");
  if (event.type === "lure") return named("night", event, event.taken ? "taken" : undefined);
  if (event.type === "quarry") return named("night", event, event.step);
  if (event.type === "commanded") return named("night", event, event.link > 0 ? "timed" : undefined);
  if (event.type === "character-defeated") return named("night", event, event.character);
  return recruitSound(event) ?? named("night", event);
}

export const nightEar: Ear<NightState, NightEvent> = {
  sounds({ content, before: { night: was }, after: { night: now }, events, isRealTime }) {
    const sounds = events.map(soundOf);
    if (!isRealTime || !was.field || !now.field) return sounds;
    return [
      ...newWarnings(content, was.field, now.field),
      ...moves(content, was.field, now.field),
      ...when({ "night.wisp": now.phase === "fight" && now.climb.purse > was.climb.purse }),
      ...sounds,
    ];
  },
  tune(content, { night: { phase, climb } }) {
    if (phase === "dead") return undefined;
    if (!climb) return "night.village";
    if (climb.summit) return "finale";
    const stage = findEntry(content.nightStages, climb.stage);
    const isLair = stage && phase === "fight" && climb.segment >= stage.segments.length;
    return isLair ? `night.boss.${stage.lair.boss}` : `night.stage.${climb.stage}`;
  },
};
