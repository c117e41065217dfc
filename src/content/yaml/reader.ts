import { isAlias, isMap, isScalar, isSeq, type Node } from "yaml";
import { z } from "zod";
import { hasControls } from "../../terminal/text.js";
import { type Declared, languageOf, type Role } from "../fields.js";
import { readTemplate } from "../placeholders.js";
import type { Complaint, PlainProblemCode } from "../problem.js";
import type { Path } from "../system.js";
import type { Use } from "../template.js";
import { LIMITS } from "./limits.js";
import { hashAfter, losesFirstWord, typedBoolean, typedNumber, typedString } from "./scalars.js";
import { fieldsOf, likeliestSide, shapeOf, wordsOf } from "./shape.js";
import { misspelt } from "./suggest.js";
import { type Field, isBlank, offsetOf, type Tree } from "./tree.js";

type Schema = z.core.$ZodType;

const TAB = "  ";

export interface Reference {
  section: string;
  id: string;
  tree: Tree;
  node: Node;
}

/** One language of a text that has `{names}`. */
export interface Template {
  written: string;
  uses: Use[];
  placeholders: Declared<never>;
  /** From the entry or table that holds it. */
  path: Path;
  tree: Tree;
  node: Node;
}

/** What can be checked only once every file has been read. */
export interface Deferred {
  references: Reference[];
  templates: Template[];
}

/**
 * Turns YAML nodes into the plain values that a schema expects, and names the mistakes that only
 * the source text shows. The schema itself then checks bounds and missing fields.
 */
export class Reader {
  /** Paths whose mistake has been named. What the schema says of them is only an echo. */
  readonly spoilt: Path[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly deferred: Deferred,
  ) {}

  private fail(node: Node, path: Path, complaint: Complaint): undefined {
    this.tree.source.report(offsetOf(node), complaint);
    this.spoilt.push(path);
    return undefined;
  }

  read(schema: Schema, node: Node, path: Path = []): unknown {
    if (path.length > LIMITS.nesting)
      return this.fail(node, path, { code: "too-deep", params: { limit: LIMITS.nesting } });
    const { core, role } = shapeOf(schema);
    if (role?.is === "text") return this.text(role, node, path);
    if (core instanceof z.ZodString) return this.string(role, node, path);
    if (isAlias(node)) return this.fail(node, path, { code: "no-anchor", params: { word: node.source } });
    if (core instanceof z.ZodDiscriminatedUnion) return this.variant(core, node, path);
    if (core instanceof z.ZodUnion)
      return this.read(likeliestSide(this.tree, core.options, node) ?? core, node, path);
    if (isBlank(node)) return this.fail(node, path, { code: "empty" });
    if (core instanceof z.ZodObject) return this.object(core, node, path);
    if (core instanceof z.ZodRecord) return this.record(core, node, path);
    if (core instanceof z.ZodArray) return this.list(() => core.element, node, path);
    if (core instanceof z.ZodTuple)
      return this.list((index) => core.def.items[index] ?? z.string(), node, path);
    if (core instanceof z.ZodNumber)
      return typedNumber(node) ?? this.fail(node, path, { code: "expected-number" });
    if (core instanceof z.ZodBoolean)
      return typedBoolean(node) ?? this.fail(node, path, { code: "expected-boolean" });
    const words = wordsOf(core);
    if (!words) throw new Error(`The content reader does not know zod's "${core._zod.def.type}"`);
    return this.word(words, role, node, path);
  }

  private word(words: unknown[], role: Role | undefined, node: Node, path: Path): unknown {
    const typed = isScalar(node) ? (node.source ?? "") : (this.tree.slice(node).split("\n")[0] ?? "");
    const meant = words.find((word) => String(word).toLowerCase() === typed.normalize("NFKC").toLowerCase());
    if (meant !== undefined) return meant;
    const known = words.map(String);
    const noun = role?.is === "keyword" ? role.noun : "value";
    const params = { ...misspelt(typed, known), noun, known: known.join(", ") };
    return this.fail(node, path, { code: "no-such-word", params });
  }

  private string(role: Role | undefined, node: Node, path: Path): string | undefined {
    if (losesFirstWord(this.tree, node)) return this.fail(node, path, { code: "needs-quotes" });
    const exact = typedString(this.tree, node)?.normalize("NFC");
    // A terminal would move its cursor on a tab. In a drawing or an id there is no telling what one means.
    const typed = role?.is === "text" ? exact?.replaceAll("\t", TAB) : exact;
    if (typed === undefined)
      return this.fail(node, path, { code: isAlias(node) ? "needs-quotes" : "expected-text" });
    if (typed === "") return this.fail(node, path, { code: "empty" });
    if (hasControls(typed)) return this.fail(node, path, { code: "control-code" });
    if (role?.is === "reference")
      this.deferred.references.push({ section: role.section, id: typed, tree: this.tree, node });
    return typed;
  }

