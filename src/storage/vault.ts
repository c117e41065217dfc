import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import Conf from "conf";
import { Failure, onDisk } from "./failure.js";
import { decodeText, isPresent, parseJson, rename } from "./files.js";
import { type Envelope, type Kind, seal, unseal } from "./format.js";

// Under a file-size limit, conf's clean-up would answer this signal by ending the game. We report the write instead.
if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);

/** What one of a vault's files held when it was read. */
interface Copy {
  path: string;
  bytes: Buffer;
  found: Envelope | "damaged" | "newer";
}

interface GoodCopy extends Copy {
  found: Envelope;
}

export interface Reading<T> {
  data: T | undefined;
  /** Damaged files, under the names they were set aside with. */
  setAside: string[];
}

/** Newest first. */
function good(copies: Iterable<Copy>): GoodCopy[] {
  return [...copies]
    .filter((copy): copy is GoodCopy => typeof copy.found !== "string")
    .sort((a, b) => b.found.serial - a.found.serial);
}

function remove(path: string): void {
  onDisk(path, () => rmSync(path, { force: true }));
}

function setAside(path: string): string {
  let number = 1;
  while (existsSync(`${path}.damaged-${number}`)) number++;
  onDisk(path, () => rename(path, `${path}.damaged-${number}`));
  return `${path}.damaged-${number}`;
}

/**
 * One saved thing, in two conf files that are written in turn: `<name>.a.json` and `<name>.b.json`. A write
 * can be cut short with no error, so each file has a checksum, and the other always holds the last good copy.
 */
export class Vault {
  private readonly paths: [string, string];
  /** The files as this vault last read or wrote them, by path. */
  private known = new Map<string, Copy>();

  /** `suffix` is what a file manager or a sync client put before the extension, such as " copy". */
  constructor(
    private readonly folder: string,
    name: string,
    private readonly kind: Kind,
    suffix = "",
  ) {
    this.paths = [join(folder, `${name}.a${suffix}.json`), join(folder, `${name}.b${suffix}.json`)];
  }

  /** The newest good copy. Nothing on disk is touched. */
  peek(): unknown {
    return good(this.copies())[0]?.found.data;
  }

  /** The newest copy that `accept` takes. Damaged files are set aside; a newer format is refused untouched. */
  read<T>(accept: (data: unknown) => T | undefined): Reading<T> {
    const copies = this.copies();
    const newer = copies.find(({ found }) => found === "newer");
    if (newer) throw new Failure("save.newer", { path: newer.path });
    const damaged = copies.filter(({ found }) => found === "damaged");
    let data: T | undefined;
    for (const copy of good(copies)) {
      data = accept(copy.found.data);
      if (data !== undefined) break;
      damaged.push(copy);
    }
    this.known = new Map(copies.filter((copy) => !damaged.includes(copy)).map((copy) => [copy.path, copy]));
    return { data, setAside: damaged.map(({ path }) => setAside(path)) };
  }

  /** The good copies as they were last read or written, newest first. */
  envelopes(): Envelope[] {
    return good(this.known.values()).map(({ found }) => found);
  }

  /** Whether a file holds something that this vault has neither read nor written. */
  hasForeignCopy(): boolean {
    return this.copies().some((copy) => !this.isKnown(copy));
  }

  /** Replaces the older copy. Read first, or this may replace the newer one. */
  write(data: unknown): void {
    const [newest] = good(this.known.values());
    const serial = (newest?.found.serial ?? 0) + 1;
    const path = this.paths[newest?.path === this.paths[0] ? 1 : 0];
    let written: Copy | undefined;
    try {
      onDisk(path, () => {
        new Conf({
          cwd: this.folder,
          configName: basename(path, ".json"),
          accessPropertiesByDotNotation: false,
          serialize: JSON.stringify,
          // conf parses a file as it opens it, and the last write may have left this one cut.
          deserialize: () => ({}),
        }).store = { ...seal(data, serial) };
      });
    } finally {
      written = this.load(path);
      if (written) this.known.set(path, written);
    }
    if (typeof written?.found !== "object" || written.found.serial !== serial)
      throw new Failure("save.cut", { path });
  }

  /** Removes what writes that were killed half way have left. Only for the holder of the lock. */
  sweep(): void {
    onDisk(this.folder, () => {
      for (const file of readdirSync(this.folder))
        if (this.paths.some((path) => file.startsWith(`${basename(path)}.tmp-`)))
          remove(join(this.folder, file));
    });
  }

  /** Removes both copies. Files that were set aside stay. */
  erase(): void {
    for (const path of this.paths) remove(path);
  }

  eraseOlder(): void {
    const [, older] = good(this.known.values());
    if (older && this.known.delete(older.path)) remove(older.path);
  }

  /** Leaves only a good foreign copy, if there is one, so that it is what the next reader opens. */
  yieldToForeignCopy(): void {
    const copies = this.copies();
    if (good(copies).every((copy) => this.isKnown(copy))) return;
    for (const copy of copies) if (this.isKnown(copy)) remove(copy.path);
  }

  /** A file that was only reformatted is still the same copy. */
  private isKnown(copy: Copy): boolean {
    const before = this.known.get(copy.path);
    const [now, then] = good(before ? [copy, before] : []);
    return copy === before || (then !== undefined && then.found.checksum === now?.found.checksum);
  }

  private load(path: string): Copy | undefined {
    if (!isPresent(path)) return undefined;
    const bytes = onDisk(path, () => readFileSync(path));
    const before = this.known.get(path);
    if (before?.bytes.equals(bytes)) return before;
    return { path, bytes, found: unseal(parseJson(decodeText(bytes)), this.kind) };
  }

  private copies(): Copy[] {
    return this.paths.flatMap((path) => this.load(path) ?? []);
  }
}
