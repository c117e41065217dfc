import { entry, findEntry } from "../../engine/entries.js";
import { placeOf, weaponOf } from "../../engine/night/climb/build.js";
import { type Card, type Enemy, WEAPON_STATS } from "../../engine/night/climb/content.js";
import type { NightContent } from "../../engine/night/reduce.js";
import { isOneOf } from "../../engine/records.js";
import type { PlainProblemCode } from "../problem.js";
import { type ContentSystem, type Finding, list, table } from "../system.js";
import { artSections } from "./night/art.js";
import { card, hero, item, trait, weapon } from "./night/boons.js";
import { boss, elite, enemy } from "./night/creatures.js";
import { recruitSections, signature } from "./night/recruits.js";
import { omen, rules, stage, terrain } from "./night/stages.js";
import { villager } from "./night/villagers.js";

/** An enemy that splits into itself, however indirectly, would keep an ambush going for ever. */
function splitsForEver({ enemies }: NightContent, first: Enemy): boolean {
  let current: Enemy | undefined = first;
  for (let depth = 0; depth <= enemies.length; depth++) {
    if (current?.dying?.kind !== "summon") return false;
    current = findEntry(enemies, current.dying.enemy);
  }
  return true;
}

function isBadGlaze({ rarity, ranks, effects }: Card): boolean {
  const isOwn = (term: string): boolean => isOneOf(WEAPON_STATS, term);
  return rarity === "glaze" && (ranks > 1 || !effects.flatMap(Object.keys).every(isOwn));
}

function check(content: NightContent): Finding[] {
  const { enemies, bosses, items, cards, nightStages, recruitable, recruitRules } = content;
  const found = (
    section: string,
    entries: { id: string }[],
    field: string,
    code: PlainProblemCode,
  ): Finding[] => entries.map(({ id }) => ({ section, id, path: [field], code }));
  const unarmed = items.filter(
    ({ part, effects }) => part === "weapon" && !effects.some((effect) => effect.weapon),
  );
  return [
    ...found(
      "enemies",
      enemies.filter((it) => splitsForEver(content, it)),
      "dying",
      "night-endless-split",
    ),
    ...found(
      "bosses",
      bosses.filter((it) => findEntry(enemies, it.id)),
      "id",
      "night-shared-id",
    ),
    ...found(
      "nightStages",
      nightStages.filter(({ beside }) => beside && findEntry(nightStages, beside)?.beside),
      "beside",
      "night-beside",
    ),
    ...found(
      "nightStages",
      nightStages.filter(({ pact }) => pact && findEntry(cards, pact)?.rarity !== "pact"),
      "pact",
      "night-not-pact",
    ),
    ...found(
      "cards",
      cards.filter(
        (it) =>
          it.transforms &&
          !(it.rarity === "union" && weaponOf(it) && placeOf(entry(cards, it.transforms)) === "weapon"),
      ),
      "transforms",
      "night-transforms",
    ),
    ...found("cards", cards.filter(isBadGlaze), "effects", "night-glaze"),
    ...found("items", unarmed, "effects", "night-unarmed"),
    ...found(
      "recruitable",
      recruitable.filter(({ hp }) => hp < recruitRules.joinHp),
      "hp",
      "recruits-frail",
    ),
    ...found(
      "recruitable",
      recruitable.filter(({ comes, condition }) => comes === "condition" && !condition),
      "comes",
      "recruits-no-condition",
    ),
    ...(["recruitStories", "recruitForms"] as const).flatMap((section) =>
      found(
        section,
        content[section].filter(({ id }) => !findEntry(recruitable, id)),
        "id",
        "recruits-nobody",
      ),
    ),
  ];
}

export const night: ContentSystem<NightContent> = {
  sections: {
    nightRules: table(rules),
    nightStages: list(stage),
    terrains: list(terrain),
    ...artSections,
    enemies: list(enemy),
    bosses: list(boss),
    weapons: list(weapon),
    signatures: list(signature),
    cards: list(card),
    items: list(item),
    traits: list(trait),
    heroes: list(hero),
    elites: list(elite),
    omens: list(omen),
    villagers: list(villager),
    ...recruitSections,
  },
  check,
  counts: ({ recruitable }) => ({ recruitable: recruitable.filter(({ chance }) => chance > 0).length }),
};
