// YAML guesses what a plain value is. We know from the schema, so we read what the writer typed.
import { isAlias, isCollection, isScalar, type Node } from "yaml";
import type { Tree } from "./tree.js";

/** The string as typed, or undefined if the node cannot be one. */
export function typedString(tree: Tree, node: Node): string | undefined {
  if (isAlias(node)) return /^\*\S+\*$/.test(tree.slice(node)) ? tree.slice(node) : undefined;
  // `{name}` and `[laughs]` parse as collections.
  if (isCollection(node))
    return /^(\{\w+\}|\[[^\n"':,]+\])$/.test(tree.slice(node)) ? tree.slice(node) : undefined;
  if (!isScalar(node)) return undefined;
  if (node.type !== "PLAIN") return String(node.value);
  // `Table #3 is free` and `#ff0000`: a comment would have a space after its #.
  const rest = hashAfter(tree, node)?.rest ?? "";
  const tail = /^ *#\S/.test(rest) ? rest.replace(/ +# .*/, "") : "";
  return `${node.source ?? ""}${tail}`.trim();
}

/** The rest of the line after an unquoted value, if YAML took it for a comment. */
export function hashAfter(tree: Tree, node: Node): { offset: number; rest: string } | undefined {
  if (!isScalar(node) || node.type !== "PLAIN") return undefined;
  const { text } = tree.source;
  const end = node.range?.[1] ?? 0;
  const lineEnd = text.indexOf("\n", end);
  const rest = text.slice(end, lineEnd < 0 ? undefined : lineEnd);
  return /^[ \t]*#/.test(rest) ? { offset: end + rest.indexOf("#"), rest } : undefined;
}

/** `!` and `&` at the start of plain text are YAML syntax, which would drop its first word. */
export function losesFirstWord(tree: Tree, node: Node): boolean {
  if (node.tag) return node.tag !== "tag:yaml.org,2002:str";
  return (
    isScalar(node) &&
    node.anchor !== undefined &&
    !tree.source.text.includes(`*${node.anchor}`) &&
    node.type === "PLAIN"
  );
}

/** Reads `300000`, `300,000`, `300_000` and `"300000"` alike. */
export function typedNumber(node: Node): number | undefined {
  if (!isScalar(node)) return undefined;
  const typed = (node.source ?? String(node.value)).trim().replace(/^\u2212/, "-");
  if (/^[+-]?[1-9]\d{0,2}([,_]\d{3})+(\.\d+)?$/.test(typed)) return Number(typed.replace(/[,_]/g, ""));
  // `300.000` is three hundred thousand to some writers, and three hundred to YAML.
  if (/^[+-]?[1-9]\d{0,2}\.000$/.test(typed)) return undefined;
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(typed) ? Number(typed) : undefined;
}

export function typedBoolean(node: Node): boolean | undefined {
  const typed = isScalar(node) ? (node.source ?? "").toLowerCase() : "";
  if (["true", "yes"].includes(typed)) return true;
  return ["false", "no"].includes(typed) ? false : undefined;
}
