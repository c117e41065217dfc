// Gives each key of the JSON Schema its description from schema/. schema/common.yaml explains those files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "../src/content/built-in.js";
import { contentFiles } from "../src/content/files.js";
import { isRecord } from "../src/engine/json.js";

export const DESCRIPTIONS = join(ROOT, "schema");

type Json = Record<string, unknown>;

interface Description {
  heading: string;
  key: string;
  text: string;
}

function readDescriptions(): Description[] {
  return contentFiles(DESCRIPTIONS).flatMap((file) => {
    const groups: Record<string, Record<string, string>> = parse(readFileSync(file, "utf8"), {
      schema: "failsafe",
    });
    return Object.entries(groups).flatMap(([heading, keys]) =>
      Object.entries(keys).map(([key, text]) => ({ heading, key, text })),
    );
  });
}

/** The `properties` of every object in the schema, with the paths by which it is reached. */
function objectsIn(root: Json): Map<Json, string[]> {
  const objects = new Map<Json, string[]>();
  function visit(node: unknown, path: string, within: unknown[]): void {
    if (!isRecord(node) || within.includes(node)) return;
    const { $ref, properties, anyOf, oneOf, allOf, items, additionalProperties } = node;
    const steps = typeof $ref === "string" ? $ref.split("/").slice(1) : undefined;
    const target = steps?.reduce<unknown>((at, step) => (isRecord(at) ? at[step] : undefined), root);
    for (const inner of [target, anyOf, oneOf, allOf, items, additionalProperties].flat())
      visit(inner, path, [...within, node]);
    if (!isRecord(properties)) return;
    const paths = objects.get(properties) ?? [];
    objects.set(properties, [...paths, path || "file"]);
    if (paths.length > 0) return;
    for (const [key, inner] of Object.entries(properties)) visit(inner, path ? `${path}.${key}` : key, []);
  }
  visit(root, "", []);
  return objects;
}

/** How closely a heading names one of these paths: 0 for not at all. */
function closeness(heading: string, paths: string[]): number {
  const scores = heading.split(/, */).map((pattern) => {
    if (paths.includes(pattern)) return Number.MAX_SAFE_INTEGER;
    return pattern.startsWith("*") && paths.some((path) => path.endsWith(pattern.slice(1)))
      ? pattern.length
      : 0;
  });
  return Math.max(...scores);
}

/** Changes `schema`. Returns the keys that have no description, and the descriptions that have no key. */
export function describeSchema(schema: Json): { missing: string[]; unused: string[] } {
  const descriptions = readDescriptions();
  const unused = new Set(descriptions);
  const missing: string[] = [];
  for (const [properties, paths] of objectsIn(schema)) {
    for (const [key, property] of Object.entries(properties)) {
      const [closest] = descriptions
        .filter((each) => each.key === key && closeness(each.heading, paths) > 0)
        .sort((a, b) => closeness(b.heading, paths) - closeness(a.heading, paths));
      if (!closest) missing.push(`${paths[0]}: ${key}`);
      else if (isRecord(property)) {
        properties[key] = { description: closest.text, ...property };
        unused.delete(closest);
      }
    }
  }
  return { missing, unused: [...unused].map(({ heading, key }) => `${heading}: ${key}`) };
}
