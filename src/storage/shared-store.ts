import { join } from "node:path";
import { isRecord } from "../engine/json.js";
import { Failure } from "./failure.js";
import type { Kind } from "./format.js";
import { waitForLock } from "./lock.js";
import { Vault } from "./vault.js";

type Values = Record<string, unknown>;

/** Tells the player of trouble that play can go on through. */
export type Warn = (failure: Failure) => void;

/** Reports what `work` cannot do, and carries on. */
export function orWarn(warn: Warn, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    warn(error);
  }
}

/**
 * The settings or the profile, which every running game shares. Each write reads again under a
 * lock, so that two games do not lose each other's changes. With no folder it lives in memory.
 */
export class SharedStore {
  values: Values = {};
  private readonly vault: Vault | undefined;

  constructor(
    private readonly folder: string | undefined,
    private readonly name: Exclude<Kind, "slot">,
    private readonly warn: Warn,
  ) {
    this.vault = folder === undefined ? undefined : new Vault(folder, name, name);
    orWarn(warn, () => this.reread());
  }

  update(change: (values: Values) => Values): void {
    let changed = false;
    orWarn(this.warn, () => {
      if (!this.vault || this.folder === undefined) return;
      const path = join(this.folder, `${this.name}.lock`);
      const release = waitForLock(path);
      if (!release) throw new Failure("save.busy", { path });
      try {
        this.reread();
        this.values = change(this.values);
        changed = true;
        this.vault.write(this.values);
      } finally {
        release();
      }
    });
    if (!changed) this.values = change(this.values);
  }

  private reread(): void {
    const reading = this.vault?.read((data) => (isRecord(data) ? data : undefined));
    this.values = reading?.data ?? this.values;
    for (const path of reading?.setAside ?? []) this.warn(new Failure("save.set-aside", { path }));
  }
}
