import { MODES, type Mode } from "../../engine/game.js";
import { Failure } from "../../storage/failure.js";
import { campaign } from "./campaign.js";
import type { ModeEntry } from "./entry.js";
import { lab } from "./lab.js";
import { night } from "./night.js";
import { travel } from "./travel.js";

const ENTRIES: Record<Mode, ModeEntry | undefined> = { campaign, lab, travel, night };

export const PLAYABLE: readonly Mode[] = MODES.filter((mode) => ENTRIES[mode]);

export function modeEntry(name: string): ModeEntry {
  const mode = PLAYABLE.find((known) => known === name);
  const entry = mode && ENTRIES[mode];
  if (!entry) throw new Failure("cli.no-such-mode", { word: name, known: PLAYABLE.join(", ") }, 2);
  return entry;
}
