import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { MODES, type Mode, type Params } from "../engine/game.js";
import { hashOf, isRecord } from "../engine/json.js";
import { Failure, onDisk } from "./failure.js";
import { lock } from "./lock.js";
import { type Reading, Vault } from "./vault.js";

export interface Save {
  mode: Mode;
  slot: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The paths of the packs it was played with. */
  packs: string[];
  summary: Params;
  /** The game's own fault closed it. */
  crashed: boolean;
  state: unknown;
}

export function asSave(data: unknown): Save | undefined {
  if (!isRecord(data) || typeof data.slot !== "string" || typeof data.savedAt !== "number") return undefined;
  const packsAreNames = Array.isArray(data.packs) && data.packs.every((pack) => typeof pack === "string");
  return packsAreNames && isRecord(data.summary) && MODES.includes(data.mode as Mode)
    ? (data as unknown as Save)
    : undefined;
}

/** A name is never a path: the file gets a few of its letters, to be recognised by, and its hash. */
function fileNameOf(slot: string): string {
  const name = slot.normalize("NFC");
  return `${
    name
      .toLowerCase()
      .replace(/[^a-z0-9가-힣]+/g, "-")
      .slice(0, 24)
      .replace(/^-|-$/g, "") || "slot"
  }-${hashOf(name).slice(0, 8)}`;
}

function folderOf(saves: string, mode: Mode): string {
  return join(saves, "slots", mode);
}

export interface Listed {
  mode: Mode;
  /** A slot too damaged to tell its name goes by its file's. */
  slot: string;
  /** Its newest good save, if it has one. */
  save: Save | undefined;
}

/** One file that cannot be read must not hide the other slots. Opening its own says what is wrong. */
function readable(vault: Vault): Save | undefined {
  try {
    return asSave(vault.peek());
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Newest first. Nothing on disk is touched. */
export function listSlots(saves: string, modes: readonly Mode[] = MODES): Listed[] {
  const listed = modes.flatMap((mode) => {
    const folder = folderOf(saves, mode);
    const files = existsSync(folder) ? onDisk(folder, () => readdirSync(folder)) : [];
    const fileNames = new Set(files.flatMap((file) => /^(.+)\.[ab]\.json$/.exec(file)?.[1] ?? []));
    return [...fileNames].map((fileName) => {
      const save = readable(new Vault(folder, fileName, "slot"));
      return { mode, slot: save?.slot ?? fileName, save };
    });
  });
  return listed.sort((a, b) => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0));
}

/** Enough that of two games started together, one wins. */
const LOCK_TRIES = 8;

function lockSlot(folder: string, fileName: string, slot: string): () => void {
  try {
    const release = lock(join(folder, `${fileName}.lock`), LOCK_TRIES);
    if (!release) throw new Failure("save.in-use", { slot });
    return release;
  } catch (error) {
    const isForbidden = error instanceof Failure && /^disk\.(EACCES|EPERM|EROFS)$/.test(error.key);
    throw isForbidden ? new Failure("save.read-only", { path: folder }) : error;
  }
}

/** A slot that this process has to itself until it is closed. */
export class Slot {
  readonly close: () => void;
  private readonly vault: Vault;

  constructor(
    saves: string,
    readonly mode: Mode,
    readonly name: string,
  ) {
    const folder = folderOf(saves, mode);
    const isFileName = listSlots(saves, [mode]).some(({ slot, save }) => !save && slot === name);
    const fileName = isFileName ? name : fileNameOf(name);
    this.close = lockSlot(folder, fileName, name);
    this.vault = new Vault(folder, fileName, "slot");
  }

  peek(): Save | undefined {
    return asSave(this.vault.peek());
  }

  read<T>(accept: (save: Save) => T | undefined): Reading<T> {
    this.vault.sweep();
    return this.vault.read((data) => {
      const save = asSave(data);
      return save && accept(save);
    });
  }

  write(save: Omit<Save, "mode" | "slot" | "savedAt">): void {
    this.vault.write({
      ...save,
      mode: this.mode,
      slot: this.name.normalize("NFC"),
      savedAt: Date.now(),
    } satisfies Save);
  }

  erase(): void {
    this.vault.erase();
  }
}

/** Has the slot to itself for the length of `work`. */
export function withSlot<T>(saves: string, mode: Mode, name: string, work: (slot: Slot) => T): T {
  const slot = new Slot(saves, mode, name);
  try {
    return work(slot);
  } finally {
    slot.close();
  }
}

/** Puts a save in a slot, without the packs that are not on this machine. Returns those. */
export function adoptSave(saves: string, name: string, save: Save): string[] {
  withSlot(saves, save.mode, name, (slot) => {
    slot.read((old) => old);
    slot.write({ ...save, packs: save.packs.filter((pack) => existsSync(pack)) });
  });
  return save.packs.filter((pack) => !existsSync(pack));
}
