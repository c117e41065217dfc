import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** When anything under these folders was last changed, added or removed, in milliseconds. */
export function newest(...folders: string[]): number {
  const paths = folders.flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
  ]);
  return Math.max(...paths.map((path) => statSync(path).mtimeMs));
}
