import type { Content } from "../content/systems/index.js";
import type { CampaignProgress } from "../engine/campaign/types.js";
import type { Game } from "../engine/game.js";
import type { LabProgress } from "../engine/lab/state.js";
import type { NightProgress } from "../engine/night/progress.js";
import type { TravelProgress } from "../engine/travel/state.js";
import type { SharedStore } from "../storage/shared-store.js";

/** What the player has found and done, in every mode. */
export interface Profile {
  campaign: CampaignProgress;
  lab: LabProgress;
  travel: TravelProgress;
  night: NightProgress;
}

export function progressIn(profile: SharedStore["values"], game: Game, content: Content): unknown {
  // Merged, so that a profile from before a field existed still has it.
  return { ...(game.freshProgress(content) as object), ...(profile[game.mode] as object | undefined) };
}
