// What ties events to each other: chains, flags and counters.
import type {
  FollowUp,
  Result,
  StoryEvent,
  StoryScene,
  Variants,
} from "../../../engine/campaign/story/content.js";
import { everyEffect, followUpsOf, resultsOf, scriptOf } from "../../../engine/campaign/story/script.js";
import type { Favour, Story, StoryContent } from "../../../engine/campaign/types.js";
import type { Text } from "../../../engine/entries.js";
import type { Path } from "../../system.js";
import { usesOf } from "../../template.js";

type Condition = Story["condition"];
type Effect = Story["effects"][number];

/** Any entry that can read or change what the story remembers: an event, an ending, a keepsake and so on. */
export type Holder =
  | StoryEvent
  | {
      id: string;
      when?: Condition | undefined;
      title?: Text;
      text?: Text;
      kit?: Effect[] | undefined;
      daily?: Effect[];
      pieces?: StoryScene["pieces"];
    };

export const HOLDERS = [
  "events",
  "endings",
  "epilogues",
  "favours",
  "characters",
  "keepsakes",
  "quirks",
  "scenes",
] as const;
export type Holders = Pick<StoryContent, (typeof HOLDERS)[number]>;

export function holdersIn(content: Holders): { section: (typeof HOLDERS)[number]; holder: Holder }[] {
  return HOLDERS.flatMap((section) => content[section].map((holder: Holder) => ({ section, holder })));
}

export function effectsIn(holder: Holder): { effect: Effect; path: Path }[] {
  return "kind" in holder
    ? resultsOf(holder).flatMap(({ result, path }) => everyEffect(result.effects, [...path, "effects"]))
    : [...everyEffect(holder.kit, ["kit"]), ...everyEffect(holder.daily, ["daily"])];
}

export function conditionsOf(holder: Holder): { condition: Condition; path: Path }[] {
  const turns =
    "kind" in holder ? scriptOf(holder).turns : [{ turn: { when: holder.when, choices: [] }, path: [] }];
  const all = [
    ...turns.flatMap(({ turn: { when, choices = [] }, path }) => [
      { condition: when, path: [...path, "when"] },
      ...choices.map((choice, index) => ({
        condition: choice.when,
        path: [...path, "choices", index, "when"],
      })),
    ]),
    ...("pieces" in holder ? (holder.pieces ?? []) : []).map(({ when }, index) => ({
      condition: when,
      path: ["pieces", index, "when"],
    })),
    ...effectsIn(holder).map(({ effect, path }) => ({
      condition: effect.if?.when,
      path: [...path, "if", "when"],
    })),
  ];
  return all.flatMap(({ condition, path }) => (condition ? [{ condition, path }] : []));
}

interface Part {
  condition: Condition;
  /** False under `not`. */
  wanted: boolean;
  path: Path;
}

function partsOf(condition: Condition, path: Path, wanted: boolean): Part[] {
  return [
    { condition, wanted, path },
    ...(["all", "any"] as const).flatMap((key) =>
      (condition[key] ?? []).flatMap((part, index) => partsOf(part, [...path, key, index], wanted)),
    ),
    ...(condition.not ? partsOf(condition.not, [...path, "not"], !wanted) : []),
  ];
}

const everyPart = (holder: Holder): Part[] =>
  conditionsOf(holder).flatMap(({ condition, path }) => partsOf(condition, path, true));

export function flagsRead(holder: Holder): { flag: string; wanted: boolean; path: Path }[] {
  return everyPart(holder).flatMap(({ condition: { flag = [] }, wanted, path }) =>
    flag.map((name, index) => ({ flag: name, wanted, path: [...path, "flag", index] })),
  );
}

export function flagsSet(holder: Holder): string[] {
  return effectsIn(holder).flatMap(({ effect: { flag = [] } }) => flag.map(({ name }) => name));
}

export function allFlagsSet(content: Holders): Set<string> {
  return new Set(holdersIn(content).flatMap(({ holder }) => flagsSet(holder)));
}

export function countersRead(holder: Holder): string[] {
  return everyPart(holder).flatMap(({ condition }) => Object.keys(condition.counter ?? {}));
}

export function countersChanged(holder: Holder): string[] {
  return effectsIn(holder).flatMap(({ effect }) => Object.keys({ ...effect.add, ...effect.set }));
}

/** The placeholders in its text, among which are the flags and counters that the text chooses by. */
export function namesInText(holder: Holder): string[] {
  const texts: (Variants | undefined)[] = [holder.title, holder.text];
  if ("kind" in holder) {
    const choices = scriptOf(holder).turns.flatMap(({ turn }) => turn.choices ?? []);
    texts.push(
      ...resultsOf(holder).map(({ result }) => result.text),
      ...choices.flatMap(({ label, locked }) => [label, locked]),
    );
  }
  const templates = texts.flat().flatMap((text) => Object.values(text ?? {}));
  return templates.flatMap((template) => usesOf(template ?? "") ?? []).map(({ name }) => name);
}

/** What can follow a result: its chain, and the ends of a favour that it asks, which come by its last day. */
export function followsOn(favours: readonly Favour[], result: Result): FollowUp[] {
  const named = everyEffect(result.effects).map(({ effect }) => effect.favour);
  const asked = favours.filter(({ id }) => named.includes(id));
  const ends = asked.flatMap(({ done, missed, days }) =>
    [done, ...(missed === undefined ? [] : [missed])].map((event) => ({ event, after: days })),
  );
  return [...followUpsOf(result), ...ends];
}

export function nextOf(favours: readonly Favour[], event: StoryEvent): FollowUp[] {
  return resultsOf(event).flatMap(({ result }) => followsOn(favours, result));
}
