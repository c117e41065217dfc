// Which packs a command loads, and in what order.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve, win32 } from "node:path";
import { openContent } from "../content/built-in.js";
import { contentFiles, fingerprint, isSystemName } from "../content/files.js";
import type { Loaded } from "../content/load.js";
import type { Problem } from "../content/problem.js";
import type { Content } from "../content/systems/index.js";
import { Failure, onDisk, orWarn } from "../storage/failure.js";
import { isPresent } from "../storage/files.js";
import type { Save } from "../storage/save.js";
import { type Options, savesFolder } from "./context.js";

/** Content that cannot be played. Its problems are printed in full. */
export class BadContent extends Failure<"cli.bad-content"> {
  constructor(readonly problems: Problem[]) {
    super("cli.bad-content", { count: problems.length, file: problems[0]?.file ?? "" });
  }
}

export async function playable(packs: readonly string[]): Promise<Loaded> {
  const loaded = await openContent(packs);
  const errors = loaded.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new BadContent(errors);
  return loaded;
}

export async function playableContent(packs: readonly string[]): Promise<Content> {
  return (await playable(packs)).content;
}

/** Undefined if the pack cannot be read. Loading it then says why. */
function tryReading<T>(pack: string, read: (pack: string) => T): T | undefined {
  return orWarn(
    () => undefined,
    () => onDisk(pack, () => read(pack)),
  );
}

/** What is in the saves folder's packs/, by name. A folder with no YAML in it is not a pack. */
export function packsFolder(options: Options): { installed: string[]; empty: string[] } {
  const folder = join(savesFolder(options), "packs");
  // A saves folder behind a broken link is reported by whatever reads the saves.
  const isThere = existsSync(dirname(folder)) && isPresent(folder);
  const paths = (isThere ? onDisk(folder, () => readdirSync(folder)) : [])
    .filter((name) => !isSystemName(name))
    .map((name) => join(folder, name))
    .sort();
  const [installed, empty]: [string[], string[]] = [[], []];
  for (const path of paths) {
    const files = tryReading(path, contentFiles);
    if (files?.length === 0) empty.push(path);
    else if (!files || files.every((file) => /\.ya?ml$/i.test(file))) installed.push(path);
  }
  return { installed, empty };
}

/** The installed packs, and then those given with `--content`. */
export function packPaths(options: Options): string[] {
  return [...packsFolder(options).installed, ...options.content];
}

/** The packs that a save or a recording was played with. */
export type RememberedPacks = Pick<Save, "packs" | "fingerprints">;

export function remember(paths: readonly string[]): Required<RememberedPacks> {
  return {
    packs: paths.map((path) => resolve(path)),
    fingerprints: paths.map((path) => tryReading(path, fingerprint) ?? ""),
  };
}

/** The path may have been written on another system. */
function nameOf(path: string): string {
  return win32.basename(path).normalize("NFC");
}

function isInSavesFolder(pack: string): boolean {
  return basename(dirname(pack)) === "packs" && existsSync(join(pack, "..", "..", "slots"));
}

/**
 * Where remembered packs are now, in their order. One that has moved is found among the installed and the
 * given packs, by its text or by its name.
 */
export function locatePacks(
  { packs, fingerprints = [] }: RememberedPacks,
  options: Options,
): { found: string[]; missing: string[] } {
  const unclaimed = new Set(packPaths(options).filter((path) => !packs.includes(resolve(path))));
  function locate(pack: string): string | undefined {
    const isThere = existsSync(pack);
    // A saves folder that was copied uses its own packs, though the original's are still there.
    if (isThere && !isInSavesFolder(pack)) return pack;
    const hash = fingerprints[packs.indexOf(pack)];
    const moved =
      [...unclaimed].find((path) => hash && tryReading(path, fingerprint) === hash) ??
      [...unclaimed].find((path) => nameOf(resolve(path)) === nameOf(pack));
    if (moved === undefined) return isThere ? pack : undefined;
    unclaimed.delete(moved);
    return resolve(moved);
  }
  const places = new Map([...new Set(packs)].map((pack) => [pack, locate(pack)]));
  return {
    found: packs.flatMap((pack) => places.get(pack) ?? []),
    missing: packs.filter((pack) => !places.get(pack)),
  };
}

/**
 * What a save opens with: the installed packs, its own others in their order, and then any new ones that
 * are given. Its own that are given again take each other's places, in the order given.
 */
export function packsOfSave(save: RememberedPacks, options: Options): { paths: string[]; missing: string[] } {
  const { installed } = packsFolder(options);
  const { found, missing } = locatePacks(save, options);
  // An installed pack is listed a second time if it was also given, to load on top.
  const own = found.filter((pack, at) => !installed.includes(pack) || found.indexOf(pack) < at);
  const again = options.content.filter((path) => own.includes(resolve(path)));
  const added = options.content.filter((path) => !again.includes(path));
  const places = again.map((path) => resolve(path));
  const ordered = own.map((pack) => (places.includes(pack) && again.shift()) || pack);
  return { paths: [...installed, ...ordered, ...added], missing };
}

/** A recording's own packs in their order, and any new ones given. Others installed may stand in for a missing one. */
export function packsOfRecording(packs: string[], options: Options): string[] {
  const { found, missing } = locatePacks({ packs }, options);
  const others = (paths: string[]): string[] => paths.filter((path) => !found.includes(resolve(path)));
  const standIns = missing.length > 0 ? others(packsFolder(options).installed) : [];
  return [...standIns, ...found, ...others(options.content)];
}
