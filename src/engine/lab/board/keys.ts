// The deal's proof: pours that free a board's gems, one gem after another.

import { entry, findEntry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { type Aim, portionOf, type Scene, trialOf } from "../aim.js";
import { distinct } from "../cards.js";
import type { LabContent, Reaction } from "../content.js";
import { partnersOf } from "../foresight/partners.js";
import { MOST_ENTRIES } from "../physics/chemistry.js";
import type { Point } from "../physics/pixels.js";
import { runTrial } from "../physics/pouring.js";
import type { Made } from "../physics/trial.js";
import { depthOf } from "../scoring/facts.js";
import { sizeOf } from "../scoring/triggers.js";
import type { Card, PlacedFind } from "../state.js";
import type { Archetype, Laws } from "../vocabulary.js";
import { fallen, isGem, isGuarded, settingOf } from "./finds.js";
import { aimDown, meetsPartner, type Pour, slantsAt, without } from "./proof.js";

/** Pixels from a gem within which a `v` is tried as a way to it. */
const DETOUR = 20;
/** The most pours that are tried for a guarded gem, and the most of those that are followed by a second. */
const TRIES = { first: 5, second: 2 };

export interface Prover {
  content: LabContent;
  lawsFor(card: Card): Laws;
  /** The board before any pour. A guarded gem has its family already. */
  start: Scene;
  deck: readonly Card[];
  /** The columns that a `v` marks: in the board's drawing, and in its guards'. */
  hints: readonly number[];
  openings: readonly number[];
}

/** One gem, and the pours that free it after those of the steps before. */
export interface Step {
  /** Its place among the finds, and the reaction that reaches it. */
  index: number;
  by: Reaction;
  pours: Pour[];
  /** What the last of them sets off, and leaves. */
  made: Made[];
  after: Scene;
}

/** A gem whose turn has come, with the vials that are left for it. */
interface Task extends Prover {
  index: number;
  scene: Scene;
  gem: PlacedFind;
  left: readonly Card[];
  /** The family of the reaction between a vial and the gem's setting. */
  direct(card: Card): Archetype | undefined;
}

const partnersFor = ({ content, lawsFor }: Prover, card: Card): ReadonlyMap<string, Reaction> =>
  partnersOf(content, portionOf(content, lawsFor(card), card).material, lawsFor(card));

const down = ({ content, lawsFor, scene }: Task, card: Card, x: number): Aim =>
  aimDown(content, lawsFor(card), scene.beaker, x);

/** The other gems may have no family yet, so they are left out. */
function tried(task: Task, before: Pour[], pour: Pour, family: Archetype | undefined): Step | Scene {
  const { content, lawsFor, scene, index } = task;
  const alone = { ...scene, finds: [{ ...(scene.finds[index] ?? task.gem), family }] };
  const { freed, beaker, made } = runTrial(
    content,
    trialOf(content, lawsFor(pour.card), alone, pour.card, pour),
  );
  const after = { ...scene, beaker, finds: fallen(content, { ...scene, beaker }) };
  const by = findEntry(content.reactions, freed[0]?.by ?? "");
  return by ? { index, by, pours: [...before, pour], made, after } : after;
}

/** Over the gem it tries the vials that react with its setting, and at the hints near it any vial. */
function openStep(task: Task, families: readonly (Archetype | undefined)[]): Step | undefined {
  const { content, lawsFor, scene, gem, hints, direct } = task;
  // A new family comes first, and then the vial that fits fewest things, or embers would be every board's key.
  const rank = (card: Card): number =>
    partnersFor(task, card).size + (families.includes(direct(card)) ? MOST_ENTRIES : 0);
  const cards = distinct(task.left).sort((a, b) => rank(a) - rank(b));
  const tries = [
    ...cards.filter(direct).map((card) => ({ card, x: gem.x + 1 })),
    ...hints
      .filter((x) => Math.abs(x - gem.x) <= DETOUR)
      .flatMap((x) => cards.map((card) => ({ card, x })))
      .filter(({ card, x }) => meetsPartner(content, lawsFor(card), scene.beaker, card, x)),
  ];
  for (const { card, x } of tries) {
    const outcome = tried(task, [], { card, ...down(task, card, x) }, direct(card));
    if ("by" in outcome) return outcome;
  }
  return undefined;
}

/** Undefined if there is no way, or if a matching vial frees it from straight above. With `spare`, a way may take two pours. */
function guardedStep(task: Task, spare: boolean): Step | undefined {
  const { content, lawsFor, scene, gem, openings, left, direct } = task;
  const matches = (card: Card): boolean => direct(card) === gem.family;
  const straight = (card: Card, on = task): Pour => ({ card, ...down(on, card, gem.x + 1) });
  const keys = distinct(left).filter(matches);
  if (
    distinct(task.deck).some((card) => matches(card) && "by" in tried(task, [], straight(card), gem.family))
  )
    return undefined;
  const columns = openings.filter((x) => Math.abs(x - gem.x) <= DETOUR);
  const atHints = (cards: Card[]): Pour[] =>
    cards.flatMap((card) => columns.map((x) => ({ card, ...down(task, card, x) })));
  const reacts = ({ card, x }: Pour): number =>
    Number(meetsPartner(content, lawsFor(card), scene.beaker, card, x));
  const firsts = [
    ...atHints(keys),
    ...(columns.length > 0 ? [] : keys).flatMap((card) =>
      slantsAt(content, lawsFor(card), scene.beaker, gem).map((aim) => ({ card, ...aim })),
    ),
    ...atHints(distinct(left).filter((card) => !matches(card))).sort((a, b) => reacts(b) - reacts(a)),
  ];
  const opened: [Pour, Task][] = [];
  for (const pour of firsts.slice(0, TRIES.first)) {
    const outcome = tried(task, [], pour, gem.family);
    if ("by" in outcome) return outcome;
    if (spare && !matches(pour.card) && reacts(pour)) opened.push([pour, { ...task, scene: outcome }]);
  }
  for (const [opener, next] of opened.slice(0, TRIES.second)) {
    const outcome = keys[0] && tried(next, [opener], straight(keys[0], next), gem.family);
    if (outcome && "by" in outcome) return outcome;
  }
  return undefined;
}

/** The guarded gems come first, since they are likeliest to fail. It stops at the first gem that is `stuck`. */
export function findKeys(prover: Prover): { steps: Step[]; stuck?: Point } {
  const { content, lawsFor, start, deck } = prover;
  const gems = [...start.finds.entries()]
    .filter(([, find]) => isGem(content, find))
    .sort(([, a], [, b]) => Number(isGuarded(content, b)) - Number(isGuarded(content, a)));
  const steps: Step[] = [];
  for (const [index, first] of gems) {
    const spent = steps.flatMap(({ pours }) => pours);
    const scene = steps.at(-1)?.after ?? start;
    const setting = settingOf(content, start.beaker, first).id;
    const left = spent
      .reduce((cards, { card }) => without(cards, card), deck)
      .filter((card) => spent.length < lawsFor(card).pours);
    const direct = (card: Card): Archetype | undefined => partnersFor(prover, card).get(setting)?.family;
    const task = { ...prover, index, scene, gem: scene.finds[index] ?? first, left, direct };
    const spare = left.some((card) => spent.length + gems.length - steps.length < lawsFor(card).pours);
    const step = isGuarded(content, first)
      ? guardedStep(task, spare)
      : openStep(
          task,
          steps.map(({ by }) => by.family),
        );
    if (!step) return { steps, stuck: first };
    steps.push(step);
  }
  return { steps };
}

/** Grows as a chain's score does, with no build. */
const richnessOf = ({ reactions }: LabContent, { made }: Step): number =>
  sum(made, ({ id, cells }) => entry(reactions, id).chips * sizeOf(cells)) * (made.length + depthOf(made));

/**
 * The finds, with a family and a sweep for each gem that these steps free. The plainer a gem's own chain, the more it
 * sweeps for, so that no one vial is always the one to end on.
 */
export function marked(
  content: LabContent,
  finds: readonly PlacedFind[],
  steps: readonly Step[],
): PlacedFind[] {
  const { sweeps, guarded } = content.labRules;
  const ranked = steps
    .filter(({ index }) => finds[index]?.id !== guarded.find)
    .sort((a, b) => richnessOf(content, b) - richnessOf(content, a));
  return finds.map((find, at) => {
    if (isGuarded(content, find)) return { ...find, sweep: guarded.sweep };
    const rank = ranked.findIndex(({ index }) => index === at);
    const family = ranked[rank]?.by.family;
    return family ? { ...find, family, sweep: sweeps[rank] ?? sweeps.at(-1) } : find;
  });
}
