// Searches that play pours on a board, to prove that its gems can be freed.

import { entry, findEntry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { type Aim, aimAt, materialsIn, portionOf, type Scene, trialOf } from "../aim.js";
import { distinct } from "../cards.js";
import type { LabContent, Reaction } from "../content.js";
import { partnersOf } from "../foresight/partners.js";
import { MOST_ENTRIES } from "../physics/chemistry.js";
import { HEIGHT } from "../physics/grid.js";
import type { Point } from "../physics/pixels.js";
import { runTrial } from "../physics/pouring.js";
import type { Made } from "../physics/trial.js";
import { depthOf } from "../scoring/facts.js";
import { sizeOf } from "../scoring/triggers.js";
import type { Card, PlacedFind } from "../state.js";
import type { Archetype, Laws } from "../vocabulary.js";
import { fallen, floorUnder, gemsLeft, isGem, lookInto, settingOf } from "./finds.js";

export type Pour = Aim & { card: Card };

function after(content: LabContent, laws: Laws, scene: Scene, pour: Pour): Scene {
  const { beaker, freed } = runTrial(content, trialOf(content, laws, scene, pour.card, pour));
  const finds = scene.finds.map((find) =>
    freed.some(({ x, y }) => x === find.x && y === find.y) ? { ...find, freed: true } : find,
  );
  return { beaker, finds: fallen(content, { ...scene, beaker, finds }), devices: scene.devices };
}

const without = (cards: readonly Card[], card: Card): Card[] => cards.toSpliced(cards.indexOf(card), 1);

/** Whether a stream of this card would meet, in this column, something that it reacts with. */
export function meetsPartner(
  content: LabContent,
  laws: Laws,
  beaker: string,
  card: Card,
  x: number,
): boolean {
  const at = lookInto(content, beaker);
  const poured = materialsIn(content, laws, card).map((material) => partnersOf(content, material, laws));
  for (let y = floorUnder(content, beaker, { x, y: 0 }) + 1; y < HEIGHT; y++) {
    for (const column of [x - 2, x, x + 2]) {
      const { id } = at(column, y);
      if (poured.some((partners) => partners.has(id))) return true;
    }
  }
  return false;
}

/** A column's stream comes down on what is highest in it. */
export const aimDown = (content: LabContent, laws: Laws, beaker: string, x: number): Aim =>
  aimAt(laws, { x, y: floorUnder(content, beaker, { x, y: 0 }) });

/** Pixels from a gem within which a `v` is tried as a way to it. */
const DETOUR = 20;

export interface Proof {
  pours: Pour[];
  /** The board's finds. Each proved gem has the family of the reaction that its key frees it with, and its sweep. */
  finds: PlacedFind[];
  /** The first gem that could not be freed. */
  stuck?: Point;
}

/** Grows as a chain's score does, with no build. */
const richnessOf = ({ reactions }: LabContent, made: readonly Made[]): number =>
  sum(made, ({ id, cells }) => entry(reactions, id).chips * sizeOf(cells)) * (made.length + depthOf(made));

/** The plainer a gem's own chain, the more it sweeps for, so that no one vial is always the one to end on. */
function withSweeps(
  { labRules: { sweeps, deep } }: LabContent,
  finds: readonly PlacedFind[],
  riches: ReadonlyMap<number, number>,
): PlacedFind[] {
  const ranked = [...riches].sort(([, a], [, b]) => b - a).map(([index]) => index);
  return finds.map((find, index) => {
    const sweep =
      find.id === deep.find ? deep.sweep : sweeps[Math.min(ranked.indexOf(index), sweeps.length - 1)];
    return sweep === undefined ? find : { ...find, sweep };
  });
}

/**
 * One pour for each gem, one after another. Over a gem it tries the vials that react with its setting, and at the
 * hints near it any vial. It is quick, and misses the ways that take two pours.
 */
export function findKeys(
  content: LabContent,
  lawsFor: (card: Card) => Laws,
  start: Scene,
  deck: readonly Card[],
  hints: readonly number[],
): Proof {
  let [scene, left] = [start, deck];
  const proof: Proof = { pours: [], finds: [...start.finds] };
  const riches = new Map<number, number>();
  const partners = (card: Card): ReadonlyMap<string, Reaction> =>
    partnersOf(content, portionOf(content, lawsFor(card), card).material, lawsFor(card));
  for (const [index, first] of start.finds.entries()) {
    if (!isGem(content, first)) continue;
    const setting = settingOf(content, start.beaker, first).id;
    const direct = (card: Card): Archetype | undefined => partners(card).get(setting)?.family;
    // A new family comes first, and then the vial that fits fewest things, or embers would be every board's key.
    const rank = (card: Card): number =>
      partners(card).size +
      (proof.finds.some(({ family }) => family && family === direct(card)) ? MOST_ENTRIES : 0);
    const cards = distinct(left)
      .filter((card) => proof.pours.length < lawsFor(card).pours)
      .sort((a, b) => rank(a) - rank(b));
    const gem = scene.finds[index] ?? first;
    const isDeep = first.id === content.labRules.deep.find;
    const tries = [
      ...cards.filter(direct).map((card) => ({ card, x: gem.x + 1 })),
      ...(isDeep ? [gem.x + 1, ...hints] : hints)
        .filter((x) => Math.abs(x - gem.x) <= DETOUR)
        .flatMap((x) => cards.map((card) => ({ card, x })))
        .filter(({ card, x }) => meetsPartner(content, lawsFor(card), scene.beaker, card, x)),
    ];
    let key: Pour | undefined;
    for (const { card, x } of tries) {
      const pour = { card, ...aimDown(content, lawsFor(card), scene.beaker, x) };
      // The other gems may have no family yet, so they are left out.
      const alone = { ...scene, finds: [{ ...gem, family: direct(card) }] };
      const { freed, beaker, made } = runTrial(content, trialOf(content, lawsFor(card), alone, card, pour));
      const by = freed[0]?.by;
      const reaction = findEntry(content.reactions, by ?? "");
      // A deep gem can be read from its setting alone, so the reaction that frees it must be one of its setting's.
      if (!reaction || (isDeep && ![...reaction.of, ...reaction.with].includes(setting))) continue;
      proof.finds[index] = { ...first, family: direct(card) ?? reaction.family };
      scene = { ...scene, beaker, finds: fallen(content, { ...scene, beaker }) };
      key = pour;
      if (!isDeep) riches.set(index, richnessOf(content, made));
      break;
    }
    if (!key) return { ...proof, stuck: first };
    proof.pours.push(key);
    left = without(left, key.card);
  }
  return { ...proof, finds: withSweeps(content, proof.finds, riches) };
}

/** Every order of these vials at every one of these aims, until one frees all the gems. */
export function solve(
  content: LabContent,
  laws: Laws,
  scene: Scene,
  hand: readonly Card[],
  aims: readonly Aim[],
): Pour[] | undefined {
  if (gemsLeft(content, scene).length === 0) return [];
  for (const card of distinct(hand)) {
    for (const aim of aims) {
      const pour = { card, ...aim };
      const rest = solve(content, laws, after(content, laws, scene, pour), without(hand, card), aims);
      if (rest) return [pour, ...rest];
    }
  }
  return undefined;
}
