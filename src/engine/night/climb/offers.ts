import { entry } from "../../entries.js";
import { inRange } from "../../numbers.js";
import { pickWeighted, type Stream } from "../../random.js";
import { isOneOf } from "../../records.js";
import { holds, type Terms } from "../../terms.js";
import { heldCards, placeOf, placesTaken, weaponOf } from "./build.js";
import { type Card, type ClimbContent, type ConditionArgs, EXTRAS, type Place } from "./content.js";
import { isGlaze, isGlazeDue, withGlaze } from "./glazes.js";
import { isArrivingGuided } from "./guide.js";
import { omenTotal } from "./omens.js";
import { type Against, DAMAGE_STATS, powerOf } from "./power.js";
import type { Climb, Kit, Night } from "./state.js";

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

/** The cards that a union asks for. */
export function halvesOf({ rarity, when, transforms }: Card): string[] {
  const asked = [when ?? {}, ...(when?.all ?? [])].flatMap(({ card }) => card ?? []);
  return rarity === "union" ? [...new Set([...(transforms ? [transforms] : []), ...asked])] : [];
}

export function placesFor(content: ClimbContent, { climb }: Night, place: Place): number {
  const fewer = omenTotal(content, climb?.omen ?? 0, "fewerPlaces");
  return Math.max(1, content.nightRules.cards.places[place] - fewer);
}

/** A held card can always be raised, even by a hero who holds more than there are places for. */
export function canTake(content: ClimbContent, night: Night, card: Card): boolean {
  const { kit } = night;
  const [rank, place] = [kit.cards[card.id] ?? 0, placeOf(card)];
  if (rank >= card.ranks || card.rarity === "pact" || !holds(TERMS, night, card.when)) return false;
  if (rank > 0) return true;
  if (isOneOf(EXTRAS, card.rarity)) {
    const { from, most } = content.nightRules.cards.extras[card.rarity];
    return (
      night.level >= from &&
      heldCards(content, kit).filter(({ rarity }) => rarity === card.rarity).length < most
    );
  }
  if (card.transforms) {
    const needed = Math.min(content.nightRules.cards.unionRank, entry(content.cards, card.transforms).ranks);
    if ((kit.cards[card.transforms] ?? 0) < needed) return false;
  }
  return !place || placesTaken(content, kit, place) < placesFor(content, night, place);
}

/** The rank at which a card is first held. A weapon that is taken late would otherwise be worth nothing. */
export function firstRank({ nightRules }: ClimbContent, level: number, card: Card): number {
  const gained = placeOf(card) === "weapon" ? Math.floor(level / nightRules.cards.levelsPerRank) : 0;
  return Math.min(card.ranks, 1 + gained);
}

/** The kit after taking a card once. A glaze goes `onto` a weapon card. */
export function withCard(
  content: ClimbContent,
  { kit, level }: Pick<Night, "kit" | "level">,
  id: string,
  onto?: string,
): Kit {
  if (isGlaze(content, id)) return withGlaze(content, kit, id, onto);
  const [held, card] = [kit.cards[id] ?? 0, entry(content.cards, id)];
  const step = held >= card.ranks ? content.nightRules.cards.pastRanks : 1;
  const rank = held > 0 ? held + step : firstRank(content, level, card);
  return { ...kit, cards: { ...kit.cards, [id]: rank } };
}

/** Whether all that a card is for is damage, and it would add next to none. The half of a union is for more than that. */
function isDud(content: ClimbContent, night: Night, card: Card, wanted: readonly string[]): boolean {
  const { unionRank, least } = content.nightRules.cards;
  const rank = night.kit.cards[card.id] ?? 0;
  if (card.transforms || (wanted.includes(card.id) && rank < (weaponOf(card) ? unionRank : 1))) return false;
  const gifts = card.effects.flatMap(Object.entries).filter(([, amount]) => !(amount <= 0));
  if (!gifts.every(([term]) => term === "weapon" || isOneOf(DAMAGE_STATS, term))) return false;
  const raised = withCard(content, night, card.id);
  const adds = (against: Against): boolean =>
    100 * powerOf(content, raised, undefined, against) >=
    (100 + least) * powerOf(content, night.kit, undefined, against);
  return !adds("crowd") && !adds("boss");
}

