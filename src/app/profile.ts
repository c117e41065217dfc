import type { Content } from "../content/systems/index.js";
import type { CampaignProgress } from "../engine/campaign/types.js";
import type { Game } from "../engine/game.js";
import type { LabProgress } from "../engine/lab/state.js";
import type { NightProgress } from "../engine/night/progress.js";
import type { TravelProgress } from "../engine/travel/state.js";
import type { SharedStore } from "../storage/shared-store.js";
import { byMode, modeEntry } from "./modes/index.js";

/** What the player has found and done, in every mode. */
export interface Profile {
  campaign: CampaignProgress;
  lab: LabProgress;
  travel: TravelProgress;
  night: NightProgress;
}

/** A mode's progress, with defaults for the fields that an older profile lacks. */
export function progressIn(values: SharedStore["values"], game: Game, content: Content): unknown {
  const saved = Object.assign({}, game.freshProgress(content), values[game.mode]);
  // The profile holds every unlock, so one that fails its schema is used as it is and not thrown away.
  return game.progressSchema?.safeParse(saved).data ?? saved;
}

export async function readProfile(values: SharedStore["values"], content: Content): Promise<Profile> {
  return (await byMode(async (mode) => progressIn(values, await modeEntry(mode).game(), content))) as Profile;
}
