import { isMap, type Node, parseAllDocuments } from "yaml";
import { namingKeys } from "../src/content/controls.js";
import { type Use, usesOf } from "../src/content/template.js";
import { typedString } from "../src/content/yaml/scalars.js";
import { Source } from "../src/content/yaml/source.js";
import { Tree } from "../src/content/yaml/tree.js";

interface ContentFile {
  path: string;
  text: string;
}

/** The text of a message in each language that it has. */
function templatesOf(tree: Tree, node: Node | undefined): string[] {
  const typed = node && typedString(tree, node);
  if (typed !== undefined) return [typed];
  return isMap(node) ? tree.fields(node).flatMap(({ value }) => templatesOf(tree, value)) : [];
}

function messagesIn({ path, text }: ContentFile): [key: string, uses: Use[]][] {
  return parseAllDocuments(text).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw new Error(`${path}: ${error.message}`);
    const tree = new Tree(new Source(path, text, []), document);
    const section = tree.fields(tree.resolve(document.contents)).find(({ name }) => name === "messages");
    return tree.fields(section?.value).map(({ name, value }): [string, Use[]] => {
      const uses = templatesOf(tree, value).map((template) => usesOf(namingKeys({}, template)));
      if (uses.includes(undefined)) throw new Error(`${path}: ${name} has a malformed plural or select`);
      return [name, uses.flatMap((each) => each ?? [])];
    });
  });
}

function union(words: string[], separator = " | "): string {
  return [...new Set(words)].map((word) => JSON.stringify(word)).join(separator) || "never";
}

/** TypeScript that declares `PlainKey` and `MessageParams` for the messages in these files. */
export function declarationsOf(files: readonly ContentFile[]): string {
  const messages = [...new Map(files.flatMap(messagesIn))];
  const plain = messages.flatMap(([key, uses]) => (uses.length === 0 ? [key] : []));
  const withParams = messages.flatMap(([key, uses]) => {
    const numbers = uses.filter(({ name, as }) => as === "number" || name.endsWith("Won"));
    const lists = [uses, numbers].map((list) => union(list.map(({ name }) => name)));
    return uses.length > 0 ? [`  ${JSON.stringify(key)}: [${lists.join(", ")}];`] : [];
  });
  return [
    "/** The messages that have no params. */",
    `export type PlainKey =\n  | ${union(plain, "\n  | ")};`,
    "/** Each other message's params, and those of them that must be numbers. */",
    "export interface MessageParams {",
    ...withParams,
    "}\n",
  ].join("\n");
}
