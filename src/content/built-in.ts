import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint, stamp } from "./files.js";
import type { Loaded, LoadOptions } from "./load.js";
import type { Content } from "./systems/index.js";

/** The built-in content as JSON, which opens a hundred times faster than its YAML. */
export interface Compiled {
  fingerprint: string;
  content: Content;
}

function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return isRoot ? folder : findRoot(dirname(folder));
}

/** The package's own folder, whether this runs from src/ or from the bundle. */
export const ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));
export const BUILT_IN: string = join(ROOT, "content");
export const SCHEMA: string = join(ROOT, "dist", "content.schema.json");
export const COMPILED: string = join(ROOT, "dist", "content.jsonl");

let version: string | undefined;

export function gameVersion(): string {
  version ??= String(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
  return version;
}

let compiled: Compiled | undefined;

/** The first line names the sections, and each then has a line. */
export function compiledText({ fingerprint, content }: Compiled): string {
  const lines = [{ fingerprint, sections: Object.keys(content) }, ...Object.values(content)];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** A section is parsed when it is first read, so the title screen pays only for its own. */
export function readCompiled(): Compiled {
  if (compiled) return compiled;
  const bytes = readFileSync(COMPILED);
  let start = 0;
  function nextLine(): () => unknown {
    const line = bytes.subarray(start, bytes.indexOf("\n", start));
    start += line.length + 1;
    return () => JSON.parse(line.toString());
  }
  const { fingerprint, sections } = nextLine()() as { fingerprint: string; sections: string[] };
  const content = {} as Content;
  for (const name of sections) {
    const parse = nextLine();
    const settle = (value: unknown): unknown => {
      Object.defineProperty(content, name, { value, writable: true });
      return value;
    };
    Object.defineProperty(content, name, {
      enumerable: true,
      configurable: true,
      get: () => settle(parse()),
      set: settle,
    });
  }
  compiled = { fingerprint, content };
  return compiled;
}

/** An installed package, which has no src/, is hashed only if something in it is newer than the compiled copy. */
function mayBeEdited(): boolean {
  if (existsSync(join(ROOT, "src"))) return true;
  const installedAt = statSync(COMPILED).mtimeMs;
  return ["", ...readdirSync(BUILT_IN, { recursive: true })].some(
    (path) => (statSync(`${BUILT_IN}/${path}`, { throwIfNoEntry: false })?.mtimeMs ?? 0) > installedAt,
  );
}

/** The last load that had no error. The title screen and then a game ask for the same one. */
let latest: { asked: string; loaded: Loaded } | undefined;

/** The built-in content with these packs on top. Its own YAML is read only if it was edited since the build. */
export async function openContent(packs: readonly string[] = [], options: LoadOptions = {}): Promise<Loaded> {
  const { content, fingerprint: built } = readCompiled();
  const now = mayBeEdited() ? fingerprint(BUILT_IN) : built;
  const isFresh = built === now;
  if (isFresh && packs.length === 0 && !options.verify) return { content, problems: [], modules: [] };
  const asked = JSON.stringify([now, packs, packs.map(stamp), options]);
  if (latest?.asked === asked) return latest.loaded;
  const { loadContent, loadOnTop } = await import("./load.js");
  const loaded =
    isFresh && packs.length > 0
      ? loadOnTop(content, BUILT_IN, packs, options)
      : loadContent([BUILT_IN, ...packs], options);
  if (loaded.problems.every(({ severity }) => severity !== "error")) latest = { asked, loaded };
  return loaded;
}
