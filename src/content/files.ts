import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";

/** What archivers, operating systems, network drives and editors leave beside a person's own files. */
const SYSTEM_NAME =
  /^(\.|~\$|(__MACOSX|node_modules|@eaDir|#recycle|\$RECYCLE\.BIN|System Volume Information|lost\+found)$)/i;

export function isSystemName(name: string): boolean {
  return SYSTEM_NAME.test(name);
}

/** The file itself, or every YAML file under the folder, in an order that is the same everywhere. */
export function contentFiles(path: string, visited = new Set<string>()): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const real = realpathSync(path);
  if (visited.has(real)) return [];
  visited.add(real);
  const sortKey = (name: string): string => name.normalize("NFC");
  return readdirSync(path)
    .filter((name) => !isSystemName(name))
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
    .flatMap((name) => {
      const inner = join(path, name);
      if (statSync(inner, { throwIfNoEntry: false })?.isDirectory()) return contentFiles(inner, visited);
      return /\.ya?ml$/i.test(name) ? [inner] : [];
    });
}

/** Changes whenever any content under the folder does. */
export function fingerprint(folder: string): string {
  const hash = createHash("sha1");
  for (const file of contentFiles(folder)) hash.update(readFileSync(file)).update("\0");
  return hash.digest("hex");
}

/** Milliseconds between looks. Polling, because editors save by renaming, which file watchers lose. */
const WATCH_EVERY = 300;

/** Changes whenever a file under this path is saved, added or removed. */
export function stamp(path: string): string {
  try {
    return contentFiles(path)
      .map((file) => {
        const { mtimeMs, size } = statSync(file);
        return `${file} ${mtimeMs} ${size}`;
      })
      .join();
  } catch {
    return "missing";
  }
}

/** Calls `onChange` after each save under these paths, for as long as the process lives. */
export function watchContent(paths: readonly string[], onChange: () => Promise<unknown>): void {
  let last = paths.map(stamp).join();
  async function look(): Promise<void> {
    const now = paths.map(stamp).join();
    if (now !== last) await onChange();
    last = now;
    setTimeout(look, WATCH_EVERY);
  }
  setTimeout(look, WATCH_EVERY);
}
