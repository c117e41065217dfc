// Night's content. Lengths are pixels and speeds pixels a second; times are ticks, though YAML gives milliseconds.
import type { Sprite } from "../../entries.js";
import type { Signature } from "../fight/party/content.js";
import type { Card, Item, Playable, Trait, Weapon } from "./content/boons.js";
import type { Boss, Elite, Enemy } from "./content/creatures.js";
import type { NightStage, Omen, Scenery, Terrain, Villager } from "./content/places.js";
import type { NightRules } from "./content/rules.js";

export * from "./content/boons.js";
export * from "./content/creatures.js";
export * from "./content/places.js";
export * from "./content/rules.js";

export interface ClimbContent {
  nightRules: NightRules;
  nightStages: NightStage[];
  terrains: Terrain[];
  looks: { id: string; sprite: Sprite }[];
  figures: { id: string; sprite: Sprite }[];
  cardIcons: { id: string; sprite: Sprite }[];
  nightScenery: (Scenery & { id: string })[];
  enemies: Enemy[];
  bosses: Boss[];
  weapons: Weapon[];
  signatures: Signature[];
  cards: Card[];
  items: Item[];
  traits: Trait[];
  heroes: Playable[];
  elites: Elite[];
  omens: Omen[];
  villagers: Villager[];
}
