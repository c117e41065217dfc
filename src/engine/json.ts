import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON, several times faster than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++) {
      if (typeof items[index] === "object") items[index] = copy(items[index]);
    }
    return items as T;
  }
  const result = { ...value };
  for (const key in result) {
    const inner = result[key];
    if (typeof inner === "object" && inner !== null) result[key] = copy(inner);
  }
  return result;
}

/** A copy with every record's keys in order. A replacer would do, but takes `JSON.stringify` off its fast path. */
function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isRecord(value)) return value;
  const keys = Object.keys(value).sort();
  // Assigning to this key would set the prototype.
  if (keys.includes("__proto__")) return Object.fromEntries(keys.map((key) => [key, sorted(value[key])]));
  const result: Record<string, unknown> = {};
  for (const key of keys) result[key] = sorted(value[key]);
  return result;
}

/** The same whatever order the keys were written in. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(sorted(value));
}

/** 16 hex digits of the `sortedJson`. */
export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(sortedJson(value)))).slice(0, 16);
}
