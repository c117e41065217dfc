import type { ModeEntry } from "./entry.js";

export const night: ModeEntry | undefined = undefined;
