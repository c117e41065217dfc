import { entry } from "../entries.js";
import { memoBy } from "../memo.js";
import type { Big } from "./big.js";
import type { LabContent, Reaction } from "./content.js";
import { lawsOf } from "./laws.js";
import { type Chemistry, chemistryOf } from "./physics/chemistry.js";
import { borrowPouring } from "./physics/pouring.js";
import { type Made, pathOf } from "./physics/trial.js";
import { type Aim, isMuted, trialOf, tryPour } from "./scoring/pour.js";
import type { Card, LabState } from "./state.js";
import type { Laws } from "./vocabulary.js";

/** Ticks of a pour that anyone may see beforehand: the stream's fall and its first touch. */
const GLIMPSE = 60;

export interface Preview {
  /** The stream's column in each row, from the top. */
  path: number[];
  /** What the stream itself sets off, but not what follows from that. */
  first: (Made & { muted: boolean })[];
  /** Only with the `oracle` switch. */
  score?: Big;
  blind: boolean;
}

export function previewOf(content: LabContent, state: LabState, card: Card, aim: Aim): Preview {
  const laws = lawsOf(content, state, card);
  if (laws.blind) return { path: [], first: [], blind: true };
  const trial = trialOf(content, laws, state.table.beaker, card, aim);
  const pouring = borrowPouring(content, trial);
  const path = pathOf(trial, pouring.matter.cells, pouring.matter.chemistry);
  const marked = (made: Made[]): Preview["first"] =>
    made.map((each) => ({ ...each, muted: isMuted(content, state, laws, each.id) }));
  if (!laws.oracle)
    return {
      path,
      first: marked(
        pouring
          .runTo(GLIMPSE)
          .made()
          .filter(({ depth }) => depth === 1),
      ),
      blind: false,
    };
  const { made, score } = tryPour(content, state, card, aim).tally;
  return { path, first: marked(made), score, blind: false };
}

type Partners = ReadonlyMap<string, Reaction>;
const NO_PARTNERS: Partners = new Map();

const partnersIn = memoBy(({ reactions }: Chemistry): Map<string, Partners> => {
  const table = new Map<string, Map<string, Reaction>>();
  for (const reaction of reactions.filter(({ family }) => family)) {
    const pair = (materials: string[], others: string[]): void => {
      for (const material of materials) {
        for (const other of others)
          table.set(material, (table.get(material) ?? new Map()).set(other, reaction));
      }
    };
    pair(reaction.of, reaction.with);
    pair(reaction.with, reaction.of);
  }
  return table;
});

/** The materials that this one reacts with, each with the reaction. */
export function partnersOf(content: LabContent, material: string, laws?: Laws): Partners {
  return partnersIn(chemistryOf(content, laws)).get(material) ?? NO_PARTNERS;
}

/** The scoring reactions that these cards can lead to, products included. */
export function reachableReactions(content: LabContent, cards: readonly Card[], laws: Laws): Reaction[] {
  const { reactions } = chemistryOf(content, laws);
  const present = new Set([
    ...cards.map(({ vial }) => entry(content.vials, vial).material),
    ...[...laws.deposit, ...laws.chaser, ...laws.lace].map(({ material }) => material),
  ]);
  const has = (side: string[]): boolean =>
    side.length === 0 || side.some((material) => present.has(material));
  const possible = (): Reaction[] => reactions.filter((reaction) => has(reaction.of) && has(reaction.with));
  for (let known = 0; known < present.size; ) {
    known = present.size;
    for (const { becomes, leaves } of possible())
      for (const product of [becomes, leaves]) if (product) present.add(product);
  }
  return possible().filter(({ family }) => family);
}
