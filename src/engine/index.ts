// The package's public engine: pure rules, with no screen, file or clock.
export * from "./dice.js";
export * from "./entries.js";
export * from "./game.js";
export { hashOf } from "./json.js";
export { createNightGame, type NightParts, nightGame } from "./mountain/game.js";
export type { StageResult } from "./night/state.js";
export * from "./random.js";
export * from "./recruits/index.js";
export * from "./session.js";
