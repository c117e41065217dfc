// The roster's side of a hunt: whom a fight may mark, the odds on its quarry, and the newcomer's place in the party.
import { entry, findEntry } from "../entries.js";
import { isOneOf } from "../records.js";
import {
  type Captor,
  forbidderOf,
  holdsForAll,
  oddsOf,
  type Recruitable,
  type RecruitMod,
  type Roster,
} from "../recruits/index.js";
import { buildOf } from "./climb/build.js";
import type { Climbing } from "./climb/state.js";
import type { Field } from "./fight/field.js";
import { gripOf, isWonOver } from "./fight/hunt/hunt.js";
import { DEEDS, type Hunt, type Wanted } from "./fight/hunt/state.js";
import { newAlly } from "./fight/party/allies.js";
import { companionsOf } from "./party.js";
import type { NightContent } from "./reduce.js";

/** Conditions that the road, the night or the party meets, whatever is done in the fight. */
export const CIRCUMSTANCES = ["alone", "hard", "omen", "bout"] as const;

export interface Hunter {
  content: NightContent;
  night: Climbing;
  roster: Roster;
  skills: readonly string[];
  mods: readonly RecruitMod[];
}

/** The hero, as the captor of this kind. */
export function captorOf({ content, night, skills }: Hunter, kind?: string): Captor {
  const { field, climb, kit } = night;
  const holds = {
    alone: field.allies.length === 0,
    hard: field.fork === "hard",
    omen: climb.omen > 0,
    bout: kind !== undefined && entry(content.nightStages, climb.stage).miniboss === kind,
  };
  return { skills, bonus: buildOf(content, kit).stats.capture, how: CIRCUMSTANCES.filter((it) => holds[it]) };
}

function attemptOn(hunter: Hunter, character: Recruitable, grip: number, isDeedDone: boolean) {
  const { content, roster } = hunter;
  const captor = captorOf(hunter, character.id);
  const met = isDeedDone || holdsForAll(content, roster, character, captor.how);
  return { content, roster, character, captor, met, grip };
}

/** Those that step 3 would allow, if bound well. A miniboss comes first, then the baited, then those best suited. */
function wantedBy(hunter: Hunter): Wanted[] {
  const { content, roster, night, mods } = hunter;
  return content.recruitable.flatMap((character) => {
    const { id: kind, role = "striker", condition = "", chance, dish, home, comes = "freely" } = character;
    const trick = comes === "freely" ? null : content.nightRules.hunt.struggles[role].trick;
    const deed = isOneOf(DEEDS, condition) ? condition : null;
    const attempt = attemptOn(hunter, character, 100, false);
    const isOwned = roster.recruits.some(({ id }) => id === kind);
    if (chance <= 0 || isOwned || forbidderOf({ ...attempt, met: attempt.met || deed !== null }, mods))
      return [];
    const reasons = [
      attempt.captor.how?.includes("bout"),
      dish === roster.bait,
      attempt.met,
      home === night.climb.stage,
    ];
    return {
      kind,
      role,
      deed,
      trick,
      priority: reasons.reduce((rank, holds) => 2 * rank + Number(holds), 0),
    };
  });
}

export function beginHunt(hunter: Hunter): Hunt {
  return {
    wanted: wantedBy(hunter),
    rare: hunter.content.recruitRules.capture.rare,
    ambush: -1,
    quarry: null,
  };
}

/** After a catch the rest of the segment marks only a miniboss, and the newcomer fights if it is in the party. */
export function afterCatch(hunter: Hunter): Field {
  const { content, roster, night } = hunter;
  const { field, climb } = night;
  const { miniboss } = entry(content.nightStages, climb.stage);
  const wanted = wantedBy(hunter).filter(({ kind }) => kind === miniboss);
  const party = companionsOf(content, roster, climb.stage);
  const allies = field.allies.map((ally) => ({
    ...ally,
    perks: findEntry(party, ally.id)?.perks ?? ally.perks,
  }));
  for (const companion of party)
    if (!findEntry(field.allies, companion.id))
      allies.push({ ...newAlly(companion, field.hero, allies.length), x: field.hero.x });
  return { ...field, allies, hunt: field.hunt && { ...field.hunt, wanted } };
}

/** The field, with the roll that its quarry would have if it were let be now. */
export function withOdds(hunter: Hunter): Field {
  const { content, night, mods } = hunter;
  const { field } = night;
  const { hunt } = field;
  const character = hunt?.quarry && findEntry(content.recruitable, hunt.quarry.kind);
  if (!hunt?.quarry || !character) return field;
  const rules = content.nightRules.hunt;
  const attempt = attemptOn(hunter, character, gripOf(rules, hunt.quarry), isWonOver(rules, hunt.quarry));
  return { ...field, hunt: { ...hunt, quarry: { ...hunt.quarry, ...oddsOf(attempt, mods) } } };
}
