import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isMap, isSeq, type Node } from "yaml";
import type { z } from "zod";
import type { Text } from "../engine/entries.js";
import { isRecord } from "../engine/json.js";
import { manifest } from "./manifest.js";
import { checkMessage, checkMessageKey, checkText, type Placeholders } from "./placeholders.js";
import type { Complaint } from "./problem.js";
import type { Finding, Path, Section } from "./system.js";
import { complaints } from "./yaml/issues.js";
import { type Deferred, Reader } from "./yaml/reader.js";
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
  /** Newest first. */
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
  private readonly deferred: Deferred = { references: [], templates: [] };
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
      const loaded = base[name];
      if (kind === "table") this.tables.set(name, { raw: loaded, spoilt: [], origins: [] });
      else
        this.lists.set(
          name,
          new Map(Array.isArray(loaded) ? loaded.map((value) => [value.id, { value }]) : []),
        );
    }
  }

  add(tree: Tree, layer: number, only?: readonly string[]): void {
    const root = tree.resolve(tree.document.contents);
    if (isBlank(root)) return;
    const names = [...Object.keys(this.sections), "pack"];
    if (!isMap(root)) {
      tree.source.report(offsetOf(root), { code: "expected-sections" });
      return;
    }
    for (const { name, key, value } of tree.fields(root)) {
      if (only && !only.includes(name)) continue;
      const section = names.includes(name) ? this.sections[name] : undefined;
      if (name === "pack") this.addManifest({ tree, node: value ?? key, layer });
      else if (!section) {
        const params = { ...misspelt(name, names), known: names.join(", ") };
        tree.source.report(offsetOf(key), { code: "unknown-key", params });
        for (const item of isSeq(value) ? value.items : [])
          if (isMap(item)) this.lostIds.add(String(item.get("id")));
      } else if (value && !isBlank(value)) {
        const origin = { tree, node: value, layer };
        this.touched.add(name);
        const table = this.tables.get(name);
        if (table) this.addTable(table, section.schema, origin);
        else this.addEntries(name, section.schema, origin);
      }
    }
  }

  private addManifest(origin: Origin): void {
    const reader = new Reader(origin.tree, this.deferred);
    const found = this.parse(manifest, reader.read(manifest, origin.node), reader.spoilt, [origin]);
    if (found?.code === undefined) return;
    const path = resolve(dirname(origin.tree.source.file), found.code);
    if (existsSync(path)) this.modules.push(path);
    else this.reportAt([origin], ["code"], { code: "no-such-file" });
  }

  private addEntries(name: string, schema: z.ZodType, { tree, node, layer }: Origin): void {
    if (!isSeq(node)) {
      tree.source.report(offsetOf(node), { code: "expected-list" });
      return;
    }
    for (const item of node.items) {
      const origin = { tree, node: tree.resolve(item) ?? node, layer };
      const reader = new Reader(tree, this.deferred);
      const raw = reader.read(schema, origin.node);
      const value = this.parse(schema, raw, reader.spoilt, [origin]);
      if (!isRecord(raw) || typeof raw.id !== "string") continue;
      const replaced = this.lists.get(name)?.get(raw.id);
      const earlier = replaced?.origin;
      if (replaced && layer > 0 && (earlier?.layer ?? 0) === 0) {
        const params = { word: raw.id, section: name };
        this.reportAt([origin], ["id"], { code: "replaces-built-in", params, severity: "note" });
      }
      if (earlier?.layer === layer) {
        const { file, line } = earlier.tree.source.placeOf(offsetOf(earlier.node));
        const params = { word: raw.id, first: `${file}:${line}` };
        this.reportAt([origin], ["id"], { code: "duplicate-id", params });
      } else if (value === undefined) this.lostIds.add(raw.id);
      else this.lists.get(name)?.set(raw.id, { origin, value });
    }
  }

  private addTable(table: Table, schema: z.ZodType, origin: Origin): void {
    const reader = new Reader(origin.tree, this.deferred);
    const raw = reader.read(schema, origin.node);
    const sameLayer = table.origins.filter(({ layer }) => layer === origin.layer);
    const taken = new Set(
      sameLayer.flatMap(({ tree, node }) => tree.fields(node).map((field) => field.name)),
    );
    for (const { name: word, key } of origin.tree.fields(origin.node)) {
      if (taken.has(word)) origin.tree.source.report(offsetOf(key), { code: "duplicate-key" });
    }
    table.raw = merged(table.raw, raw ?? {});
    table.spoilt.push(...reader.spoilt);
    table.origins.unshift(origin);
  }

  private parse<T>(schema: z.ZodType<T>, raw: unknown, spoilt: Path[], origins: Origin[]): T | undefined {
    const result = schema.safeParse(raw);
    if (result.success) return result.data;
    for (const complaint of complaints(result.error, spoilt)) {
      const { path, code } = complaint;
      const present = origins.some(({ tree, node }) => tree.locate(node, path).found);
      if (present || code !== "invalid") this.reportAt(origins, path, complaint);
      else this.reportAt(origins, path, { code: "missing-key", params: { word: String(path.at(-1)) } });
    }
    return undefined;
  }

  /** `origins` are newest first: the place is in the last file that set this field. */
  private reportAt(origins: Origin[], path: Path, complaint: Complaint): void {
    const origin = origins.find(({ tree, node }) => tree.locate(node, path).found) ?? origins[0];
    origin?.tree.source.report(offsetOf(origin.tree.locate(origin.node, path).node), complaint);
  }

  isPacked(section: string, name: string): boolean {
    const sets = ({ tree, node, layer }: Origin): boolean => layer > 0 && tree.locate(node, [name]).found;
    const layer = this.lists.get(section)?.get(name)?.origin?.layer ?? 0;
    return layer > 0 || (this.tables.get(section)?.origins.some(sets) ?? false);
  }

  /** False if the finding is about the base, which has no place to report it at. */
  report(finding: Finding): boolean {
    const { section, id, path = [] } = finding;
    const entries = this.lists.get(section);
    const entry = entries?.get(id ?? "") ?? entries?.values().next().value;
    const origins = entry?.origin ? [entry.origin] : (this.tables.get(section)?.origins ?? []);
    this.reportAt(origins, path, finding);
    return origins.length > 0;
  }

  /** All that loaded. A table with a mistake in it is left as it was read. */
  finish(): Record<string, unknown> {
    for (const { section, id, tree, node } of this.deferred.references) {
      const entries = this.lists.get(section);
      if (!entries) throw new Error(`A schema refers to "${section}", which is not a list section`);
      if (entries.has(id) || this.lostIds.has(id)) continue;
      const params = { ...misspelt(id, entries.keys()), noun: section };
      tree.source.report(offsetOf(node), { code: "no-such-entry", params });
    }
    const content: Record<string, unknown> = {};
    for (const [name, section] of Object.entries(this.sections)) {
      const table = this.tables.get(name);
      const entries = [...(this.lists.get(name)?.values() ?? [])];
      if (section.kind === "list" && section.packsFirst)
        entries.sort((a, b) => (b.origin?.layer ?? 0) - (a.origin?.layer ?? 0));
      if (!table) content[name] = entries.map(({ value }) => value);
      else if (table.origins.length === 0) content[name] = this.base[name];
      else content[name] = this.parse(section.schema, table.raw, table.spoilt, table.origins) ?? table.raw;
    }
    return content;
  }

  /** Checks each text against the placeholders that its field declares. */
  checkTexts(content: unknown): void {
    const known = new Map<unknown, Placeholders>();
    for (const { written, uses, placeholders: declared, tree, node } of this.deferred.templates) {
      if (declared === "message") continue;
      const placeholders =
        typeof declared === "function" ? (known.get(declared) ?? declared(content as never)) : declared;
      known.set(declared, placeholders);
      const loaded = uses.filter(({ name }) => !this.lostIds.has(name));
      for (const complaint of checkText(written, loaded, placeholders))
        tree.source.report(offsetOf(node), complaint);
    }
  }

  /** The messages as they stand. Before any pack is added, these are the built-in ones. */
  messages(): Record<string, Text> {
    return (this.tables.get("messages")?.raw ?? {}) as Record<string, Text>;
  }

  /** Checks the messages of every pack against the built-in ones. */
  checkMessages(builtIn: Record<string, Text>): void {
    const fromPacks = this.tables.get("messages")?.origins.filter(({ layer }) => layer > 0) ?? [];
    for (const { tree, node } of fromPacks) {
      for (const { name, key } of tree.fields(node))
        for (const complaint of checkMessageKey(name, builtIn)) tree.source.report(offsetOf(key), complaint);
    }
    const trees = new Set(fromPacks.map(({ tree }) => tree));
    for (const { written, uses, placeholders, path, tree, node } of this.deferred.templates) {
      if (placeholders !== "message" || !trees.has(tree)) continue;
      for (const complaint of checkMessage(String(path[0]), written, uses, builtIn))
        tree.source.report(offsetOf(node), complaint);
    }
  }
}
