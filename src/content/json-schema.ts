import { z } from "zod";
import { manifest } from "./manifest.js";
import { SECTIONS } from "./systems/index.js";

function schemaAt(name: string, schema: z.ZodType, partial: boolean): unknown {
  const { $schema: _dialect, ...own } = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    reused: "ref",
    unrepresentable: "any",
  });
  return JSON.parse(JSON.stringify(own), (key, value: unknown) => {
    // Each section is made alone, so its references are moved to where it will stand.
    if (key === "$ref" && typeof value === "string") return value.replace("#", `#/properties/${name}`);
    return partial && key === "required" && Array.isArray(value) ? undefined : value;
  });
}

/** The JSON Schema of a content file, made from the loader's own schemas. A pack may give any part of a table. */
export function jsonSchema(): Record<string, unknown> {
  const sections = Object.entries(SECTIONS).map(([name, { kind, schema }]) => [
    name,
    kind === "list" ? schemaAt(name, z.array(schema), false) : schemaAt(name, schema, true),
  ]);
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Midnight Fryer content",
    type: "object",
    additionalProperties: false,
    properties: { pack: schemaAt("pack", manifest, false), ...Object.fromEntries(sections) },
  };
}
