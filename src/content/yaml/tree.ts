import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, visit } from "yaml";
import type { Path } from "../system.js";
import { LIMITS } from "./limits.js";
import type { Source } from "./source.js";

export interface Field {
  name: string;
  key: Node;
  value: Node | undefined;
}

export function offsetOf(node: Node | undefined): number {
  return node?.range?.[0] ?? 0;
}

export function isBlank(node: Node | undefined): boolean {
  return node === undefined || (isScalar(node) && node.value === null && !node.source);
}

/** A parsed document whose aliases and merge keys can be followed safely. */
export class Tree {
  private readonly targets = new Map<Node, Node>();
  private readonly knownFields = new Map<Node, Field[]>();
  /** False if the aliases are too many, or loop; the problem has then been reported. */
  readonly usable: boolean;

  constructor(
    readonly source: Source,
    readonly document: Document,
  ) {
    this.usable = !source.text.includes("*") || this.linkAliases();
  }

  private linkAliases(): boolean {
    const anchors = new Map<string, Node>();
    const sizes = new Map<Node, number>();
    const sizeOf = (node: unknown): number => {
      if (!isNode(node)) return 0;
      const target = this.resolve(node) ?? node;
      let size = sizes.get(target);
      if (size === undefined) {
        size = 1;
        if (isSeq(target)) for (const item of target.items) size += sizeOf(item);
        if (isMap(target)) for (const pair of target.items) size += sizeOf(pair.value);
        sizes.set(target, size);
      }
      return size;
    };
    let aliased = 0;
    let usable = true;
    visit(this.document, {
      Node: (_key, node, ancestors) => {
        if (node.anchor) anchors.set(node.anchor, node);
        const target = isAlias(node) ? anchors.get(node.source) : undefined;
        if (!target) return undefined;
        const loops = ancestors.includes(target);
        this.targets.set(node, target);
        aliased += loops ? 0 : sizeOf(target);
        if (!loops && aliased <= LIMITS.aliasedValues) return undefined;
        const params = { limit: LIMITS.aliasedValues };
        this.source.report(offsetOf(node), { code: loops ? "alias-loop" : "too-many-aliases", params });
        usable = false;
        return visit.BREAK;
      },
    });
    return usable;
  }

  /** The node itself, or what its alias stands for. An alias with no anchor stays an alias. */
  resolve(node: unknown): Node | undefined {
    if (!isNode(node)) return undefined;
    return this.targets.get(node) ?? node;
  }

  /** A map's fields, with those merged in by `<<` first. */
  fields(node: Node | undefined): Field[] {
    if (!isMap(node)) return [];
    const known = this.knownFields.get(node);
    if (known) return known;
    const fields = new Map<string, Field>();
    for (const pair of node.items) {
      const key = isNode(pair.key) ? pair.key : node;
      const name = isScalar(key) ? (key.source ?? String(key.value)) : this.slice(key);
      const value = this.resolve(pair.value);
      const merged = isSeq(value) ? value.items.map((item) => this.resolve(item)) : [value];
      if (name === "<<" && merged.every(isMap)) {
        for (const field of merged.flatMap((map) => this.fields(map))) {
          if (!fields.has(field.name)) fields.set(field.name, field);
        }
      } else fields.set(name, { name, key, value });
    }
    const all = [...fields.values()];
    this.knownFields.set(node, all);
    return all;
  }

  slice(node: Node): string {
    return this.source.text.slice(offsetOf(node), node.range?.[1]);
  }

  /** The deepest node that `path` reaches. An index is skipped where one value stood for a list. */
  locate(from: Node | undefined, path: Path): { node: Node | undefined; found: boolean } {
    let node = from;
    for (const step of path) {
      if (typeof step === "number" && !isSeq(node)) continue;
      const field = this.fields(node).find(({ name }) => name === step);
      const next = isSeq(node) ? this.resolve(node.items[Number(step)]) : (field?.value ?? field?.key);
      if (!next) return { node, found: false };
      node = next;
    }
    return { node, found: true };
  }
}
