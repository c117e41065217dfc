import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import Conf from "conf";
import { errorCode, Failure, onDisk } from "./failure.js";
import { type Envelope, type Kind, parseSaved, seal, unseal } from "./format.js";

// Under a file-size limit, conf's clean-up would answer this signal by ending the game. We report the write instead.
if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);

const GENERATIONS = ["a", "b"] as const;

interface Generation {
  name: string;
  found: Envelope | "none" | "damaged" | "newer";
}

export interface Reading<T> {
  data: T | undefined;
  /** Damaged files, under the names they were set aside with. */
  setAside: string[];
}

/**
 * One saved thing, in two conf files that are written in turn. A write can be cut short with no
 * error, so each file has a checksum, and the other always holds the last good copy.
 */
export class Vault {
  private serial = 0;
  private next: string;

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly kind: Kind,
  ) {
    this.next = `${name}.${GENERATIONS[0]}`;
  }

  /** The newest good copy. Nothing on disk is touched. */
  peek(): unknown {
    return this.envelopes(this.generations())[0]?.found.data;
  }

  /** The newest copy that `accept` takes. Damaged files are set aside; a newer format is refused untouched. */
  read<T>(accept: (data: unknown) => T | undefined): Reading<T> {
    const generations = this.generations();
    const newer = generations.find(({ found }) => found === "newer");
    if (newer) throw new Failure("save.newer", { path: this.pathOf(newer.name) });
    const damaged = generations.filter(({ found }) => found === "damaged");
    let data: T | undefined;
    for (const generation of this.envelopes(generations)) {
      data = accept(generation.found.data);
      if (data !== undefined) {
        this.wrote(generation.name, generation.found.serial);
        break;
      }
      damaged.push(generation);
    }
    return { data, setAside: damaged.map(({ name }) => this.setAside(name)) };
  }

  /** Read first, or this may replace the newer copy. */
  write(data: unknown): void {
    const serial = this.serial + 1;
    const path = this.pathOf(this.next);
    onDisk(path, () => {
      // conf reads a file as it opens it, and this one may be left cut by the last write.
      this.open(this.next, () => ({})).store = { ...seal(data, serial) };
      const written = this.inspect(this.next);
      if (typeof written === "string" || written.serial !== serial) throw new Failure("save.cut", { path });
    });
    this.wrote(this.next, serial);
  }

  /** Removes what writes that were killed half way have left. Only for the holder of the lock. */
  sweep(): void {
    const starts = GENERATIONS.map((letter) => `${this.name}.${letter}.json.tmp-`);
    onDisk(this.folder, () => {
      for (const file of readdirSync(this.folder))
        if (starts.some((start) => file.startsWith(start))) rmSync(join(this.folder, file), { force: true });
    });
  }

  /** Removes both copies. Files that were set aside stay. */
  erase(): void {
    for (const letter of GENERATIONS) {
      const path = this.pathOf(`${this.name}.${letter}`);
      onDisk(path, () => rmSync(path, { force: true }));
    }
  }

  private wrote(name: string, serial: number): void {
    this.serial = serial;
    this.next = `${this.name}.${GENERATIONS.find((letter) => !name.endsWith(letter))}`;
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.json`);
  }

  private open(configName: string, deserialize: (text: string) => Record<string, unknown>): Conf {
    return new Conf({
      cwd: this.folder,
      configName,
      accessPropertiesByDotNotation: false,
      serialize: JSON.stringify,
      deserialize,
    });
  }

  private inspect(name: string): Generation["found"] {
    if (!existsSync(this.pathOf(name))) return "none";
    try {
      return unseal(this.open(name, parseSaved).store, this.kind);
    } catch (error) {
      if (errorCode(error) !== undefined) throw error;
      return "damaged";
    }
  }

  private generations(): Generation[] {
    const names = GENERATIONS.map((letter) => `${this.name}.${letter}`);
    return names.map((name) => ({ name, found: onDisk(this.pathOf(name), () => this.inspect(name)) }));
  }

  private envelopes(generations: Generation[]): { name: string; found: Envelope }[] {
    return generations
      .flatMap(({ name, found }) => (typeof found === "string" ? [] : [{ name, found }]))
      .sort((a, b) => b.found.serial - a.found.serial);
  }

  private setAside(name: string): string {
    const path = this.pathOf(name);
    let number = 1;
    while (existsSync(`${path}.damaged-${number}`)) number++;
    onDisk(path, () => renameSync(path, `${path}.damaged-${number}`));
    return `${path}.damaged-${number}`;
  }
}
