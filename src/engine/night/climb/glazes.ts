// Glazes: every few levels the offer is of these, and the player says which weapon one goes on.
import { findEntry } from "../../entries.js";
import { best } from "../../numbers.js";
import { heldCards, placeOf } from "./build.js";
import type { Card, ClimbContent } from "./content.js";
import { powerOf } from "./power.js";
import type { Kit, Night } from "./state.js";

export function isGlaze({ cards }: ClimbContent, id: string): boolean {
  return findEntry(cards, id)?.rarity === "glaze";
}

export function glazesOn(content: ClimbContent, kit: Kit, weaponCard: string): Card[] {
  return heldCards(content, kit).filter(({ id }) => kit.glazes?.[id] === weaponCard);
}

/** The weapon cards that have room for another. */
export function glazable(content: ClimbContent, kit: Kit): Card[] {
  const { most } = content.nightRules.cards.glazes;
  return heldCards(content, kit).filter(
    (card) => placeOf(card) === "weapon" && glazesOn(content, kit, card.id).length < most,
  );
}

/** Whether the next card owed is a glaze. One that fell due with no weapon to go on waits for one. */
export function isGlazeDue(content: ClimbContent, { kit, level, picks, declined }: Night): boolean {
  const { from, every } = content.nightRules.cards.glazes;
  const due = Math.floor((level - Math.max(0, picks - 1) - from) / every) + 1;
  const held = heldCards(content, kit).filter(({ rarity }) => rarity === "glaze").length;
  return held + declined < due && glazable(content, kit).length > 0;
}

/** With no weapon named, it goes where it adds the most damage. */
export function withGlaze(content: ClimbContent, kit: Kit, id: string, onto?: string): Kit {
  const cards = { ...kit.cards, [id]: 1 };
  const kits = (onto === undefined ? glazable(content, kit).map((card) => card.id) : [onto]).map(
    (card): Kit => ({ ...kit, cards, glazes: { ...kit.glazes, [id]: card } }),
  );
  return best(kits, (it) => powerOf(content, it)) ?? { ...kit, cards };
}
