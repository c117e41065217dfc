// What ties events to each other: chains and flags.
import type { CampaignResult, CampaignStoryEvent, Favour, Story } from "../../../engine/campaign/types.js";
import type { Path } from "../../system.js";

type Condition = Story["condition"];

/** The event itself, each choice, and each outcome of a check. */
export function resultsOf(event: CampaignStoryEvent): { result: CampaignResult; path: Path }[] {
  const choices = (event.choices ?? []).flatMap((choice, index) => [
    { result: choice, path: ["choices", index] },
    ...(["success", "failure"] as const).flatMap((went) =>
      choice[went] ? [{ result: choice[went], path: ["choices", index, went] }] : [],
    ),
  ]);
  return [{ result: event, path: [] }, ...choices];
}

export function conditionsOf({
  when,
  choices = [],
}: Pick<CampaignStoryEvent, "when" | "choices">): { condition: Condition; path: Path }[] {
  const all = [
    { condition: when, path: ["when"] },
    ...choices.map((choice, index) => ({ condition: choice.when, path: ["choices", index, "when"] })),
  ];
  return all.flatMap(({ condition, path }) => (condition ? [{ condition, path }] : []));
}

export interface FlagRead {
  flag: string;
  /** False under `not`. */
  wanted: boolean;
  path: Path;
}

function flagsIn(condition: Condition, path: Path, wanted: boolean): FlagRead[] {
  const parts = (["all", "any"] as const).flatMap((key) =>
    (condition[key] ?? []).flatMap((part, index) => flagsIn(part, [...path, key, index], wanted)),
  );
  return [
    ...(condition.flag ?? []).map((flag, index) => ({ flag, wanted, path: [...path, "flag", index] })),
    ...parts,
    ...(condition.not ? flagsIn(condition.not, [...path, "not"], !wanted) : []),
  ];
}

export function flagsRead(event: Pick<CampaignStoryEvent, "when" | "choices">): FlagRead[] {
  return conditionsOf(event).flatMap(({ condition, path }) => flagsIn(condition, path, true));
}

export function flagsSet(event: CampaignStoryEvent): string[] {
  return resultsOf(event).flatMap(({ result }) =>
    (result.effects ?? []).flatMap(({ flag = [] }) => flag.map(({ name }) => name)),
  );
}

/** What follows a result: its chain, and the ends of a favour that it asks, which come by its last day. */
export function followsOn(
  favours: readonly Favour[],
  { next = [], effects = [] }: CampaignResult,
): { event: string; after: number }[] {
  const asked = favours.filter(({ id }) => effects.some(({ favour }) => favour === id));
  const ends = asked.flatMap(({ done, missed, days }) =>
    [done, ...(missed === undefined ? [] : [missed])].map((event) => ({ event, after: days })),
  );
  return [...next, ...ends];
}

export function nextOf(
  favours: readonly Favour[],
  event: CampaignStoryEvent,
): { event: string; after: number }[] {
  return resultsOf(event).flatMap(({ result }) => followsOn(favours, result));
}
