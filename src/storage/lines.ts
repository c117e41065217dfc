import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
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

/** UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export function readText(path: string): string {
  const bytes = onDisk(path, () => readFileSync(path));
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}
