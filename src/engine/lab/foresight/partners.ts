// What reacts with what.
import { entry } from "../../entries.js";
import { memoBy } from "../../memo.js";
import type { LabContent, Reaction } from "../content.js";
import { type Chemistry, chemistryOf } from "../physics/chemistry.js";
import type { Card } from "../state.js";
import type { Laws } from "../vocabulary.js";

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
