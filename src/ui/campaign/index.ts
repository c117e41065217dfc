import type { CampaignParts } from "../../engine/campaign/index.js";
import type { ModeScreens } from "../host.js";
import { Collection } from "./collection.js";
import { Play } from "./play.js";

export const screens: ModeScreens<CampaignParts> = { Play, Collection };
