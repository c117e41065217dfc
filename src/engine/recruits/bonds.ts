// What a bond opens, and what it and kindred add to a recruit.
import { entry, findEntry } from "../entries.js";
import { entriesOf } from "../records.js";
import type { Kindred, Lesson, Perks, RecruitContent, RecruitForm, RecruitStory, Talk } from "./content.js";
import type { Recruit, Roster } from "./state.js";

export function heartsOf({ recruitRules }: RecruitContent, { bond }: Pick<Recruit, "bond">): number {
  return recruitRules.bond.hearts.filter((needed) => bond >= needed).length;
}

export function storyOf({ recruitStories }: RecruitContent, id: string): RecruitStory | undefined {
  // Another battle system may bring content with no stories.
  return recruitStories && findEntry(recruitStories, id);
}

/** The conversation that is waiting, if one is. */
export function nextTalk(content: RecruitContent, recruit: Recruit): Talk | undefined {
  const had = recruit.answers.length;
  return had < heartsOf(content, recruit) ? storyOf(content, recruit.id)?.talks[had] : undefined;
}

/** Its second form, once it has had its last conversation. */
export function formOf(
  content: RecruitContent,
  { id, answers }: Pick<Recruit, "id" | "answers">,
): RecruitForm | undefined {
  const talks = storyOf(content, id)?.talks.length;
  return talks && answers.length >= talks ? findEntry(content.recruitForms, id) : undefined;
}

/** What each of its conversations has taught. */
export function lessonsOf(content: RecruitContent, { id, answers }: Recruit): Lesson[] {
  const talks = storyOf(content, id)?.talks ?? [];
  return answers.flatMap((choice, at) => talks[at]?.choices[choice]?.teaches ?? []);
}

/** Whether ordinary meals are its favourite: the kitchen makes it, or it is the bait. */
export function likesMeals(
  content: RecruitContent,
  { menu, bait }: Readonly<Roster>,
  recruit: Recruit,
): boolean {
  const { dish } = entry(content.recruitable, recruit.id);
  return dish !== undefined && (dish === bait || menu?.includes(dish) === true);
}

/** A favourite dish adds to the bond only so often. */
export function wantsTreat(
  content: RecruitContent,
  { hour }: Readonly<Roster>,
  { treatedAt }: Recruit,
): boolean {
  return treatedAt === null || hour - treatedAt >= content.recruitRules.bond.mealEvery;
}

/** The code of the notice that a kindred is whole. */
export const REUNION = "reunion";

/** Those of this kind's kindred who are in the household, and how many kinds it has. */
export function kindredRoll(
  content: RecruitContent,
  { recruits }: Pick<Roster, "recruits">,
  id: string,
): { here: Recruit[]; all: number } {
  const { kindred } = entry(content.recruitable, id);
  const kin = content.recruitable.filter((it) => kindred !== undefined && it.kindred === kindred);
  return { here: recruits.filter((it) => findEntry(kin, it.id)), all: kin.length };
}

export interface Kinship {
  kindred: Kindred;
  /** The others of that kindred. */
  others: number;
}

export function kinshipOf(
  content: RecruitContent,
  id: string,
  party: readonly Pick<Recruit, "id">[],
): Kinship | undefined {
  const { kindred } = entry(content.recruitable, id);
  if (kindred === undefined) return undefined;
  const kin = party.filter((it) => it.id !== id && entry(content.recruitable, it.id).kindred === kindred);
  return { kindred: entry(content.kindreds, kindred), others: kin.length };
}

/** All that its answers, its form, its kindred in this party and this place give it. */
export function perksOf(
  content: RecruitContent,
  recruit: Recruit,
  party: readonly Pick<Recruit, "id">[],
  place?: string,
): Perks {
  const { lessons, form } = content.recruitRules.bond;
  const total: Perks = {};
  const add = (perks: Perks, times = 1): void => {
    if (times > 0) for (const [perk, by] of entriesOf(perks)) total[perk] = (total[perk] ?? 0) + by * times;
  };
  for (const lesson of lessonsOf(content, recruit)) add({ [lesson]: lessons[lesson] });
  if (formOf(content, recruit)) add(form);
  const kinship = kinshipOf(content, recruit.id, party);
  if (kinship) add(kinship.kindred.perks, kinship.others);
  if (place !== undefined && place === entry(content.recruitable, recruit.id).home)
    add(content.recruitRules.home);
  return total;
}
