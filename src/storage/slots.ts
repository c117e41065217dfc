import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Mode, Params } from "../engine/game.js";
import { hashOf, isRecord } from "../engine/json.js";
import { Failure, onDisk } from "./failure.js";
import { tryLock } from "./lock.js";
import { type Reading, Vault } from "./vault.js";

export interface Save {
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

function asSave(data: unknown): Save | undefined {
  if (!isRecord(data) || typeof data.slot !== "string" || typeof data.savedAt !== "number") return undefined;
  const packsAreNames = Array.isArray(data.packs) && data.packs.every((pack) => typeof pack === "string");
  return packsAreNames && isRecord(data.summary) ? (data as unknown as Save) : undefined;
}

/** A name is never a path: the file gets a few of its letters, to be recognised by, and its hash. */
export function fileNameOf(slot: string): string {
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

/** Each slot of a mode, with its newest good save if it has one. Nothing on disk is touched. */
export function listSlots(saves: string, mode: Mode): { fileName: string; save: Save | undefined }[] {
  const folder = folderOf(saves, mode);
  const files = existsSync(folder) ? onDisk(folder, () => readdirSync(folder)) : [];
  const fileNames = new Set(files.flatMap((file) => /^(.+)\.[ab]\.json$/.exec(file)?.[1] ?? []));
  return [...fileNames].map((fileName) => ({ fileName, save: asSave(new Vault(folder, fileName).peek()) }));
}

/** A slot that this process has to itself until it is closed. */
export class Slot {
  readonly close: () => void;
  private readonly vault: Vault;

  constructor(
    saves: string,
    mode: Mode,
    readonly name: string,
  ) {
    const folder = folderOf(saves, mode);
    // A slot too damaged to tell its name is listed, and opened, by its file's.
    const isFileName = listSlots(saves, mode).some(({ fileName, save }) => !save && fileName === name);
    const fileName = isFileName ? name : fileNameOf(name);
    const release = tryLock(join(folder, `${fileName}.lock`));
    if (!release) throw new Failure("save.in-use", { slot: name });
    this.close = release;
    this.vault = new Vault(folder, fileName);
  }

  peek(): Save | undefined {
    return asSave(this.vault.peek());
  }

  read<T>(accept: (save: Save) => T | undefined): Reading<T> {
    return this.vault.read((data) => {
      const save = asSave(data);
      return save && accept(save);
    });
  }

  write(save: Omit<Save, "slot" | "savedAt">): void {
    this.vault.write({ slot: this.name, savedAt: Date.now(), ...save } satisfies Save);
  }
}
