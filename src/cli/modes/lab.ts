import type { ModeEntry } from "./entry.js";

export const lab: ModeEntry | undefined = undefined;
