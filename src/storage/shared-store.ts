import { join } from "node:path";
import { isRecord } from "../engine/json.js";
import { Failure, orWarn, type Warn } from "./failure.js";
import type { Kind } from "./format.js";
import { lock } from "./lock.js";
import { Vault } from "./vault.js";

type Values = Record<string, unknown>;
type Change = (values: Values) => Values;

/** About three seconds. Others hold the lock only for the length of one write. */
const LOCK_TRIES = 600;

/**
 * The settings or the profile, which every running game shares. Each write reads again under a
 * lock, so that two games do not lose each other's changes. With no folder it lives in memory.
 */
export class SharedStore {
  values: Values = {};
  private readonly vault: Vault | undefined;
  /** The values as they were last on disk. */
  private stored: Values = {};
  /** Changes that the disk has not taken yet. They are made again at the next write. */
  private unsaved: Change[] = [];

  constructor(
    private readonly folder: string | undefined,
    private readonly name: Exclude<Kind, "slot">,
    private readonly warn: Warn,
  ) {
    this.vault = folder === undefined ? undefined : new Vault(folder, name, name);
    orWarn(warn, () => this.reread());
  }

  update(change: Change): void {
    this.values = change(this.values);
    const { folder, vault } = this;
    if (!vault || folder === undefined) return;
    this.unsaved.push(change);
    orWarn(this.warn, () => {
      const path = join(folder, `${this.name}.lock`);
      // A lock that is held this long, by a process that may not be a game at all, is left over.
      const release = lock(path, LOCK_TRIES, ({ isVerified }) => !isVerified);
      if (typeof release !== "function") throw new Failure("save.busy", { path });
      try {
        this.reread();
        vault.sweep();
        vault.write(this.values);
        this.stored = this.values;
        this.unsaved = [];
      } finally {
        release();
      }
    });
  }

  private reread(): void {
    const reading = this.vault?.read((data) => (isRecord(data) ? data : undefined));
    this.stored = reading?.data ?? this.stored;
    this.values = this.unsaved.reduce((values, change) => change(values), this.stored);
    for (const path of reading?.setAside ?? []) this.warn(new Failure("save.set-aside", { path }));
  }
}
