import { Failure } from "./failure.js";
import { parseSaved, unseal } from "./format.js";
import { readText } from "./lines.js";
import { asSave, type Save } from "./slots.js";

/** The save in one file: an export, or either of a slot's own two. */
export function readExport(path: string): Save {
  const text = readText(path);
  let stored: unknown;
  try {
    stored = parseSaved(text);
  } catch {
    throw new Failure("saves.not-a-save", { path });
  }
  const opened = unseal(stored, "slot");
  if (opened === "newer") throw new Failure("save.newer", { path });
  const save = opened === "damaged" ? undefined : asSave(opened.data);
  if (!save) throw new Failure("saves.not-a-save", { path });
  return save;
}
