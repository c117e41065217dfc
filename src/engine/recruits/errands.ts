import { rollCheck } from "../dice.js";
import { entry, findEntry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import { heartsOf } from "./bonds.js";
import { HOURS_A_DAY, hoursUnfed } from "./built-in.js";
import { rollFor } from "./capture.js";
import type { Errand, RecruitContent } from "./content.js";
import { fullHp } from "./growth.js";
import type { Household } from "./household.js";
import type { Recruit, Roster } from "./state.js";

export function errandChance(content: RecruitContent, recruit: Recruit, { chance, suits }: Errand): number {
  const { suited, perHeart } = content.recruitRules.errand;
  const isSuited = entry(content.recruitable, recruit.id).role === suits;
  return Math.min(100, chance + (isSuited ? suited : 0) + perHeart * heartsOf(content, recruit));
}

export function errandRefusal(
  content: RecruitContent,
  { recruits }: Roster,
  recruit: Recruit,
  id: string | undefined,
): Refusal | undefined {
  if (id === undefined) return recruit.errand ? undefined : refuse("not-now");
  const errand = findEntry(content.errands, id);
  if (!errand) return refuse("recruits-no-errand");
  if (recruits.some((it) => it.errand?.id === id)) return refuse("recruits-errand-taken");
  if (recruits.some((it) => it.id === errand.favours)) return refuse("recruits-favour-done");
  if (heartsOf(content, recruit) < errand.hearts) return refuse("recruits-hearts", { hearts: errand.hearts });
  return recruit.hp === 0 ? refuse("recruits-needs-meal") : undefined;
}

function bringBack(home: Household, recruit: Recruit, { supplies, exp, favours }: Errand): void {
  const { content, state } = home;
  for (const [id, count] of Object.entries(supplies)) state.supplies[id] = (state.supplies[id] ?? 0) + count;
  home.teach(recruit, exp);
  home.share(recruit, { type: "errand" });
  if (favours === undefined) return;
  rollFor(home, favours, [{ met: false }], { skills: [content.recruitRules.skill], how: ["favour"] });
  if (home.find(favours)) recruit.errand = null;
}

/** One hour of an errand. It is settled each morning, and nobody runs one on an empty stomach. */
export function runErrand(home: Household, recruit: Recruit, run: NonNullable<Recruit["errand"]>): void {
  const { content, state, events } = home;
  const { morning, hungryAfter, errand: rules } = content.recruitRules;
  if (++run.hours < rules.least || state.hour % HOURS_A_DAY !== morning) return;
  if (hoursUnfed(state, recruit) >= hungryAfter) return;
  const errand = entry(content.errands, run.id);
  run.hours = 0;
  run.last = rollCheck(state.dice, errandChance(content, recruit, errand));
  const { success } = run.last;
  const wisps = success ? errand.wisps * recruit.level : 0;
  events.push({ type: "recruit-returned", recruit: recruit.id, errand: errand.id, success, wisps });
  if (success) bringBack(home, recruit, errand);
  else recruit.hp = Math.max(1, recruit.hp - Math.ceil((fullHp(content, recruit) * rules.wound) / 100));
}
