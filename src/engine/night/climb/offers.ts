import { inRange } from "../../numbers.js";
import { pickWeighted, type Stream } from "../../random.js";
import { holds, type Terms } from "../../terms.js";
import type { ClimbContent, ConditionArgs } from "./content.js";
import type { Night } from "./state.js";

const TERMS: Terms<Night, ConditionArgs, boolean> = {
  card: ({ kit }, id) => (kit.cards[id] ?? 0) > 0,
  level: ({ level }, range) => inRange(level, range),
  party: ({ field }, wanted) => (field?.allies.some(({ hp }) => hp > 0) ?? false) === wanted,
};

function draw<T extends { id: string }>(
  stream: Stream,
  from: readonly T[],
  count: number,
  weightOf: (item: T) => number,
): string[] {
  const drawn: string[] = [];
  while (drawn.length < count) {
    const next = pickWeighted(stream, from, (item) => (drawn.includes(item.id) ? 0 : weightOf(item)));
    if (!next) break;
    drawn.push(next.id);
  }
  return drawn;
}

function offerCards(content: ClimbContent, night: Night): string[] {
  const { offered, weights } = content.nightRules.cards;
  const open = content.cards.filter(
    ({ id, ranks, when }) => (night.kit.cards[id] ?? 0) < ranks && holds(TERMS, night, when),
  );
  return draw(night.streams.cards, open, offered, ({ rarity }) => weights[rarity]);
}

/** Items that are not being worn: of this tier, or less often of the one below. */
export function offerItems(content: ClimbContent, night: Night, wanted: number, count: number): string[] {
  const top = Math.min(wanted, Math.max(...content.items.map(({ tier }) => tier)));
  const open = content.items.filter(({ id, part }) => night.kit.gear[part] !== id);
  return draw(night.streams.loot, open, count, ({ tier }) => (tier === top ? 4 : Number(tier === top - 1)));
}

/** Puts the next owed card on offer, unless something else is being chosen. */
export function offerNext(content: ClimbContent, night: Night): void {
  if (night.choice || night.picks === 0) return;
  const offer = offerCards(content, night);
  night.picks = offer.length > 0 ? night.picks : 0;
  if (offer.length > 0) night.choice = { of: "card", offer };
}
