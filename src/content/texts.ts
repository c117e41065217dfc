// Finds every text in loaded content, for the tools that proofread and translate it.
import type { Text } from "../engine/entries.js";
import { isRecord } from "../engine/json.js";

export interface FoundText {
  /** The section, then each key on the way. An entry of a list goes by its id, and any other item by its index. */
  path: string[];
  text: Text;
}

function isText(value: unknown): value is Text {
  const fields = isRecord(value) ? Object.entries(value) : [];
  return (
    fields.length > 0 &&
    fields.every(([key, words]) => (key === "ko" || key === "en") && typeof words === "string")
  );
}

/** An item's step in a path. */
function stepOf(item: unknown, index: number): string {
  return isRecord(item) && typeof item.id === "string" ? item.id : String(index);
}

export function textsIn(value: unknown, path: string[] = []): FoundText[] {
  if (isText(value)) return [{ path, text: value }];
  if (Array.isArray(value))
    return value.flatMap((item, index) => textsIn(item, [...path, stepOf(item, index)]));
  return isRecord(value)
    ? Object.entries(value).flatMap(([key, inner]) => textsIn(inner, [...path, key]))
    : [];
}
