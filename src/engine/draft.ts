// The one way to copy a state for an action to change. The copy is compiled from the state's schema, so no
// field can be left out. Immer, Mutative and a generic copy were too slow for bots: see docs/measurements.md.
import type * as z from "zod";
import { copy } from "./json.js";
import { memoBy } from "./memo.js";

type Schema = z.core.$ZodType;
type Copier = (value: never) => unknown;

const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;

/** Objects are written out as literals, because Node 20 reads the result of a spread several times more slowly. */
function objectCopier(shape: z.core.$ZodShape): Copier {
  const fields = Object.entries(shape).map(([name, schema], index) => {
    const key = JSON.stringify(name);
    const copier = copierOf(schema);
    const value = copier ? `copy${index}(from[${key}])` : `from[${key}]`;
    return { key, copier, value, isOptional: schema._zod.optout === "optional" };
  });
  const required = fields.flatMap(({ key, value, isOptional }) => (isOptional ? [] : `${key}: ${value}`));
  const optional = fields.flatMap(({ key, value, isOptional }) =>
    isOptional ? `if (from[${key}] !== undefined) to[${key}] = ${value};` : [],
  );
  const source = `return (from) => { const to = { ${required.join()} }; ${optional.join("")} return to; }`;
  return new Function(...fields.map((_, index) => `copy${index}`), source)(
    ...fields.map((field) => field.copier),
  );
}

/** Undefined for what a draft shares with its source: plain values, and whatever is declared `readonly()`. */
function compile(schema: Schema): Copier | undefined {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case "string":
    case "number":
    case "boolean":
    case "null":
    case "undefined":
    case "enum":
    case "literal":
    case "readonly":
      return undefined;
    case "object":
      return objectCopier(definition.shape);
    case "array": {
      const item = copierOf(definition.element);
      return item ? (items: never[]) => items.map(item) : (items: never[]) => items.slice();
    }
    case "record": {
      const keys = definition.keyType._zod.values;
      if (!keys || definition.partial)
        return copierOf(definition.valueType) ? copy : (table: object) => ({ ...table });
      return objectCopier(Object.fromEntries([...keys].map((key) => [key, definition.valueType])));
    }
    case "pipe":
      return copierOf(definition.out);
    case "default":
    case "prefault":
      return copierOf(definition.innerType);
    case "optional":
    case "nullable": {
      const inner = copierOf(definition.innerType);
      return inner && ((value) => value && inner(value));
    }
    case "union": {
      const { discriminator, options } = definition as z.core.$ZodDiscriminatedUnionDef;
      if (discriminator === undefined) return options.some(copierOf) ? copy : undefined;
      const byTag = new Map<unknown, Copier | undefined>(
        options.flatMap((option) =>
          [...(option._zod.propValues?.[discriminator] ?? [])].map((tag) => [tag, copierOf(option)] as const),
        ),
      );
      return (value) => byTag.get(value[discriminator])?.(value) ?? value;
    }
    default:
      return copy;
  }
}

const compiled = memoBy((schema: Schema) => ({ copier: compile(schema) }));

function copierOf(schema: Schema): Copier | undefined {
  return compiled(schema).copier;
}

/**
 * A copy that rules may change. A part that is declared `readonly()` is shared instead, with all that is in
 * it: rules replace it and never change it, which keeps large parts cheap and lets results be remembered by it.
 */
export function draftOf<State>(schema: z.ZodType<State>, state: State): State {
  const copier = copierOf(schema);
  return copier ? (copier(state as never) as State) : state;
}
