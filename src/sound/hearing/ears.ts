import type { Mode } from "../../engine/game.js";
import { campaignEar } from "./campaign.js";
import type { Ear } from "./happening.js";
import { labEar } from "./lab.js";
import { nightEar } from "./night.js";
import { travelEar } from "./travel.js";

const ARCADE = { lab: labEar, travel: travelEar, night: nightEar };

/** Each takes only the states and events of its own mode, which the type does not show. */
export const EARS: Record<Mode, Ear> = { ...ARCADE, campaign: campaignEar(ARCADE) };
