// A chain of reactions as a tree.

import type { Link } from "../../engine/lab/foresight/chain.js";
import type { Spans } from "../spans.js";
import { dim, flow, leading } from "../spans.js";
import type { Describer } from "./describer.js";

export interface Branch<Node> {
  node: Node;
  /** The lines that join it to its cause. */
  stem: string;
}

/** Deeper reactions are indented no further, so that their names still fit. */
const DEEPEST = 5;

/** Each reaction under the one that caused it. */
export function treeOf<Node extends Pick<Link, "id" | "cause">>(nodes: readonly Node[]): Branch<Node>[] {
  const grow = (node: Node, stem: string, below: string): Branch<Node>[] => {
    const caused = nodes.filter(({ cause }) => cause === node.id);
    return [
      { node, stem: stem.slice(-DEEPEST) },
      ...caused.flatMap((next, at) =>
        at === caused.length - 1
          ? grow(next, `${below}└`, `${below} `)
          : grow(next, `${below}├`, `${below}│`),
      ),
    ];
  };
  return nodes
    .filter(({ cause }) => !nodes.some(({ id }) => id === cause))
    .flatMap((root) => grow(root, "", ""));
}

type ShownLink = Pick<Link, "id" | "cause" | "depth"> & { known?: boolean; muted?: boolean; guess?: boolean };

export function linkName(words: Describer, { id, known = true, muted, guess }: ShownLink): Spans {
  const name = words.reactionIf(known, id);
  if (muted) return dim(`(${name.text})`);
  return guess ? dim(known ? `${name.text}?` : name.text) : name;
}

/** The tree if `rows` allow it. Otherwise what is sure comes first, and then as many guesses as fit. */
export function chainLines(
  words: Describer,
  links: readonly ShownLink[],
  width: number,
  rows: number,
): Spans[] {
  if (links.length <= rows) return treeOf(links).map(({ node, stem }) => [dim(stem), linkName(words, node)]);
  const steps = links.toSorted((a, b) => Number(!!a.guess) - Number(!!b.guess) || a.depth - b.depth);
  return leading(
    steps.map((link) => linkName(words, link)),
    " ",
    width,
    rows,
  );
}

/** A tree's `lines` in at most `rows`. The last branches give up their figures and share lines, so that none is hidden. */
export function foldedBranches(
  words: Describer,
  tree: readonly Branch<ShownLink>[],
  lines: readonly Spans[],
  width: number,
  rows: number,
): Spans[] {
  const folded = (kept: number): Spans[] => [
    ...lines.slice(0, kept),
    ...flow(
      tree.slice(kept).map(({ node }) => linkName(words, node)),
      " ",
      width,
    ),
  ];
  let kept = Math.min(lines.length, rows);
  while (kept > 0 && folded(kept).length > rows) kept--;
  return folded(kept).slice(0, rows);
}
