import { isRecord } from "../json.js";
import type { RecruitBehaviour, RecruitCondition, RecruitMod } from "./mods.js";
import type { Recruit, Roster } from "./roster.js";

export const HOURS_A_DAY = 24;

export const skillCheck: RecruitCondition = {
  id: "skill",
  allows: ({ content, captor }) => captor.skills.includes(content.recruitRules.skill),
};

export function hoursUnfed(roster: Readonly<Roster>, recruit: Recruit): number {
  const state = recruit.behaviours[hunger.id];
  return isRecord(state) && typeof state.fedAt === "number" ? roster.hour - state.fedAt : 0;
}

export const hunger: RecruitBehaviour<{ fedAt: number }> = {
  id: "hunger",
  setUp: ({ roster }) => ({ fedAt: roster.hour }),
  fed: ({ roster }) => ({ fedAt: roster.hour }),
  tick({ content, roster, recruit, use, notify, leave }, state) {
    const { hungryAfter, leavesAfter, morning } = content.recruitRules;
    const unfed = roster.hour - state.fedAt;
    if (unfed < hungryAfter) return state;
    // The meal comes first, so a recruit that is fed once a day never loses health.
    if (roster.autoFeed && content.supplies.some(({ id, meal }) => meal && use(id)))
      return { fedAt: roster.hour };
    if (recruit.hp > 1) recruit.hp--;
    if (unfed >= leavesAfter) leave();
    else if (roster.hour % HOURS_A_DAY === morning) notify("hungry", { hours: leavesAfter - unfed });
    return state;
  },
};

export const BUILT_IN_MOD: RecruitMod = { conditions: [skillCheck], behaviours: [hunger] };
