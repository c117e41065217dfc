import { readFileSync, statSync } from "node:fs";
import { Assembly } from "./assembly.js";
import { contentFiles } from "./files.js";
import type { Problem } from "./problem.js";
import type { Section } from "./system.js";
import { type Content, SECTIONS, SYSTEMS } from "./systems/index.js";
import { decode } from "./yaml/decode.js";
import { LIMITS } from "./yaml/limits.js";
import { Source } from "./yaml/source.js";
import { parseSource } from "./yaml/syntax.js";
import { Tree } from "./yaml/tree.js";

export interface Loaded {
  /** Whole only if no problem is an error. */
  content: Content;
  problems: Problem[];
  /** The paths of the code modules that packs name. */
  modules: string[];
}

function reportUnreadable(path: string, error: unknown, problems: Problem[]): void {
  const reason = (error as NodeJS.ErrnoException).code;
  if (reason === undefined) throw error;
  new Source(path, "", problems).report(0, reason === "ENOENT" ? "no-such-file" : "unreadable", { reason });
}

function readSource(file: string, problems: Problem[]): Source | undefined {
  const whole = new Source(file, "", problems);
  try {
    if (statSync(file).size > LIMITS.fileMegabytes * 1024 * 1024) {
      whole.report(0, "too-large", { limit: LIMITS.fileMegabytes });
      return undefined;
    }
    const text = decode(readFileSync(file));
    if (text !== undefined) return new Source(file, text, problems);
    whole.report(0, "bad-encoding");
  } catch (error) {
    reportUnreadable(file, error, problems);
  }
  return undefined;
}

function filesOf(path: string, problems: Problem[]): string[] {
  try {
    const files = contentFiles(path);
    if (files.length === 0) new Source(path, "", problems).report(0, "no-files");
    return files;
  } catch (error) {
    reportUnreadable(path, error, problems);
    return [];
  }
}

/** Reads each path as a layer, and returns the files in the order they were read. */
function readLayers(paths: readonly string[], assembly: Assembly, problems: Problem[]): string[] {
  return paths.flatMap((path, layer) =>
    filesOf(path, problems).map((file) => {
      const source = readSource(file, problems);
      if (!source) return file;
      const { documents, lostIds } = parseSource(source);
      for (const id of lostIds) assembly.lostIds.add(id);
      for (const document of documents) {
        const tree = new Tree(source, document);
        if (tree.usable) assembly.add(tree, layer);
      }
      return file;
    }),
  );
}

export interface LoadOptions {
  /** Also runs the slow proofs. */
  verify?: boolean;
}

/** Undefined if `base` will not do, because a problem or an override needs its source. */
function load(paths: readonly string[], { verify = false }: LoadOptions, base?: Content): Loaded | undefined {
  const problems: Problem[] = [];
  const assembly = new Assembly(SECTIONS, base as Record<string, unknown> | undefined);
  const files = readLayers(paths, assembly, problems);
  const needsSource = (section?: Section): boolean => section?.kind === "table" && !section.asWritten;
  if (base && [...assembly.touched].some((name) => needsSource(SECTIONS[name]))) return undefined;
  const content = assembly.finish() as unknown as Content;
  const changed = SYSTEMS.filter(({ sections }) =>
    Object.keys(sections).some((name) => assembly.touched.has(name)),
  );
  for (const stage of verify ? (["check", "verify"] as const) : (["check"] as const)) {
    if (problems.some(({ severity }) => severity === "error")) break;
    for (const finding of changed.flatMap((system) => system[stage]?.(content) ?? [])) {
      if (assembly.report(finding)) continue;
      if (base) return undefined;
      new Source(paths[0] ?? "", "", problems).report(0, finding.code, finding.params, finding.severity);
    }
  }
  const order = new Map(files.map((file, index) => [file, index]));
  const rank = ({ file }: Problem): number => order.get(file) ?? -1;
  problems.sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  return { content, problems, modules: assembly.modules };
}

/** Loads files and folders in order, each on top of the ones before. The first is the built-in content. */
export function loadContent(paths: readonly string[], options: LoadOptions = {}): Loaded {
  return load(paths, options) as Loaded;
}

/** The same result as `loadContent`, without reading the built-in YAML again unless it must. */
export function loadOnTop(
  base: Content,
  baseFolder: string,
  packs: readonly string[],
  options: LoadOptions = {},
): Loaded {
  return load(packs, options, base) ?? loadContent([baseFolder, ...packs], options);
}
