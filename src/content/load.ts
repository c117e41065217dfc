import { readFileSync, statSync } from "node:fs";
import { Assembly } from "./assembly.js";
import { contentFiles } from "./files.js";
import type { Problem } from "./problem.js";
import type { Packed, Section } from "./system.js";
import { type Content, SECTIONS, SYSTEMS } from "./systems/index.js";
import { type Decoded, decode } from "./yaml/decode.js";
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
  if (!(error instanceof Error && "code" in error)) throw error;
  const reason = String(error.code);
  const code = reason === "ENOENT" ? "no-such-file" : "unreadable";
  new Source(path, "", problems).report(0, { code, params: { reason } });
}

function sourceOf(file: string, { text, isUnicode }: Decoded, problems: Problem[]): Source {
  const source = new Source(file, text, problems);
  if (isUnicode) return source;
  const offset = Math.max(0, text.search(/\P{ASCII}/u));
  const read = source.placeOf(offset).excerpt.trim().slice(0, LIMITS.quotedLetters);
  source.report(offset, { code: "not-unicode", params: { read }, severity: "warning" });
  return source;
}

function readSource(file: string, problems: Problem[]): Source | undefined {
  const whole = new Source(file, "", problems);
  try {
    if (statSync(file).size > LIMITS.fileMegabytes * 1024 * 1024) {
      whole.report(0, { code: "too-large", params: { limit: LIMITS.fileMegabytes } });
      return undefined;
    }
    const decoded = decode(readFileSync(file));
    if (decoded) return sourceOf(file, decoded, problems);
    whole.report(0, { code: "bad-encoding" });
  } catch (error) {
    reportUnreadable(file, error, problems);
  }
  return undefined;
}

function filesOf(path: string, problems: Problem[]): string[] {
  try {
    const files = contentFiles(path);
    if (files.length === 0) new Source(path, "", problems).report(0, { code: "no-files" });
    return files;
  } catch (error) {
    reportUnreadable(path, error, problems);
    return [];
  }
}

/**
 * Adds a file or a folder as one layer, and returns its files in the order they were read. `only` takes just those
 * sections, from the files that mention them.
 */
function readLayer(
  path: string,
  layer: number,
  assembly: Assembly,
  problems: Problem[],
  only?: readonly string[],
): string[] {
  const files = filesOf(path, problems);
  for (const file of files) {
    const source = readSource(file, problems);
    if (!source || only?.every((name) => !source.text.includes(`${name}:`))) continue;
    const { documents, lostIds } = parseSource(source);
    for (const id of lostIds) assembly.lostIds.add(id);
    for (const document of documents) {
      const tree = new Tree(source, document);
      if (tree.usable) assembly.add(tree, layer, only);
    }
  }
  return files;
}

const needsSource = (section?: Section): boolean => section?.kind === "table" && !section.asWritten;

export interface LoadOptions {
  /** Also runs the slow proofs. */
  verify?: boolean;
}

/** The built-in content already loaded, and the tables of it that are read again from its YAML. */
interface Base {
  content: Content;
  reread: string[];
}

/** With a `base`, this gives undefined if there is a problem in it, whose place only its source can tell. */
function load(builtIn: string, packs: readonly string[], options: LoadOptions): Loaded;
function load(
  builtIn: string,
  packs: readonly string[],
  options: LoadOptions,
  base: Base,
): Loaded | undefined;
function load(
  builtIn: string,
  packs: readonly string[],
  options: LoadOptions,
  base?: Base,
): Loaded | undefined {
  const { verify } = options;
  const problems: Problem[] = [];
  const kept = Object.entries(base?.content ?? {}).filter(([name]) => !base?.reread.includes(name));
  const assembly = new Assembly(SECTIONS, Object.fromEntries(kept));
  const files = base?.reread.length === 0 ? [] : readLayer(builtIn, 0, assembly, problems, base?.reread);
  const builtInMessages = assembly.messages();
  files.push(...packs.flatMap((pack, index) => readLayer(pack, index + 1, assembly, problems)));
  const reread = [...assembly.touched].filter((name) => needsSource(SECTIONS[name]));
  if (base && reread.length > base.reread.length) return load(builtIn, packs, options, { ...base, reread });
  const packed: Packed = (section, name) => assembly.isPacked(section, name);
  const content = assembly.finish() as unknown as Content;
  assembly.checkTexts(content);
  assembly.checkMessages(builtInMessages);
  const changed = SYSTEMS.filter(({ sections }) =>
    Object.keys(sections).some((name) => assembly.touched.has(name)),
  );
  for (const stage of verify ? (["check", "verify"] as const) : (["check"] as const)) {
    if (problems.some(({ severity }) => severity === "error")) break;
    for (const found of changed.flatMap((system) => system[stage]?.(content, base && packed) ?? [])) {
      // The game still plays, and a pack cannot know of the built-in entries that later versions add.
      const isKnockOn =
        stage === "verify" && packs.length > 0 && found.id && !packed(found.section, found.id);
      const finding = isKnockOn ? { severity: "warning" as const, ...found } : found;
      if (assembly.report(finding)) continue;
      if (base) return undefined;
      new Source(builtIn, "", problems).report(0, finding);
    }
  }
  const isPlayed = !verify && packs.length > 0 && problems.every(({ severity }) => severity !== "error");
  for (const system of isPlayed ? changed : []) {
    const admitted = system.admit?.(content, packed);
    Object.assign(content, admitted?.changes);
    for (const finding of admitted?.findings ?? []) assembly.report(finding);
  }
  const order = new Map(files.map((file, index) => [file, index]));
  const rank = ({ file }: Problem): number => order.get(file) ?? -1;
  problems.sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  const reported = verify ? problems : problems.filter(({ severity }) => severity !== "note");
  return { content, problems: reported, modules: assembly.modules };
}

/** Loads files and folders in order, each on top of the ones before. The first is the built-in content. */
export function loadContent(
  [builtIn, ...packs]: readonly [string, ...string[]],
  options: LoadOptions = {},
): Loaded {
  return load(builtIn, packs, options);
}

/** The same result as `loadContent`, without reading the built-in YAML again unless it must. */
export function loadOnTop(
  base: Content,
  baseFolder: string,
  packs: readonly string[],
  options: LoadOptions = {},
): Loaded {
  return load(baseFolder, packs, options, { content: base, reread: [] }) ?? load(baseFolder, packs, options);
}
