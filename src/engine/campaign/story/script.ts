// An event's turns as a flat graph: the rules, the checks and the writers' tools all follow this one reading.
import { memoBy } from "../../memo.js";
import { type Span, sum } from "../../numbers.js";
import type { Story } from "../types.js";
import { END, type FollowUp, type Result, type StoryEvent, type Turn } from "./content.js";

export type Path = readonly (string | number)[];

/** The key of a turn, or undefined for the end of the conversation. */
export type Target = string | undefined;

/** The key of the event's own turn. A turn with an id has `#id`, which survives edits, and any other its path. */
export const FIRST = "";

export interface ScriptTurn {
  key: string;
  turn: Turn;
  path: Path;
  /** How many turns it lies inside. */
  depth: number;
  face: string | undefined;
  scene: string | undefined;
  /** Where the conversation goes if this turn's condition fails. */
  skip: Target;
  /** Where it goes after this turn, unless a choice leads elsewhere. */
  onward: Target;
  /** Where each choice leads. One with no check counts as a success. */
  exits: { success: Target; failure: Target }[];
}

export interface Script {
  /** In the order written, the event's own first. */
  turns: ScriptTurn[];
  byKey: Map<string, ScriptTurn>;
  /** Each `then` that names a turn. */
  jumps: { id: string; path: Path }[];
}

export const keyOfId = (id: string): string => `#${id}`;

export const scriptOf: (event: StoryEvent) => Script = memoBy((event: StoryEvent): Script => {
  const turns: ScriptTurn[] = [];
  const jumps: Script["jumps"] = [];

  /** Adds the turns of a `then`, and returns where it starts. `after` is where its last turn leads. */
  function addFlow(result: Result | undefined, at: Path, around: ScriptTurn, after: Target): Target {
    const items = (result?.then ?? []).map((item, index) => {
      const path = [...at, "then", index];
      if (typeof item === "string") return { item, path, key: item === END ? undefined : keyOfId(item) };
      return { item, path, key: item.id === undefined ? path.join(".") : keyOfId(item.id) };
    });
    const keys = [...items.map(({ key }) => key), after];
    for (const [index, { item, path, key }] of items.entries()) {
      if (key === undefined) continue;
      if (typeof item === "string") jumps.push({ id: item, path });
      else addTurn(item, key, path, keys[index + 1], around);
    }
    return keys[0];
  }

  function addTurn(turn: Turn, key: string, path: Path, skip: Target, around?: ScriptTurn): void {
    const { face = around?.face, scene = around?.scene, choices = [] } = turn;
    const depth = around ? around.depth + 1 : 0;
    const added: ScriptTurn = { key, turn, path, depth, face, scene, skip, onward: skip, exits: [] };
    turns.push(added);
    // The choices need to know where they rejoin, but are written before it.
    const rejoined = turns.length;
    added.onward = addFlow(turn, path, added, skip);
    const later = turns.splice(rejoined);
    added.exits = choices.map((choice, index) => {
      const at = [...path, "choices", index];
      const either = addFlow(choice, at, added, added.onward);
      return {
        success: addFlow(choice.success, [...at, "success"], added, either),
        failure: addFlow(choice.failure, [...at, "failure"], added, either),
      };
    });
    turns.push(...later);
  }

  addTurn(event, FIRST, [], undefined);
  return { turns, jumps, byKey: new Map(turns.map((turn) => [turn.key, turn])) };
});

/** The ids of its turns, apart from the event's own. */
export function turnIdsOf(event: StoryEvent): string[] {
  return scriptOf(event)
    .turns.slice(1)
    .flatMap(({ turn }) => turn.id ?? []);
}

/** Whether it holds the day up until the player has answered. */
export function isConversation({ choices, then }: StoryEvent): boolean {
  return choices !== undefined || then !== undefined;
}

/** A turn with nothing to show only steers: the conversation passes through it at once. */
export function isSilent({ text, effects, choices }: Turn): boolean {
  return !text && !effects && !choices;
}

/** Every turn, choice and outcome of a check. */
export function resultsOf(event: StoryEvent): { result: Result; path: Path }[] {
  return scriptOf(event).turns.flatMap(({ turn, path }) => [
    { result: turn, path },
    ...(turn.choices ?? []).flatMap((choice, index) => [
      { result: choice, path: [...path, "choices", index] },
      ...(["success", "failure"] as const).flatMap((went) =>
        choice[went] ? [{ result: choice[went], path: [...path, "choices", index, went] }] : [],
      ),
    ]),
  ]);
}

/** These effects and all that any branch of them holds. */
export function everyEffect(
  effects: Story["effects"] = [],
  at: Path = [],
): { effect: Story["effects"][number]; path: Path }[] {
  return effects.flatMap((effect, index) => {
    const path = [...at, index];
    return [
      { effect, path },
      ...everyEffect(effect.if?.then, [...path, "if", "then"]),
      ...everyEffect(effect.if?.else, [...path, "if", "else"]),
      ...(effect.oneOf ?? []).flatMap((lot, drawn) =>
        everyEffect(lot.effects, [...path, "oneOf", drawn, "effects"]),
      ),
    ];
  });
}

/** Each event that can follow, with its part of the chance. */
export function followUpsOf({ next = [] }: Result): (FollowUp & { share: number })[] {
  return next.flatMap((item) => {
    if (!("oneOf" in item)) return { ...item, share: 1 };
    const total = sum(item.oneOf, ({ weight }) => weight);
    return item.oneOf.flatMap(({ event, weight, ...timing }) =>
      event === undefined ? [] : { event, ...timing, share: weight / total },
    );
  });
}

export function daysOf({ after }: Pick<FollowUp, "after">): Span {
  return typeof after === "number" ? { min: after, max: after } : after;
}
