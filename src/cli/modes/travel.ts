import type { ModeEntry } from "./entry.js";

export const travel: ModeEntry | undefined = undefined;
