// The package's public engine: pure rules, with no screen, file or clock.
import type { Params, Refusal } from "./game.js";

export { type CampaignParts, campaign as campaignGame, createCampaignGame } from "./campaign/index.js";
export * from "./dice.js";
export * from "./entries.js";
export * from "./game.js";
export { hashOf } from "./json.js";
export { labGame } from "./lab/game.js";
export type { LabParts } from "./lab/state.js";
export type { StageResult } from "./night/climb/state.js";
export { createNightGame, type NightParts, nightGame } from "./night/game.js";
export type * from "./public-types.js";
export * from "./random.js";
export * from "./recruits/index.js";
export { isStream } from "./schema.js";
export * from "./session.js";
export { travelGame } from "./travel/game.js";
export type { TravelParts } from "./travel/state.js";

/** Takes any code, unlike the engine's own, because a pack can add the message `refusal.<code>`. */
export function refuse(code: string, params: Params = {}): Refusal {
  return { ok: false, code, params };
}
