// Plain files outside conf: exports, recordings and logs.
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import stubborn from "stubborn-fs";
import { unicodeEncodingOf } from "../content/unicode.js";
import { diskFailure, Failure, onDisk } from "./failure.js";

/** On Windows a virus scanner or a sync client refuses a rename while it reads the file, so it is tried for a second. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: 1000 })(from, to);
}

/** Like `existsSync`, but refuses a path that is missing because a link on the way to it is broken. */
export function isPresent(path: string): boolean {
  if (existsSync(path)) return true;
  if (dirname(path) === path || !isPresent(dirname(path))) return false;
  if (!onDisk(path, () => lstatSync(path, { throwIfNoEntry: false }))?.isSymbolicLink()) return false;
  throw new Failure("save.broken-link", { path, target: readlinkSync(path) });
}

/** Appends JSON lines to a file: all of them, or none. */
export function appendLines(path: string, values: readonly unknown[]): void {
  if (values.length === 0) return;
  onDisk(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    try {
      appendFileSync(path, values.map((value) => `${JSON.stringify(value)}\n`).join(""));
    } catch (error) {
      if (statSync(path, { throwIfNoEntry: false })?.isFile()) truncateSync(path, size);
      throw error;
    }
  });
}

/** A whole text, or pieces that are made as they are written. */
type Contents = string | Iterable<string | Uint8Array>;

/** Puts this in a file. If it cannot all be written, what the file held before is still there. */
export function replaceFile(path: string, contents: Contents): void {
  onDisk(path, () => {
    const target = isPresent(path) ? realpathSync(path) : path;
    const draft = `${target}.tmp-${process.pid}`;
    try {
      writeFileSync(draft, "");
      for (const piece of typeof contents === "string" ? [contents] : contents) appendFileSync(draft, piece);
      appendFileSync(draft, "", { flush: true });
      rename(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(unicodeEncodingOf(bytes)).decode(bytes);
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// A path that the user names may be a pipe. Waiting on one synchronously would leave signals unanswered.

export async function readInput(path: string): Promise<string> {
  return decodeText(await readFile(path).catch((error) => Promise.reject(diskFailure(path, error))));
}

export async function writeOutput(path: string, contents: Contents): Promise<void> {
  if (!existsSync(path) || statSync(path).isFile()) replaceFile(path, contents);
  else await writeFile(path, contents).catch((error) => Promise.reject(diskFailure(path, error)));
}
