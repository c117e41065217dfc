import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isMap, isSeq, type Node } from "yaml";
import type { z } from "zod";
import type { Entry } from "../engine/entries.js";
import { isRecord } from "../engine/json.js";
import { type Manifest, manifest } from "./manifest.js";
import type { Finding, Path, Section } from "./system.js";
import { complaints } from "./yaml/issues.js";
import { Reader, type Reference } from "./yaml/reader.js";
import { misspelt } from "./yaml/suggest.js";
import { isBlank, offsetOf, type Tree } from "./yaml/tree.js";

interface Origin {
  tree: Tree;
  node: Node;
  /** The built-in content is layer 0, and each pack is the next. */
  layer: number;
}

interface Table {
  raw: unknown;
  spoilt: Path[];
  origins: Origin[];
}

function merged(under: unknown, over: unknown): unknown {
  if (!isRecord(under) || !isRecord(over)) return over;
  const overrides = Object.entries(over).map(([key, value]) => [key, merged(under[key], value)]);
  return { ...under, ...Object.fromEntries(overrides) };
}

/** Gathers the sections of many documents into one body of content, and remembers where each came from. */
export class Assembly {
  private readonly lists = new Map<string, Map<string, { value: unknown; origin?: Origin }>>();
  private readonly tables = new Map<string, Table>();
  private readonly references: Reference[] = [];
  /** Ids that exist in a file but could not be loaded. */
  readonly lostIds = new Set<string>();

  /** The JavaScript modules that packs name. Nothing here runs them. */
  readonly modules: string[] = [];
  /** The sections that any document has added to. */
  readonly touched = new Set<string>();

  /** `base` is content that has already been loaded, and so has no lines to point at. */
  constructor(
    private readonly sections: Record<string, Section>,
    private readonly base: Record<string, unknown> = {},
  ) {
    for (const [name, { kind }] of Object.entries(sections)) {
      const entries = kind === "list" ? ((base[name] ?? []) as Entry[]) : undefined;
      if (entries) this.lists.set(name, new Map(entries.map((value) => [value.id, { value }])));
      else this.tables.set(name, { raw: base[name], spoilt: [], origins: [] });
    }
  }

  add(tree: Tree, layer: number): void {
    const root = tree.resolve(tree.document.contents);
    if (isBlank(root)) return;
    const names = [...Object.keys(this.sections), "pack"];
    if (!isMap(root)) {
      tree.source.report(offsetOf(root), "expected-sections");
      return;
    }
    for (const { name, key, value } of tree.fields(root)) {
      const section = names.includes(name) ? this.sections[name] : undefined;
      if (name === "pack") this.addManifest({ tree, node: value ?? key, layer });
      else if (!section) {
        tree.source.report(offsetOf(key), "unknown-key", {
          ...misspelt(name, names),
          known: names.join(", "),
        });
        for (const item of isSeq(value) ? value.items : [])
          if (isMap(item)) this.lostIds.add(String(item.get("id")));
      } else if (value && !isBlank(value)) {
        const origin = { tree, node: value, layer };
        this.touched.add(name);
        if (section.kind === "list") this.addEntries(name, section.schema, origin);
        else this.addTable(name, section.schema, origin);
      }
    }
  }

  private addManifest(origin: Origin): void {
    const reader = new Reader(origin.tree, this.references);
    const found = this.parse(manifest, reader.read(manifest, origin.node), reader.spoilt, [origin]) as
      | Manifest
      | undefined;
    if (found?.code === undefined) return;
    const path = resolve(dirname(origin.tree.source.file), found.code);
    if (existsSync(path)) this.modules.push(path);
    else this.reportAt([origin], ["code"], "no-such-file", {});
  }

