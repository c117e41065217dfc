import { entry, findEntry } from "../../entries.js";
import { memoBy, memoUnder } from "../../memo.js";
import { sum } from "../../numbers.js";
import { tableOf } from "../../records.js";
import { applyEffects, type Terms } from "../../terms.js";
import {
  type Boon,
  type Card,
  type ClimbContent,
  type EffectArgs,
  PLACES,
  type Place,
  type Playable,
  STATS,
  type Stat,
  type Weapon,
} from "./content.js";
import type { Kit } from "./state.js";

type Stats = Record<Stat, number>;

/** A weapon as it is held. */
export interface Arm {
  weapon: Weapon;
  rank: number;
  glazes: readonly Card[];
  /** The build's, with what the glazes add. */
  stats: Readonly<Stats>;
  /** The glazes' `damage` and `rate` multiply, as `might` does, so that they matter as much late as early. 1 is no change. */
  might: number;
  pace: number;
}

/** The sum of the hero's cards, items and traits. */
export interface Build {
  stats: Stats;
  weapons: Arm[];
}

export const NO_STATS: Readonly<Stats> = tableOf(STATS, () => 0);

export function armOf(weapon: Weapon, stats = NO_STATS): Arm {
  return { weapon, rank: 1, glazes: [], stats, might: 1, pace: 1 };
}

/** A weapon with nothing added, as the party's are. */
export const plainArm = memoBy((weapon: Weapon) => armOf(weapon));

const TERMS: Terms<Draft, EffectArgs, void> = {
  ...tableOf(STATS, (stat) => ({ build }: Draft, amount: number) => {
    build.stats[stat] += amount;
  }),
  weapon({ build, content }: Draft, id: string) {
    const held = build.weapons.find(({ weapon }) => weapon.id === id);
    if (held) held.rank++;
    else build.weapons.push(armOf(entry(content.weapons, id), build.stats));
  },
};

interface Draft {
  content: ClimbContent;
  build: Build;
}

/** Undefined only if the content has no heroes. */
export function heroOf({ heroes }: ClimbContent, kit: Kit): Playable | undefined {
  return findEntry(heroes, kit.hero ?? "") ?? heroes[0];
}

/** What the hero holds while no weapon item is worn. */
export function bareWeapon(content: ClimbContent, kit: Kit): string {
  return heroOf(content, kit)?.weapon ?? content.nightRules.hero.weapon;
}

export function weaponOf({ effects }: Boon): string | undefined {
  return effects.find(({ weapon }) => weapon)?.weapon;
}

/** Only common and rare cards take a place. */
export function placeOf(card: Card): Place | undefined {
  if (card.rarity !== "common" && card.rarity !== "rare") return undefined;
  return weaponOf(card) ? "weapon" : "other";
}

export function heldCards({ cards }: ClimbContent, kit: Kit): Card[] {
  // Looking up a key that is not there is slow, and most are not.
  const ids = new Set(Object.keys(kit.cards));
  return cards.filter(({ id }) => ids.has(id) && kit.cards[id]);
}

export function placesTaken(content: ClimbContent, kit: Kit, place: Place): number {
  return heldCards(content, kit).filter((card) => placeOf(card) === place).length;
}

function transform({ content, build }: Draft, union: Card, base: string): void {
  const [from, to] = [entry(content.cards, base), union].map((card) =>
    build.weapons.find(({ weapon }) => weapon.id === weaponOf(card)),
  );
  if (!from || !to) return;
  to.rank += from.rank - 1;
  build.weapons = build.weapons.filter((held) => held !== from);
}

/** The weapon that a weapon card stands for: its own, or that of the union that has transformed it. */
export function armFor(content: ClimbContent, kit: Kit, { weapons }: Build, card: string): Arm | undefined {
  const held = heldCards(content, kit);
  const source = held.find(({ transforms }) => transforms === card) ?? findEntry(held, card);
  return source && weapons.find(({ weapon }) => weapon.id === weaponOf(source));
}

/** A glaze whose weapon has gone from the content falls to the weapon in hand. */
function glaze({ content, build }: Draft, kit: Kit, card: Card): void {
  const arm = armFor(content, kit, build, kit.glazes?.[card.id] ?? "") ?? build.weapons[0];
  if (!arm) return;
  const stats = { ...arm.stats };
  for (const effect of card.effects) {
    arm.might *= 1 + (effect.damage ?? 0) / 100;
    arm.pace *= 1 + (effect.rate ?? 0) / 100;
    for (const stat of STATS) if (stat !== "damage" && stat !== "rate") stats[stat] += effect[stat] ?? 0;
  }
  arm.stats = stats;
  arm.glazes = [...arm.glazes, card];
}

export const buildOf = memoUnder((content: ClimbContent, kit: Kit): Build => {
  const draft: Draft = { content, build: { stats: { ...NO_STATS }, weapons: [] } };
  if (!kit.gear.weapon) TERMS.weapon(draft, bareWeapon(content, kit));
  // In the content's order, so that weapons fire in the same order however the kit was saved.
  const worn = Object.values(kit.gear);
  for (const { id, effects } of content.items) if (worn.includes(id)) applyEffects(TERMS, draft, effects);
  applyEffects(TERMS, draft, heroOf(content, kit)?.effects);
  const held = heldCards(content, kit);
  for (const [boons, ranks] of [
    [content.traits, kit.traits],
    [held.filter(({ rarity }) => rarity !== "glaze"), kit.cards],
  ] as const) {
    for (const { id, effects } of boons)
      for (let rank = 0; rank < (ranks[id] ?? 0); rank++) applyEffects(TERMS, draft, effects);
  }
  for (const card of held) if (card.transforms) transform(draft, card, card.transforms);
  const { stats } = draft.build;
  const { places } = content.nightRules.cards;
  if (stats.lone !== 0)
    stats.damage += stats.lone * sum(PLACES, (it) => Math.max(0, places[it] - placesTaken(content, kit, it)));
  for (const card of held) if (card.rarity === "glaze") glaze(draft, kit, card);
  for (const arm of draft.build.weapons) arm.might *= Math.max(0.1, 1 + arm.stats.might / 100);
  return draft.build;
});
