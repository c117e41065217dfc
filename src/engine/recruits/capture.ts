import { type Roll, rollCheck } from "../dice.js";
import { findEntry } from "../entries.js";
import { type Step, step } from "../game.js";
import { clamp } from "../numbers.js";
import { BUILT_IN_MOD, baitModifier, conditionModifier } from "./built-in.js";
import type { Recruitable, RecruitContent } from "./content.js";
import { Household } from "./household.js";
import type { Captor, CaptureAttempt, RecruitMod } from "./mods.js";
import { type BattleEvent, type Capture, partyOf, type RecruitEvent, type Roster } from "./state.js";

/** Whether a kind's condition holds for all of its fallen, however each of them fell. */
export function holdsForAll(
  content: RecruitContent,
  roster: Readonly<Roster>,
  { id, condition, kindred }: Recruitable,
  how: readonly string[] = [],
): boolean {
  if (condition === undefined) return false;
  if (condition === "spared") return roster.spared.includes(id);
  if (condition === "kindred")
    return partyOf(roster).some((it) => findEntry(content.recruitable, it.id)?.kindred === kindred);
  return condition === roster.moon || how.includes(condition);
}

export interface Odds {
  chance: number;
  /** The modifiers that changed it. */
  changedBy: string[];
}

/** The chance of one roll. */
export function oddsOf(attempt: CaptureAttempt, mods: readonly RecruitMod[] = [BUILT_IN_MOD]): Odds {
  let chance = attempt.character.chance + (attempt.captor.bonus ?? 0);
  const changedBy: string[] = [];
  for (const modifier of mods.flatMap(({ modifiers = [] }) => modifiers)) {
    const adjusted = modifier.adjust(attempt, chance);
    if (!Number.isFinite(adjusted) || adjusted === chance) continue;
    chance = adjusted;
    changedBy.push(modifier.id);
  }
  return { chance: clamp(Math.round(chance), 0, 100), changedBy };
}

const count = (list: string[], id: string): number => list.filter((other) => other === id).length;
const missedBy = ({ roll, chance }: Roll): number => roll - chance;

/** The four steps, for all the fallen of one type. Each has its own roll, until one succeeds. */
function attempt(home: Household, id: string, defeated: number, meeting: number, captor: Captor): Capture {
  const { content, state: roster, mods } = home;
  const about = { character: id, defeated };
  const character = findEntry(content.recruitable, id);
  if (!character || character.chance <= 0) return { ...about, result: "untameable" };
  if (home.find(id)) return { ...about, result: "have-one" };
  const conditions = mods.flatMap((mod) => mod.conditions ?? []);
  const allMet = holdsForAll(content, roster, character, captor.how);
  let nearest: { roll: Roll; changedBy: string[] } | undefined;
  const eating = count(roster.lured, id);
  let forbiddenBy = "";
  let rolls = 0;
  for (let index = 0; index < defeated && !nearest?.roll.success; index++) {
    const one = { content, roster, character, captor, met: allMet || index < meeting, lured: index < eating };
    const against = conditions.find((condition) => !condition.allows(one));
    forbiddenBy ||= against?.id ?? "";
    if (against) continue;
    const { chance, changedBy } = oddsOf(one, mods);
    const roll = rollCheck(roster.dice, chance);
    rolls++;
    if (!nearest || missedBy(roll) < missedBy(nearest.roll)) nearest = { roll, changedBy };
  }
  if (!nearest) return { ...about, result: "forbidden", condition: forbiddenBy };
  return { ...about, result: nearest.roll.success ? "joined" : "missed", ...nearest, rolls };
}

export function rollFor(
  home: Household,
  id: string,
  defeated: number,
  meeting: number,
  captor: Captor,
): Capture {
  const capture = attempt(home, id, defeated, meeting, captor);
  home.events.push({ type: "capture", capture });
  if (!("roll" in capture)) return capture;
  const { state } = home;
  const { [id]: missed = 0, ...others } = state.misses;
  const wasTempted = capture.changedBy.some((by) => by === baitModifier.id || by === conditionModifier.id);
  state.isBaitTasted ||= capture.changedBy.includes(baitModifier.id);
  if (capture.result !== "joined") {
    if (wasTempted) state.misses = { ...others, [id]: missed + 1 };
    return capture;
  }
  state.misses = others;
  if (state.knots !== null) state.knots++;
  home.join(id);
  return capture;
}

function win(home: Household, captor: Captor): void {
  const { content, state } = home;
  const isBaited = (id: string): number => Number(findEntry(content.recruitable, id)?.dish === state.bait);
  // Those who came for the bait roll first, so that a stranger does not take the last knot.
  const kinds = [...new Set(state.fallen)].sort((a, b) => isBaited(b) - isBaited(a));
  for (const recruit of partyOf(state)) {
    if (recruit.hp === 0) continue;
    home.catchUp(recruit);
    home.share(recruit, { type: "victory" });
  }
  state.captures = kinds.map((id) =>
    rollFor(home, id, count(state.fallen, id), count(state.met, id), captor),
  );
}

/** Listens to any battle system. A victory gives each of the fallen its chance; a defeat forgets them. */
export function hearBattle(
  content: RecruitContent,
  roster: Roster,
  heard: readonly BattleEvent[],
  captor: Captor,
  mods: readonly RecruitMod[] = [],
): Step<Roster, RecruitEvent> {
  let state = roster;
  const events: RecruitEvent[] = [];
  // Hundreds fall in a battle, so only its end copies the whole roster.
  for (const event of heard) {
    if (event.type === "victory") {
      const home = new Household(content, state, mods);
      win(home, captor);
      state = home.state;
      events.push(...home.events);
    }
    if (event.type === "victory" || event.type === "defeat") {
      state = { ...state, fallen: [], met: [], lured: [] };
      continue;
    }
    const { character } = event;
    const condition = findEntry(content.recruitable, character)?.condition;
    if (event.type === "character-defeated") {
      const met = condition && event.how?.includes(condition) ? [...state.met, character] : state.met;
      const lured = event.how?.includes("lured") ? [...state.lured, character] : state.lured;
      state = { ...state, fallen: [...state.fallen, character], met, lured };
    } else if (condition === "spared" && !state.spared.includes(character))
      state = { ...state, spared: [...state.spared, character] };
  }
  return step(state, events);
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
