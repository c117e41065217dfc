import { MODES, type Mode } from "../../engine/game.js";
import { Failure } from "../../storage/failure.js";
import { campaign } from "./campaign.js";
import type { ModeEntry } from "./entry.js";
import { lab } from "./lab.js";
import { night } from "./night.js";
import { travel } from "./travel.js";

const ENTRIES: Record<Mode, ModeEntry> = { campaign, lab, travel, night };

export function modeNamed(name: string): Mode {
  const mode = MODES.find((known) => known === name);
  if (!mode) throw new Failure("cli.no-such-mode", { word: name, known: MODES.join(", ") }, 2);
  return mode;
}

export function modeEntry(name: string): ModeEntry {
  return ENTRIES[modeNamed(name)];
}

export async function byMode<Value>(load: (mode: Mode) => Promise<Value>): Promise<Record<Mode, Value>> {
  const loaded = await Promise.all(MODES.map(async (mode) => [mode, await load(mode)]));
  return Object.fromEntries(loaded);
}
