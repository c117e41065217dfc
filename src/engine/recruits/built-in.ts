import { isRecord } from "../json.js";
import { wantsTreat } from "./bonds.js";
import type { Recruitable, RecruitContent, Supply } from "./content.js";
import { appetiteOf } from "./growth.js";
import type {
  BondRule,
  CaptureAttempt,
  CaptureModifier,
  RecruitBehaviour,
  RecruitCondition,
  RecruitLife,
  RecruitMod,
} from "./mods.js";
import { partyOf, type Recruit, type Roster } from "./state.js";

export const HOURS_A_DAY = 24;

const isBaited = ({ roster, character }: CaptureAttempt): boolean => roster.bait === character.dish;

export const skillCheck: RecruitCondition = {
  id: "skill",
  allows: ({ content, captor }) => captor.skills.includes(content.recruitRules.skill),
};

/** The loser of a bout has given its word, so it needs no tempting. */
export const wariness: RecruitCondition = {
  id: "wary",
  allows: (attempt) =>
    attempt.character.comes !== "tempted" ||
    attempt.grip !== undefined ||
    isBaited(attempt) ||
    attempt.captor.how?.includes("bout") === true,
};

export const ownTerms: RecruitCondition = {
  id: "terms",
  allows: ({ character, met }) => character.comes !== "condition" || met,
};

export const cord: RecruitCondition = {
  id: "cord",
  allows: ({ content, roster }) => (roster.knots ?? 0) < content.recruitRules.capture.knots,
};

export const baitModifier: CaptureModifier = {
  id: "bait",
  adjust: (attempt, chance) =>
    isBaited(attempt) ? chance * attempt.content.recruitRules.capture.bait : chance,
};

export const conditionModifier: CaptureModifier = {
  id: "condition",
  adjust: ({ content, met }, chance) => (met ? chance * content.recruitRules.capture.condition : chance),
};

/** Its `bound`, and more for each time that it has slipped away. */
export function fullGripChance(content: RecruitContent, roster: Readonly<Roster>, kind: Recruitable): number {
  const { bound, miss } = content.recruitRules.capture;
  return (kind.bound ?? bound) + miss * (roster.misses[kind.id] ?? 0);
}

export const bindingModifier: CaptureModifier = {
  id: "binding",
  adjust({ content, roster, character, grip = 0 }, chance) {
    const full = fullGripChance(content, roster, character);
    return chance + (Math.max(0, full - character.chance) * grip) / 100;
  },
};

export function hoursUnfed(roster: Pick<Roster, "hour">, recruit: Recruit): number {
  const state = recruit.behaviours[hunger.id];
  return isRecord(state) && typeof state.fedAt === "number" ? roster.hour - state.fedAt : 0;
}

/** The bench eats only what is left over once the party's next meal is put by. */
function mayEat({ content, roster, recruit }: RecruitLife, { id, meal }: Supply): boolean {
  if (!meal || recruit.inParty) return meal;
  return (roster.supplies[id] ?? 0) >= appetiteOf(content, [recruit, ...partyOf(roster)]);
}

export const hunger: RecruitBehaviour<{ fedAt: number }> = {
  id: "hunger",
  setUp: ({ roster }) => ({ fedAt: roster.hour }),
  fed: ({ roster }) => ({ fedAt: roster.hour }),
  tick(life, state) {
    const { content, roster, recruit, use, notify, leave } = life;
    const { hungryAfter, leavesAfter, morning } = content.recruitRules;
    const unfed = roster.hour - state.fedAt;
    if (unfed < hungryAfter) return state;
    // The meal comes first, so a recruit that is fed once a day never loses health.
    if (roster.autoFeed && content.supplies.some((supply) => mayEat(life, supply) && use(supply.id)))
      return { fedAt: roster.hour };
    if (recruit.hp > 1) recruit.hp--;
    if (unfed >= leavesAfter) leave();
    else if (roster.hour % HOURS_A_DAY === morning) notify("hungry", { hours: leavesAfter - unfed });
    return state;
  },
};

export const companionship: BondRule = {
  id: "companionship",
  points(moment, { content, roster, recruit }) {
    const { points } = content.recruitRules.bond;
    if (moment.type !== "meal") return points[moment.type];
    if (!moment.liked || !wantsTreat(content, roster, recruit)) return 0;
    recruit.treatedAt = roster.hour;
    return points.meal;
  },
};

export const BUILT_IN_MOD: RecruitMod = {
  conditions: [skillCheck, ownTerms, wariness, cord],
  modifiers: [bindingModifier, baitModifier, conditionModifier],
  behaviours: [hunger],
  bonds: [companionship],
};
