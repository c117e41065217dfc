// Looks inside zod schemas, so that the reader can follow one through a document.
import { isMap, isScalar, isSeq, type Node } from "yaml";
import { z } from "zod";
import { type Role, roles } from "../fields.js";
import { typedBoolean, typedNumber, typedString } from "./scalars.js";
import type { Tree } from "./tree.js";

type Schema = z.core.$ZodType;

function wrapped(schema: Schema): Schema | undefined {
  if (schema instanceof z.ZodPipe) return schema.in;
  if (schema instanceof z.ZodLazy) return schema.unwrap();
  const { def } = schema._zod;
  return "innerType" in def && def.innerType instanceof z.ZodType ? def.innerType : undefined;
}

export interface Shape {
  /** The schema with its defaults, transforms and other wrappers taken off. */
  core: Schema;
  role: Role | undefined;
}

const shapes = new WeakMap<Schema, Shape>();

export function shapeOf(schema: Schema): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    const inner = wrapped(schema);
    const inside = inner ? shapeOf(inner) : { core: schema, role: undefined };
    shape = { core: inside.core, role: roles.get(schema) ?? inside.role };
    shapes.set(schema, shape);
  }
  return shape;
}

/** The values that an enum or a literal allows. */
export function wordsOf(schema: Schema): unknown[] | undefined {
  const { core } = shapeOf(schema);
  if (core instanceof z.ZodEnum) return core.options;
  return core instanceof z.ZodLiteral ? [...core.values] : undefined;
}

export function fieldsOf(schema: Schema): Record<string, Schema> {
  const { core } = shapeOf(schema);
  return core instanceof z.ZodObject ? core.shape : {};
}

/** How well a node suits one side of a union: 0 for not at all. */
function suitability(tree: Tree, schema: Schema, node: Node): number {
  const { core, role } = shapeOf(schema);
  // `[laughs]` is a text, though YAML reads it as a list.
  if (role?.is === "text" && typedString(tree, node) !== undefined) return 2;
  if (core instanceof z.ZodUnion)
    return Math.max(...core.options.map((side) => suitability(tree, side, node)));
  if (core instanceof z.ZodArray || core instanceof z.ZodTuple) return isSeq(node) ? 1 : 0;
  if (core instanceof z.ZodRecord) return isMap(node) ? 1 : 0;
  if (core instanceof z.ZodObject) {
    return isMap(node)
      ? 1 + tree.fields(node).filter(({ name }) => Object.hasOwn(core.shape, name)).length
      : 0;
  }
  if (!isScalar(node)) return 0;
  if (core instanceof z.ZodNumber) return typedNumber(node) === undefined ? 0.5 : 3;
  if (core instanceof z.ZodBoolean) return typedBoolean(node) === undefined ? 0.5 : 3;
  return wordsOf(core)?.some((word) => String(word) === node.source) ? 4 : 1;
}

export function likeliestSide(tree: Tree, sides: readonly Schema[], node: Node): Schema | undefined {
  const scores = sides.map((side) => suitability(tree, side, node));
  return sides[scores.indexOf(Math.max(...scores))];
}
