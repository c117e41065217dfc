import type { Card } from "./state.js";

export const isSame = (a: Card, b: Card): boolean => a.vial === b.vial && a.mod === b.mod;

export function distinct(cards: readonly Card[]): Card[] {
  return cards.filter((card, at) => cards.findIndex((other) => isSame(card, other)) === at);
}

export function sortedCards(cards: readonly Card[]): Card[] {
  const key = ({ vial, mod = "" }: Card): string => `${vial} ${mod}`;
  return cards.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
}
