import { join } from "node:path";
import type { Mode } from "../engine/game.js";
import { Failure, orWarn, type Warn } from "./failure.js";
import { type Holder, lock } from "./lock.js";
import { readSave, type Save, type Snapshot } from "./save.js";
import { folderOf, listSlots, nameForCopy, stemOf } from "./slot-list.js";
import { type Reading, Vault } from "./vault.js";

/** Enough that of two games started together, one wins. */
const LOCK_TRIES = 8;

export class SlotInUse extends Failure<"save.in-use"> {
  constructor(
    readonly slot: string,
    readonly holder: Holder,
  ) {
    super("save.in-use", { slot });
  }
}

export interface SlotOptions {
  /** Opens the slot even if another process has locked it. */
  takeOver?: boolean | undefined;
  /** Told when a game is kept in a second slot. */
  warn?: Warn;
}

interface LockedFiles {
  name: string;
  /** The name written in the files. A copy keeps its original's, so that it stays listed under the same name. */
  savedName: string;
  vault: Vault;
  release(): void;
}

function lockFiles(saves: string, mode: Mode, name: string, takeOver = false): LockedFiles {
  const folder = folderOf(saves, mode);
  const listed = listSlots(saves, [mode]).find(({ slot }) => slot === name);
  const { stem, suffix } = listed?.files ?? { stem: stemOf(name), suffix: "" };
  try {
    const release = lock(join(folder, `${stem}${suffix}.lock`), LOCK_TRIES, () => takeOver);
    if (typeof release !== "function") throw new SlotInUse(name, release);
    return {
      name,
      savedName: listed?.save?.slot ?? name,
      vault: new Vault(folder, stem, "slot", suffix),
      release,
    };
  } catch (error) {
    const isForbidden = error instanceof Failure && /^disk\.(EACCES|EPERM|EROFS)$/.test(error.key);
    throw isForbidden ? new Failure("save.read-only", { path: folder }) : error;
  }
}

/** A slot that this process has locked until it is closed. It never writes over a save that it has not read. */
export class Slot {
  private files: LockedFiles;
  private hasRead = false;
  private readonly warn: Warn;

  constructor(
    private readonly saves: string,
    readonly mode: Mode,
    name: string,
    { takeOver, warn = () => undefined }: SlotOptions = {},
  ) {
    this.files = lockFiles(saves, mode, name.normalize("NFC"), takeOver);
    this.warn = warn;
  }

  /** It changes if a write has to move to a new slot. */
  get name(): string {
    return this.files.name;
  }

  peek(): Save | undefined {
    return readSave(this.files.vault.peek());
  }

  read<T>(accept: (save: Save) => T | undefined): Reading<T> {
    const { vault } = this.files;
    vault.sweep();
    const reading = vault.read((data) => {
      const save = readSave(data);
      return save && accept(save);
    });
    this.keepUnrelatedCopy();
    this.hasRead = true;
    return reading;
  }

  /** If the files have changed since they were read, they are left alone and this game moves to a new slot. */
  write(snapshot: Snapshot): void {
    if (!this.hasRead) this.read((save) => save);
    const { name, vault, release } = this.files;
    const change = this.change();
    if (!change) {
      this.writeTo(this.files, snapshot);
      return;
    }
    this.files = this.newSlotWith(snapshot);
    if (change === "foreign") orWarn(this.warn, () => vault.yieldToForeignCopy());
    release();
    this.warn(new Failure("save.moved", { slot: name, copy: this.name, change }));
  }

  erase(): void {
    this.files.vault.erase();
  }

  close(): void {
    this.files.release();
  }

  private change(): "foreign" | "link" | undefined {
    try {
      return this.files.vault.hasForeignCopy() ? "foreign" : undefined;
    } catch (error) {
      if (error instanceof Failure && error.key === "save.broken-link") return "link";
      throw error;
    }
  }

  private writeTo({ vault, savedName }: LockedFiles, snapshot: Snapshot): void {
    vault.write({ ...snapshot, mode: this.mode, slot: savedName, savedAt: Date.now() } satisfies Save);
  }

  private newSlotWith(snapshot: Snapshot): LockedFiles {
    const files = lockFiles(this.saves, this.mode, nameForCopy(this.saves, this.mode, this.name));
    try {
      this.writeTo(files, snapshot);
      return files;
    } catch (error) {
      files.vault.erase();
      files.release();
      throw error;
    }
  }

  /** One game writes the two files one after the other. If they were not, a sync has mixed two games. */
  private keepUnrelatedCopy(): void {
    const [newer, older] = this.files.vault.envelopes();
    const [latest, other] = [readSave(newer?.data), readSave(older?.data)];
    if (!newer || !older || !latest || !other) return;
    if (newer.serial === older.serial + 1 && latest.savedAt >= other.savedAt) return;
    if (newer.checksum === older.checksum) return;
    const copy = this.newSlotWith(other);
    copy.release();
    this.files.vault.eraseOlder();
    this.warn(new Failure("save.mixed", { slot: this.name, copy: copy.name }));
  }
}

/** Has the slot to itself for the length of `work`. */
export function withSlot<T>(
  saves: string,
  mode: Mode,
  name: string,
  work: (slot: Slot) => T,
  options?: SlotOptions,
): T {
  const slot = new Slot(saves, mode, name, options);
  try {
    return work(slot);
  } finally {
    slot.close();
  }
}