  private addEntries(name: string, schema: z.ZodType, { tree, node, layer }: Origin): void {
    if (!isSeq(node)) {
      tree.source.report(offsetOf(node), "expected-list");
      return;
    }
    for (const item of node.items) {
      const origin = { tree, node: tree.resolve(item) ?? node, layer };
      const reader = new Reader(tree, this.references);
      const raw = reader.read(schema, origin.node);
      const value = this.parse(schema, raw, reader.spoilt, [origin]);
      if (!isRecord(raw) || typeof raw.id !== "string") continue;
      const earlier = this.lists.get(name)?.get(raw.id)?.origin;
      if (earlier?.layer === layer) {
        const { file, line } = earlier.tree.source.placeOf(offsetOf(earlier.node));
        this.reportAt([origin], ["id"], "duplicate-id", { word: raw.id, first: `${file}:${line}` });
      } else if (value === undefined) this.lostIds.add(raw.id);
      else this.lists.get(name)?.set(raw.id, { origin, value });
    }
  }

  private addTable(name: string, schema: z.ZodType, origin: Origin): void {
    const table = this.tables.get(name) as Table;
    const reader = new Reader(origin.tree, this.references);
    const raw = reader.read(schema, origin.node);
    const sameLayer = table.origins.filter(({ layer }) => layer === origin.layer);
    const taken = new Set(
      sameLayer.flatMap(({ tree, node }) => tree.fields(node).map((field) => field.name)),
    );
    for (const { name: word, key } of origin.tree.fields(origin.node)) {
      if (taken.has(word)) origin.tree.source.report(offsetOf(key), "duplicate-key");
    }
    table.raw = merged(table.raw, raw ?? {});
    table.spoilt.push(...reader.spoilt);
    table.origins.unshift(origin);
  }

  private parse(schema: z.ZodType, raw: unknown, spoilt: Path[], origins: Origin[]): unknown {
    const result = schema.safeParse(raw);
    if (result.success) return result.data;
    for (const { path, code, params } of complaints(result.error, spoilt)) {
      const present = origins.some(({ tree, node }) => tree.locate(node, path).found);
      if (present || code !== "invalid") this.reportAt(origins, path, code, params);
      else this.reportAt(origins, path, "missing-key", { word: String(path.at(-1)) });
    }
    return undefined;
  }

  /** `origins` are newest first: the place is in the last file that set this field. */
  private reportAt(
    origins: Origin[],
    path: Path,
    code: string,
    params: Finding["params"],
    severity?: "warning",
  ): void {
    const origin = origins.find(({ tree, node }) => tree.locate(node, path).found) ?? (origins[0] as Origin);
    origin.tree.source.report(offsetOf(origin.tree.locate(origin.node, path).node), code, params, severity);
  }

  /** False if the finding is about the base, which has no place to report it at. */
  report({ section, id, path = [], code, params, severity }: Finding): boolean {
    const entries = this.lists.get(section);
    const entry = entries?.get(id ?? "") ?? entries?.values().next().value;
    const origins = entry?.origin ? [entry.origin] : (this.tables.get(section)?.origins ?? []);
    if (origins.length > 0) this.reportAt(origins, path, code, params, severity);
    return origins.length > 0;
  }

  /** All that loaded. A table with a mistake in it is left as it was read. */
  finish(): Record<string, unknown> {
    for (const { section, id, tree, node } of this.references) {
      const entries = this.lists.get(section);
      if (!entries) throw new Error(`A schema refers to "${section}", which is not a list section`);
      if (entries.has(id) || this.lostIds.has(id)) continue;
      tree.source.report(offsetOf(node), "no-such-entry", { ...misspelt(id, entries.keys()), noun: section });
    }
    const content: Record<string, unknown> = {};
    for (const [name, { schema }] of Object.entries(this.sections)) {
      const table = this.tables.get(name);
      if (!table) content[name] = [...(this.lists.get(name)?.values() ?? [])].map(({ value }) => value);
      else if (table.origins.length === 0) content[name] = this.base[name];
      else content[name] = this.parse(schema, table.raw, table.spoilt, table.origins) ?? table.raw;
    }
    return content;
  }
}
