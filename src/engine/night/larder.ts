// Where there is no kitchen, automatic meals are bought from the village as they fall due.
import {
  addSupply,
  appetiteOf,
  hoursUnfed,
  partyOf,
  type RecruitEvent,
  type Roster,
} from "../recruits/index.js";
import type { NightContent } from "./reduce.js";

interface Delivery {
  roster: Roster;
  /** Wisps. */
  cost: number;
  events: RecruitEvent[];
}

/** Buys what the next `hours` will leave the household short of, as far as these wisps go. */
export function sendForMeals(content: NightContent, roster: Roster, hours: number, wisps: number): Delivery {
  const meal = content.supplies.find((supply) => supply.meal);
  const due = roster.recruits.filter(
    (it) => hoursUnfed(roster, it) + hours >= content.recruitRules.hungryAfter,
  );
  const [first] = due;
  if (!meal || !first || hours === 0 || roster.menu || !roster.autoFeed)
    return { roster, cost: 0, events: [] };
  // The bench leaves the party's next meal alone.
  const kept = due.every(({ inParty }) => inParty) ? [] : partyOf(roster);
  const short = appetiteOf(content, [...due, ...kept]) - (roster.supplies[meal.id] ?? 0);
  const count = Math.min(short, Math.floor(wisps / Math.max(1, meal.price)));
  if (count <= 0) return { roster, cost: 0, events: [] };
  const cost = count * meal.price;
  const notice = {
    type: "recruit-notice",
    recruit: first.id,
    code: "bought",
    params: { count, cost },
  } as const;
  return { roster: addSupply(roster, meal.id, count), cost, events: [notice] };
}
