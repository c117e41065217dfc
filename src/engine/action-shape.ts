import type { Typed } from "./game.js";
import { isRecord } from "./json.js";

type Kind = "string" | "integer" | "boolean";

/** A kind, a kind that may be left out, a list of allowed values, or a test of its own. */
export type FieldShape = Kind | `${Kind}?` | readonly unknown[] | ((value: unknown) => boolean);

/** The fields of each type of action. The compiler keeps it complete. */
export type ActionShapes<Action extends Typed> = {
  [A in Action as A["type"]]: { [Field in Exclude<keyof A, "type">]-?: FieldShape };
};

function fits(shape: FieldShape, value: unknown): boolean {
  if (typeof shape === "function") return shape(value);
  if (typeof shape !== "string") return shape.includes(value);
  if (value === undefined) return shape.endsWith("?");
  return shape.startsWith("integer") ? Number.isSafeInteger(value) : shape.startsWith(typeof value);
}

/** The action with only its known fields, or undefined if `raw` is not one. */
export function readAction<Action extends Typed>(
  shapes: ActionShapes<Action>,
  raw: unknown,
): Action | undefined {
  if (!isRecord(raw) || typeof raw.type !== "string" || !Object.hasOwn(shapes, raw.type)) return undefined;
  const fields = (shapes as Record<string, Record<string, FieldShape>>)[raw.type] ?? {};
  const action: Record<string, unknown> = { type: raw.type };
  for (const [field, shape] of Object.entries(fields)) {
    if (!fits(shape, raw[field])) return undefined;
    if (raw[field] !== undefined) action[field] = raw[field];
  }
  return action as Action;
}
