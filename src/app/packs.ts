import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { openContent } from "../content/built-in.js";
import type { Loaded } from "../content/load.js";
import type { Problem } from "../content/problem.js";
import type { Content } from "../content/systems/index.js";
import { Failure, onDisk } from "../storage/failure.js";
import { type Options, savesFolder } from "./context.js";

/** Content that cannot be played. Its problems are printed in full. */
export class BadContent extends Failure<"cli.bad-content"> {
  constructor(readonly problems: Problem[]) {
    super("cli.bad-content", { count: problems.length, file: problems[0]?.file ?? "" });
  }
}

/** The packs in the saves folder's packs/, by name, and then those given with `--content`. */
export function packPaths(options: Options): string[] {
  const folder = join(savesFolder(options), "packs");
  const found = existsSync(folder) ? onDisk(folder, () => readdirSync(folder, { withFileTypes: true })) : [];
  const installed = found
    .filter((item) => !item.name.startsWith(".") && (!item.isFile() || /\.ya?ml$/i.test(item.name)))
    .map(({ name }) => join(folder, name));
  return [...installed.sort(), ...options.content];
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

/** The packs that a save or a recording names and that still exist, under those given now. */
export function packsWith(remembered: readonly string[], given: readonly string[]): string[] {
  const now = given.map((pack) => resolve(pack));
  return [...remembered.filter((pack) => !now.includes(pack) && existsSync(pack)), ...given];
}
