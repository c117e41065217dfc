import type { LabParts } from "../../engine/lab/state.js";
import type { ModeScreens } from "../host.js";
import { Codex } from "./codex.js";
import { Play } from "./play.js";

export const labScreens: ModeScreens<LabParts> = { Play, Collection: Codex };
