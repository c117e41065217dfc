import { entry } from "../../entries.js";
import { memoUnder } from "../../memo.js";
import { tableOf } from "../../records.js";
import { applyEffects, type Terms } from "../../terms.js";
import { type ClimbContent, type EffectArgs, STATS, type Stat, type Weapon } from "./content.js";
import type { Kit } from "./state.js";

/** The sum of the hero's cards, items and traits. */
export interface Build {
  stats: Record<Stat, number>;
  weapons: { weapon: Weapon; rank: number }[];
}

const TERMS: Terms<Draft, EffectArgs, void> = {
  ...tableOf(STATS, (stat) => ({ build }: Draft, amount: number) => {
    build.stats[stat] += amount;
  }),
  weapon({ build, content }: Draft, id: string) {
    const held = build.weapons.find(({ weapon }) => weapon.id === id);
    if (held) held.rank++;
    else build.weapons.push({ weapon: entry(content.weapons, id), rank: 1 });
  },
};

interface Draft {
  content: ClimbContent;
  build: Build;
}

export const NO_STATS: Readonly<Build["stats"]> = tableOf(STATS, () => 0);

export const buildOf = memoUnder((content: ClimbContent, kit: Kit): Build => {
  const draft: Draft = { content, build: { stats: { ...NO_STATS }, weapons: [] } };
  if (!kit.gear.weapon) TERMS.weapon(draft, content.nightRules.hero.weapon);
  // In the content's order, so that weapons fire in the same order however the kit was saved.
  const worn = Object.values(kit.gear);
  for (const { id, effects } of content.items) if (worn.includes(id)) applyEffects(TERMS, draft, effects);
  for (const [boons, ranks] of [
    [content.traits, kit.traits],
    [content.cards, kit.cards],
  ] as const) {
    for (const { id, effects } of boons)
      for (let rank = 0; rank < (ranks[id] ?? 0); rank++) applyEffects(TERMS, draft, effects);
  }
  return draft.build;
});
