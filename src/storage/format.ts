// What every saved file is wrapped in, and how one of an older format is brought up to date.
import { createHash } from "node:crypto";
import { isRecord } from "../engine/json.js";

export type Kind = "slot" | "settings" | "profile";

/** Turns the data of one format into the next. */
export type Migration = (data: unknown, kind: Kind) => unknown;

/** The first turns format 1 into 2. Any change to a saved shape adds one, and examples to saves/. */
export const MIGRATIONS: readonly Migration[] = [];

export interface Envelope {
  format: number;
  /** Counts writes. Of two files, the higher is the newer. */
  serial: number;
  checksum: string;
  data: unknown;
}

function checksumOf(serial: number, data: unknown): string {
  return createHash("sha256")
    .update(`${serial}:${JSON.stringify(data)}`)
    .digest("hex");
}

export function seal(data: unknown, serial: number, migrations = MIGRATIONS): Envelope {
  return { format: migrations.length + 1, serial, checksum: checksumOf(serial, data), data };
}

/** The envelope with its data in today's format, or what is wrong with it. */
export function unseal(stored: unknown, kind: Kind, migrations = MIGRATIONS): Envelope | "damaged" | "newer" {
  if (!isRecord(stored) || !Number.isInteger(stored.format)) return "damaged";
  const { format, serial, checksum, data } = stored as unknown as Envelope;
  if (format > migrations.length + 1) return "newer";
  if (format < 1 || checksum !== checksumOf(serial, data)) return "damaged";
  return {
    format,
    serial,
    checksum,
    data: migrations.slice(format - 1).reduce((older, next) => next(older, kind), data),
  };
}

/** JSON, whether or not an editor has put a byte-order mark before it. */
export function parseSaved(text: string): Record<string, unknown> {
  return JSON.parse(text.replace(/^\ufeff/, ""));
}
