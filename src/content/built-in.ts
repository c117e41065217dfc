import { existsSync, readFileSync } from "node:fs";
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
export const COMPILED: string = join(ROOT, "dist", "content.json");

let compiled: Compiled | undefined;

export function readCompiled(): Compiled {
  compiled ??= JSON.parse(readFileSync(COMPILED, "utf8")) as Compiled;
  return compiled;
}

/** The last load that had no error. The title screen and then a game ask for the same one. */
let latest: { asked: string; loaded: Loaded } | undefined;

/** The built-in content with these packs on top. Its own YAML is read only if it was edited since the build. */
export async function openContent(packs: readonly string[] = [], options: LoadOptions = {}): Promise<Loaded> {
  const { content, fingerprint: built } = readCompiled();
  const now = fingerprint(BUILT_IN);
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
