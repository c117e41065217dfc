export { hoursUnfed, hunger, skillCheck } from "./built-in.js";
export * from "./capture.js";
export * from "./care.js";
export { expToLevel, fullHp } from "./household.js";
export type * from "./mods.js";
export * from "./roster.js";
