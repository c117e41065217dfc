// What every saved file is wrapped in, and how one of an older format is brought up to date.
import { createHash } from "node:crypto";
import { hashOf, isRecord } from "../engine/json.js";

export type Kind = "slot" | "settings" | "profile";

/** Turns the data of one format into the next. */
export type Migration = (data: unknown, kind: Kind) => unknown;

/** The first turns format 1 into 2. A release that changes a saved shape adds one, and examples to saves/. */
export const MIGRATIONS: readonly Migration[] = [
  // Format 2 adds and renames fields, and each state's schema reads the older shape. The number rises so that
  // version 0.1 refuses these files: it would drop what it does not know.
  (data) => data,
];

export interface Envelope {
  format: number;
  /** Counts writes. Of two files, the higher is the newer. */
  serial: number;
  /** Of the data with its keys in the order written. It is the only one that version 0.1 knows. */
  checksum: string;
  /** Of the data's values, whatever the order of its keys. */
  valuesChecksum?: string;
  data: unknown;
}

function checksumOf(serial: number, data: unknown): string {
  return createHash("sha256")
    .update(`${serial}:${JSON.stringify(data)}`)
    .digest("hex");
}

export function seal(data: unknown, serial: number, migrations = MIGRATIONS): Envelope {
  const [checksum, valuesChecksum] = [checksumOf(serial, data), hashOf([serial, data])];
  return { format: migrations.length + 1, serial, checksum, valuesChecksum, data };
}

function isIntact(stored: Record<string, unknown>, serial: number): boolean {
  if (stored.checksum === checksumOf(serial, stored.data)) return true;
  if ("valuesChecksum" in stored) return stored.valuesChecksum === hashOf([serial, stored.data]);
  // Version 0.1 always wrote `format` first. Once a formatter has sorted such a file its checksum can
  // never match again, so it is left to the check of the data itself.
  return Object.keys(stored)[0] !== "format";
}

/** The envelope with its data in today's format, or what is wrong with it. */
export function unseal(stored: unknown, kind: Kind, migrations = MIGRATIONS): Envelope | "damaged" | "newer" {
  if (!isRecord(stored)) return "damaged";
  const { format, serial, checksum, data } = stored;
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) return "damaged";
  if (format > migrations.length + 1) return "newer";
  if (typeof serial !== "number" || typeof checksum !== "string" || !isIntact(stored, serial))
    return "damaged";
  const migrated = migrations.slice(format - 1).reduce((older, next) => next(older, kind), data);
  return { format, serial, checksum, data: migrated };
}
