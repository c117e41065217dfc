// What each part of a build has done in this stage.
import { sum } from "../../numbers.js";
import { heldCards, weaponOf } from "./build.js";
import type { Card, ClimbContent } from "./content.js";
import { powerOf } from "./power.js";
import type { Climb, Kit } from "./state.js";

/** Whole percents of the damage dealt, by source, the largest first. */
export function damageShares({ dealt }: Climb): [source: string, percent: number][] {
  const total = sum(Object.values(dealt), (amount) => amount);
  return Object.entries(dealt)
    .sort(([, a], [, b]) => b - a)
    .map(([source, amount]) => [source, Math.round((100 * amount) / Math.max(1, total))]);
}

/** For a weapon, its measured share, which it has with its union. For any other card, the estimated percent that it adds. */
export function shareOf(
  content: ClimbContent,
  kit: Kit,
  climb: Climb,
  card: Card,
): { dealt: number } | { adds: number } {
  if (!weaponOf(card)) {
    const without = powerOf(content, { ...kit, cards: { ...kit.cards, [card.id]: 0 } });
    return { adds: Math.round((100 * powerOf(content, kit)) / Math.max(1, without) - 100) };
  }
  const base = card.transforms ?? card.id;
  const weapons = heldCards(content, kit)
    .filter(({ id, transforms }) => id === base || transforms === base)
    .map(weaponOf);
  return { dealt: sum(damageShares(climb), ([source, percent]) => (weapons.includes(source) ? percent : 0)) };
}