/** The halves of the unions that a kit has begun, and still has the places to finish. */
function wantedBy(content: ClimbContent, night: Night): string[] {
  const { cards } = night.kit;
  const isWithinReach = (id: string): boolean =>
    !!cards[id] || canTake(content, night, entry(content.cards, id));
  return content.cards
    .map(halvesOf)
    .filter((halves) => halves.some((id) => cards[id]) && halves.every(isWithinReach))
    .flat();
}

export function offerCards(content: ClimbContent, night: Night, count: number): string[] {
  const { weights, favour } = content.nightRules.cards;
  const isHeld = (id: string): boolean => (night.kit.cards[id] ?? 0) > 0;
  const wanted = wantedBy(content, night);
  const open = content.cards.filter(
    (card) =>
      card.rarity !== "glaze" && canTake(content, night, card) && !isDud(content, night, card, wanted),
  );
  return draw(night.streams.cards, open, count, ({ id, rarity }) =>
    rarity === "pact" || rarity === "glaze"
      ? 0
      : weights[rarity] * (isHeld(id) || wanted.includes(id) ? favour : 1),
  );
}

/** A life begins with a choice of weapons, and a hero who follows the woodcutter chooses several. */
export function isChoosingWeapons(content: ClimbContent, { kit, climb }: Night): boolean {
  const wanted = isArrivingGuided(climb) ? content.nightRules.guide.weapons : 1;
  return placesTaken(content, kit, "weapon") < wanted;
}

/** What a new level offers: first weapons, then glazes if one is due, and otherwise any other cards. */
export function offerForLevel(content: ClimbContent, night: Night, count: number): string[] {
  const { weights } = content.nightRules.cards;
  const isNewWeapon = (card: Card): boolean =>
    placeOf(card) === "weapon" && !night.kit.cards[card.id] && canTake(content, night, card);
  const arms = isChoosingWeapons(content, night) ? content.cards.filter(isNewWeapon) : [];
  if (arms.length > 0)
    return draw(
      night.streams.cards,
      arms,
      count,
      ({ rarity }) => weights[rarity === "rare" ? "rare" : "common"],
    );
  const isOpen = (card: Card): boolean => card.rarity === "glaze" && canTake(content, night, card);
  const glazes = isGlazeDue(content, night) ? content.cards.filter(isOpen) : [];
  if (glazes.length > 0) return draw(night.streams.cards, glazes, count, () => 1);
  const open = offerCards(content, night, count);
  // A finished build can go on raising its weapons past their last rank.
  const weapons = heldCards(content, night.kit).filter(
    (card) => placeOf(card) === "weapon" && !open.includes(card.id),
  );
  const useful = weapons.filter((card) => !isDud(content, night, card, []));
  const past = open.length + useful.length > 1 ? useful : weapons;
  return [...open, ...draw(night.streams.cards, past, count - open.length, () => 1)];
}

export function passWisps(content: ClimbContent, { stage }: Climb): number {
  return content.nightRules.cards.pass * entry(content.nightStages, stage).tier;
}

/** Items that are not being worn: of this tier, or less often of the one below. */
export function offerItems(content: ClimbContent, night: Night, wanted: number, count: number): string[] {
  const top = Math.min(wanted, Math.max(...content.items.map(({ tier }) => tier)));
  const open = content.items.filter(({ id, part }) => night.kit.gear[part] !== id);
  return draw(night.streams.loot, open, count, ({ tier }) => (tier === top ? 4 : Number(tier === top - 1)));
}

/** Puts the next owed card on offer, unless something else is being chosen. With none to offer, pays wisps. */
export function offerNext(content: ClimbContent, night: Night): void {
  if (night.choice || night.picks === 0 || !night.climb || night.climb.practice) return;
  const { climb } = night;
  // Against the clock, levels wait for the fight to end.
  if (night.field.ambush?.waking) return;
  const count = content.nightRules.cards.offered - omenTotal(content, climb.omen, "fewerOffered");
  const offer = offerForLevel(content, night, Math.max(1, count));
  if (offer.length > 0) night.choice = { of: "card", offer };
  else {
    climb.purse += night.picks * passWisps(content, climb);
    night.picks = 0;
  }
}
