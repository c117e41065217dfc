// Which files in the saves folder are which slot.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { MODES, type Mode } from "../engine/game.js";
import { hashOf } from "../engine/json.js";
import { onDisk, orWarn, rethrow, type Warn } from "./failure.js";
import { isPresent } from "./files.js";
import { readSave, type Save } from "./save.js";
import { Vault } from "./vault.js";

/** A slot's files are `<stem>.a<suffix>.json` and `<stem>.b<suffix>.json`. Only a copy has a suffix. */
export interface SlotFiles {
  stem: string;
  suffix: string;
}

export interface SavedGame {
  mode: Mode;
  /** Unique within the mode. */
  slot: string;
  files: SlotFiles;
  /** Its newest good save, if it has one. */
  save: Save | undefined;
}

/** A name that starts with a dot is another program's, such as the `._` files of macOS. */
const SLOT_FILE = /^([^.].*)\.[ab]((?:\W.*)?)\.json$/;

/** A name is never a path: the file gets a few of its letters, to be recognised by, and its hash. */
export function stemOf(slot: string): string {
  const name = slot.normalize("NFC");
  const letters = name
    .toLowerCase()
    .replace(/[^a-z0-9가-힣]+/g, "-")
    .slice(0, 24)
    .replace(/^-|-$/g, "");
  return `${letters || "slot"}-${hashOf(name).slice(0, 8)}`;
}

export function folderOf(saves: string, mode: Mode): string {
  return join(saves, "slots", mode);
}

/** The name itself if it is free, or else the name with the first free number from 2 after it. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}`;
  return free;
}

function filesIn(folder: string): SlotFiles[] {
  const found = new Map<string, SlotFiles>();
  for (const file of isPresent(folder) ? onDisk(folder, () => readdirSync(folder)).sort() : []) {
    const [, stem, suffix = ""] = SLOT_FILE.exec(file) ?? [];
    if (stem) found.set(`${stem}/${suffix}`, { stem, suffix });
  }
  return [...found.values()];
}

/** The name that these files are the game's own files for. A copy holds its original's name, and so has none. */
function ownName({ files, save }: Omit<SavedGame, "slot">): string | undefined {
  return save && (files.stem + files.suffix).normalize("NFC") === stemOf(save.slot) ? save.slot : undefined;
}

/** A copy or an unreadable slot goes by its files' name, with the original's name in place of its stem. */
function nameFromFiles({ files, save }: Omit<SavedGame, "slot">): string {
  const name = (files.stem + files.suffix).normalize("NFC");
  return save ? name.replace(stemOf(save.slot), () => save.slot) : name;
}

function slotsOf(saves: string, mode: Mode): SavedGame[] {
  const folder = folderOf(saves, mode);
  const found = filesIn(folder).map((files) => {
    // One file that cannot be read must not hide the other slots. Opening its own says what is wrong.
    const data = orWarn(
      () => undefined,
      () => new Vault(folder, files.stem, "slot", files.suffix).peek(),
    );
    const save = readSave(data);
    return { mode, files, save: save?.mode === mode ? save : undefined };
  });
  const names = new Set(found.map(ownName));
  const stems = new Set(found.map(({ files }) => files.stem + files.suffix));
  return found.map((row) => {
    const slot =
      ownName(row) ?? freeName(nameFromFiles(row), (name) => names.has(name) || stems.has(stemOf(name)));
    names.add(slot);
    return { ...row, slot };
  });
}

/** Newest first. Nothing on disk is touched. `warn` is told of a mode's folder that cannot be read. */
export function listSlots(saves: string, modes: readonly Mode[] = MODES, warn: Warn = rethrow): SavedGame[] {
  const listed = modes.flatMap((mode) => orWarn(warn, () => slotsOf(saves, mode)) ?? []);
  return listed.sort((a, b) => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0));
}

/** A name for a new slot beside this one. */
export function nameForCopy(saves: string, mode: Mode, name: string): string {
  const listed = listSlots(saves, [mode]);
  const isUsed = (other: string): boolean =>
    other === name || listed.some(({ slot, files }) => slot === other || files.stem === stemOf(other));
  return freeName(name, isUsed);
}