  /** One language of a text. */
  private template(role: Role & { is: "text" }, node: Node, path: Path): string | undefined {
    const { tree } = this;
    const written = this.string(role, node, path)?.replace(/\n+$/, "");
    if (written === undefined) return undefined;
    const hash = hashAfter(tree, node);
    if (hash) {
      const before = tree.slice(node).replace(/\s+/g, " ");
      const quoted = (text: string): string => JSON.stringify(text.trim());
      const params = { read: written, whole: quoted(before + hash.rest), before: quoted(before) };
      tree.source.report(hash.offset, { code: "hash-in-text", params, severity: "warning" });
    }
    if (!written.includes("{")) return written;
    const uses = readTemplate(written);
    if (!Array.isArray(uses)) return this.fail(node, path, uses);
    this.deferred.templates.push({ written, uses, placeholders: role.placeholders, path, tree, node });
    return written;
  }

  private text(role: Role & { is: "text" }, node: Node, path: Path): unknown {
    const mistakes = this.spoilt.length;
    let words: Record<string, unknown> = {};
    if (isMap(node) && typedString(this.tree, node) === undefined) {
      words = this.fields(["ko", "en"], node, path, (_name, value, at) => this.template(role, value, at));
    } else {
      const typed = this.template(role, node, path);
      if (typed !== undefined) words[languageOf(typed)] = typed;
    }
    const [missing, ...others] = (["ko", "en"] as const).filter((language) => !(language in words));
    if (missing && others.length === 0 && this.spoilt.length === mistakes)
      this.tree.source.report(offsetOf(node), { code: `missing-${missing}`, severity: "warning" });
    if (this.spoilt.length > mistakes) this.spoilt.push(path);
    return words;
  }

  /** In braces a comma ends the value, and what follows it becomes a key with no value. */
  private commaCut(map: Node, fields: Field[], index: number): PlainProblemCode | undefined {
    const [before, field] = [fields[index - 1], fields[index]];
    if (!isMap(map) || !map.flow || !field || !isScalar(before?.value)) return undefined;
    if (/^\d{3}$/.test(field.name) && field.value === undefined) return "comma-in-number";
    return field.value === undefined || field.name.includes(" ") ? "comma-in-text" : undefined;
  }

  private fields(
    known: readonly string[] | undefined,
    map: Node,
    path: Path,
    readValue: (name: string, value: Node, path: Path, key: Node) => unknown,
  ): Record<string, unknown> {
    const values: Record<string, unknown> = {};
    const fields = this.tree.fields(map);
    let cut = false;
    for (const [index, { name, key, value }] of fields.entries()) {
      const comma = known?.includes(name) ? undefined : this.commaCut(map, fields, index);
      if (comma) this.fail(key, path, { code: comma });
      cut = comma !== undefined || (cut && value === undefined);
      if (cut) continue;
      if (name === "__proto__" || (known && !known.includes(name))) {
        const unused = (known ?? []).filter((other) => !fields.some((field) => field.name === other));
        const slip = misspelt(name, unused);
        const params = { ...slip, known: (unused.length > 0 ? unused : (known ?? ["-"])).join(", ") };
        this.fail(key, [...path, slip.suggestion ?? name], { code: "unknown-key", params });
      } else if (value === undefined) this.fail(key, [...path, name], { code: "empty" });
      else values[name] = readValue(name, value, [...path, name], key);
    }
    return values;
  }

  private object(schema: z.ZodObject, node: Node, path: Path): unknown {
    if (!isMap(node))
      return this.fail(node, path, {
        code: "expected-fields",
        params: { known: Object.keys(schema.shape).join(", ") },
      });
    return this.fields(Object.keys(schema.shape), node, path, (name, value, at) =>
      this.read(schema.shape[name], value, at),
    );
  }

  private record(schema: z.ZodRecord, node: Node, path: Path): unknown {
    if (!isMap(node)) return this.fail(node, path, { code: "expected-pairs" });
    const values: Record<string, unknown> = {};
    this.fields(undefined, node, path, (_name, value, at, key) => {
      const name = this.read(schema.keyType, key, path);
      if (name !== undefined) values[String(name)] = this.read(schema.valueType, value, at);
    });
    return values;
  }

  private list(schemaAt: (index: number) => Schema, node: Node, path: Path): unknown {
    if (!isSeq(node)) return this.fail(node, path, { code: "expected-list" });
    return node.items.map((item, index) => {
      const value = this.tree.resolve(item);
      return value
        ? this.read(schemaAt(index), value, [...path, index])
        : this.fail(node, path, { code: "expected-list" });
    });
  }

  private variant(schema: z.ZodDiscriminatedUnion, node: Node, path: Path): unknown {
    const tag = schema.def.discriminator;
    const tagsOf = (side: Schema): unknown[] => wordsOf(fieldsOf(side)[tag] ?? side) ?? [];
    const typed = this.tree.fields(node).find(({ name }) => name === tag)?.value;
    if (!typed) return this.fail(node, path, { code: "missing-key", params: { word: tag } });
    const meant = this.word(schema.options.flatMap(tagsOf), undefined, typed, path);
    const side = schema.options.find((option) => tagsOf(option).includes(meant));
    return side && this.read(side, node, path);
  }
}
