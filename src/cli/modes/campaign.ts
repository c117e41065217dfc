import type { ModeEntry } from "./entry.js";

export const campaign: ModeEntry | undefined = undefined;
