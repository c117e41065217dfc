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

/** Step 3: the condition that forbids this roll, if one does. `mods` come after the built-in rules. */
export function forbidderOf(attempt: CaptureAttempt, mods: readonly RecruitMod[] = []): string | undefined {
  const conditions = [BUILT_IN_MOD, ...mods].flatMap((mod) => mod.conditions ?? []);
  return conditions.find((condition) => !condition.allows(attempt))?.id;
}

/** The chance of one roll. `mods` come after the built-in rules. */
export function oddsOf(attempt: CaptureAttempt, mods: readonly RecruitMod[] = []): Odds {
  let chance = attempt.character.chance + (attempt.captor.bonus ?? 0);
  const changedBy: string[] = [];
  for (const modifier of [BUILT_IN_MOD, ...mods].flatMap(({ modifiers = [] }) => modifiers)) {
    const adjusted = modifier.adjust(attempt, chance);
    if (!Number.isFinite(adjusted) || adjusted === chance) continue;
    chance = adjusted;
    changedBy.push(modifier.id);
  }
  return { chance: clamp(Math.round(chance), 0, 100), changedBy };
}

const count = (list: string[], id: string): number => list.filter((other) => other === id).length;
const missedBy = ({ roll, chance }: Roll): number => roll - chance;

/** One of the fallen. */
type Fallen = Pick<CaptureAttempt, "met" | "grip"> & { rare?: boolean | undefined };

/** The four steps, for all the fallen of one type. Each has its own roll, until one succeeds. */
function attempt(home: Household, id: string, fallen: readonly Fallen[], captor: Captor): Capture {
  const { content, state: roster, addedMods } = home;
  const about = { character: id, defeated: fallen.length };
  const character = findEntry(content.recruitable, id);
  if (!character || character.chance <= 0) return { ...about, result: "untameable" };
  if (home.find(id)) return { ...about, result: "have-one" };
  const allMet = holdsForAll(content, roster, character, captor.how);
  let nearest: { roll: Roll; changedBy: string[] } | undefined;
  let forbiddenBy = "";
  let rolls = 0;
  for (const { met, grip } of fallen) {
    const one = { content, roster, character, captor, met: allMet || met, grip };
    const against = forbidderOf(one, addedMods);
    forbiddenBy ||= against ?? "";
    if (against !== undefined) continue;
    const { chance, changedBy } = oddsOf(one, addedMods);
    const roll = rollCheck(roster.dice, chance);
    rolls++;
    if (!nearest || missedBy(roll) < missedBy(nearest.roll)) nearest = { roll, changedBy };
    if (roll.success) break;
  }
  if (!nearest) return { ...about, result: "forbidden", condition: forbiddenBy };
  return { ...about, result: nearest.roll.success ? "joined" : "missed", ...nearest, rolls };
}

export function rollFor(home: Household, id: string, fallen: readonly Fallen[], captor: Captor): Capture {
  const capture = attempt(home, id, fallen, captor);
  home.events.push({ type: "capture", capture });
  if (!("roll" in capture)) return capture;
  const { state } = home;
  const { [id]: missed = 0, ...others } = state.misses;
  const isBound = fallen[0]?.grip !== undefined;
  state.isBaitTasted ||= capture.changedBy.includes(baitModifier.id) && (isBound || capture.roll.success);
  if (capture.result !== "joined") {
    if (isBound) state.misses = { ...others, [id]: missed + 1 };
    return capture;
  }
  state.misses = others;
  if (state.knots !== null) state.knots++;
  home.join(id, fallen[0]?.rare);
  const recruit = home.find(id);
  if (recruit && isBound && capture.changedBy.includes(conditionModifier.id))
    home.share(recruit, { type: "wonOver" });
  return capture;
}

function win(home: Household, captor: Captor): void {
  const { content, state } = home;
  const isBaited = (id: string): number => Number(findEntry(content.recruitable, id)?.dish === state.bait);
  const isCaught = (id: string): boolean =>
    state.bound.some((it) => it.character === id && it.result === "joined");
  // Those who came for the bait roll first, so that a stranger does not take the last knot.
  const kinds = [...new Set(state.fallen)]
    .filter((id) => !isCaught(id))
    .sort((a, b) => isBaited(b) - isBaited(a));
  for (const recruit of partyOf(state)) {
    if (recruit.hp === 0) continue;
    home.catchUp(recruit);
    home.share(recruit, { type: "victory" });
  }
  const unbound = kinds.map((id) => {
    const met = count(state.met, id);
    const fallen = Array.from({ length: count(state.fallen, id) }, (_, at) => ({ met: at < met }));
    return rollFor(home, id, fallen, captor);
  });
  state.captures = [...state.bound, ...unbound];
}

function bind(home: Household, event: BattleEvent & { type: "character-bound" }, captor: Captor): void {
  const { character, grip, how = [], rare } = event;
  const met = how.includes(findEntry(home.content.recruitable, character)?.condition ?? "");
  const capture = rollFor(home, character, [{ met, grip: clamp(grip, 0, 100), rare }], captor);
  home.state.bound = [...home.state.bound, capture];
  home.state.captures = [...home.state.bound];
}

/** Listens to any battle system. A victory gives each of the fallen its chance; a defeat forgets them. */
export function hearBattle(
  content: RecruitContent,
  roster: Roster,
  heard: readonly BattleEvent[],
  captor: Captor,
  mods: readonly RecruitMod[] = [],
): Step<Roster, RecruitEvent> {
  // Hundreds fall in a battle, so their lists are copied once, and only a roll copies the whole roster.
  let state = { ...roster, fallen: [...roster.fallen], met: [...roster.met] };
  const events: RecruitEvent[] = [];
  for (const event of heard) {
    if (event.type === "victory" || event.type === "character-bound") {
      const home = new Household(content, state, mods);
      if (event.type === "victory") win(home, captor);
      else bind(home, event, captor);
      state = home.state;
      events.push(...home.events);
    }
    if (event.type === "victory" || event.type === "defeat") {
      state = { ...state, fallen: [], met: [], bound: [] };
      continue;
    }
    const { character } = event;
    const condition = findEntry(content.recruitable, character)?.condition;
    if (event.type === "character-defeated") {
      state.fallen.push(character);
      if (condition && event.how?.includes(condition)) state.met.push(character);
    } else if (
      event.type === "character-spared" &&
      condition === "spared" &&
      !state.spared.includes(character)
    )
      state.spared = [...state.spared, character];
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
