export * from "./bonds.js";
export {
  baitModifier,
  bindingModifier,
  companionship,
  conditionModifier,
  cord,
  fullGripChance,
  hoursUnfed,
  hunger,
  ownTerms,
  skillCheck,
  wariness,
} from "./built-in.js";
export { forbidderOf, grantRecruit, hearBattle, holdsForAll, type Odds, oddsOf } from "./capture.js";
export * from "./care.js";
export * from "./content.js";
export { errandChance } from "./errands.js";
export { appetiteOf, expToLevel, fullHp } from "./growth.js";
export * from "./looks.js";
export type * from "./mods.js";
export * from "./state.js";
export * from "./trip.js";
