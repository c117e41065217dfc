import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { onDisk } from "./failure.js";

/** Appends JSON lines to a file, which is whole after every call. */
export function appendLines(path: string, values: readonly unknown[]): void {
  if (values.length === 0) return;
  onDisk(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, values.map((value) => `${JSON.stringify(value)}\n`).join(""));
  });
}

/** Puts the text in a file. If it cannot all be written, what the file held before is still there. */
export function replaceFile(path: string, text: string): void {
  onDisk(path, () => {
    // A device or a pipe has nothing to lose, and must not be replaced by a file.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, text);
    const target = existsSync(path) ? realpathSync(path) : path;
    const draft = `${target}.tmp-${process.pid}`;
    try {
      writeFileSync(draft, text);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export function readText(path: string): string {
  const bytes = onDisk(path, () => readFileSync(path));
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}
