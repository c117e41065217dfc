import { type Roll, rollCheck } from "../dice.js";
import { findEntry } from "../entries.js";
import { type Step, step } from "../game.js";
import { Household } from "./household.js";
import type { Captor, RecruitMod } from "./mods.js";
import type { BattleEvent, Capture, RecruitContent, RecruitEvent, Roster } from "./roster.js";

/** The four steps, for all the fallen of one type. Each has its own roll, until one succeeds. */
function attempt(home: Household, id: string, defeated: number, captor: Captor): Capture {
  const { content, state: roster } = home;
  const about = { character: id, defeated };
  const character = findEntry(content.recruitable, id);
  if (!character || character.chance <= 0) return { ...about, result: "untameable" };
  if (home.find(id)) return { ...about, result: "have-one" };
  const against = home.mods
    .flatMap(({ conditions = [] }) => conditions)
    .find((condition) => !condition.allows({ content, roster, character, captor }));
  if (against) return { ...about, result: "forbidden", condition: against.id };
  const chance = Math.min(100, character.chance + (captor.bonus ?? 0));
  let roll: Roll = rollCheck(roster.dice, chance);
  let rolls = 1;
  for (; rolls < defeated && !roll.success; rolls++) {
    const next = rollCheck(roster.dice, chance);
    if (next.roll < roll.roll) roll = next;
  }
  return { ...about, result: roll.success ? "joined" : "missed", roll, rolls };
}

/** Listens to any battle system. A victory gives each of the fallen its chance; a defeat forgets them. */
export function hearBattle(
  content: RecruitContent,
  roster: Roster,
  heard: readonly BattleEvent[],
  captor: Captor,
  mods: readonly RecruitMod[] = [],
): Step<Roster, RecruitEvent> {
  const home = new Household(content, roster, mods);
  const { state } = home;
  for (const event of heard) {
    if (event.type === "character-defeated") {
      state.fallen.push(event.character);
      continue;
    }
    const fallen = state.fallen.splice(0);
    if (event.type === "defeat") continue;
    state.captures = [];
    for (const id of new Set(fallen)) {
      const capture = attempt(home, id, fallen.filter((other) => other === id).length, captor);
      state.captures.push(capture);
      home.events.push({ type: "capture", capture });
      if (capture.result === "joined") home.join(id);
    }
  }
  return step(state, home.events);
}

/** A gift from the story: no skill and no roll. Nothing happens if one of its kind is here already. */
export function grantRecruit(
  content: RecruitContent,
  roster: Roster,
  id: string,
  mods: readonly RecruitMod[] = [],
): Step<Roster, RecruitEvent> {
  const home = new Household(content, roster, mods);
  if (!home.find(id)) home.join(id);
  return step(home.state, home.events);
}
