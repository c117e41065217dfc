import { MODES, type Params } from "../engine/game.js";
import { isRecord } from "../engine/json.js";
import { isOneOf } from "../engine/records.js";
import { Failure } from "./failure.js";
import { parseJson, readInput } from "./files.js";
import { unseal } from "./format.js";

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function readSummary(saved: Record<string, unknown>): Params {
  const values = Object.entries(saved);
  return Object.fromEntries(
    values.map(([key, value]) => [key, typeof value === "number" ? value : `${value}`]),
  );
}

/** The one declaration of a save. It is not a zod schema, because the title screen lists saves and zod is slow to load. */
export function readSave(data: unknown) {
  if (!isRecord(data)) return undefined;
  const { mode, slot, savedAt, packs, fingerprints, summary, crashed, state } = data;
  if (!isOneOf(MODES, mode) || typeof slot !== "string" || typeof savedAt !== "number") return undefined;
  if (!isStrings(packs) || !isRecord(summary)) return undefined;
  return {
    mode,
    slot,
    /** Milliseconds since 1970. */
    savedAt,
    /** The paths of the packs it was played with, in the order they load. */
    packs,
    /** A hash of each of those packs, which finds one again under another name. */
    ...(isStrings(fingerprints) && { fingerprints }),
    summary: readSummary(summary),
    /** The game's own fault closed it. */
    crashed: crashed === true,
    state,
  };
}

export type Save = NonNullable<ReturnType<typeof readSave>>;

/** What a game gives a slot to write. */
export type Snapshot = Omit<Save, "mode" | "slot" | "savedAt">;

/** The save in one file: an export, or either of a slot's own two. */
export async function readExport(path: string): Promise<Save> {
  const opened = unseal(parseJson(await readInput(path)), "slot");
  if (opened === "newer") throw new Failure("save.newer", { path });
  const save = opened === "damaged" ? undefined : readSave(opened.data);
  if (!save) throw new Failure("saves.not-a-save", { path });
  return save;
}
