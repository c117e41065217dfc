import type { z } from "zod";
import type { Entry } from "../engine/entries.js";
import type { Complaint } from "./problem.js";

/**
 * A top-level key of a content file. A list holds entries with ids, which a pack adds to or
 * replaces. A table holds settings, which a pack overrides key by key.
 */
export type Section<Value = unknown> =
  | {
      kind: "list";
      schema: z.ZodType<Value extends readonly (infer Item)[] ? Item : unknown>;
      packsFirst: boolean;
    }
  | { kind: "table"; schema: z.ZodType<Value>; asWritten: boolean };

/** `packsFirst`: a later pack's entries are listed before an earlier one's, for rules in which the first wins a tie. */
export function list<Item extends Entry>(
  schema: z.ZodType<Item>,
  { packsFirst = false } = {},
): Section<Item[]> {
  return { kind: "list", schema, packsFirst };
}

/** `asWritten`: its loaded value is also valid input, so a pack can be laid straight on the compiled copy. */
export function table<Value>(schema: z.ZodType<Value>, { asWritten = false } = {}): Section<Value> {
  return { kind: "table", schema, asWritten };
}

export type Path = readonly (string | number)[];

/** A problem found after loading, and where: the loader finds its line. */
export type Finding = Complaint & {
  section: string;
  /** The entry, in a list section. */
  id?: string;
  /** The field inside the entry or table. */
  path?: Path;
};

/** Whether a pack wrote this entry of a list, or this key of a table. */
export type Packed = (section: string, name: string) => boolean;

/** What one system adds to the content format. */
export interface ContentSystem<Content> {
  sections: { [Key in keyof Content]-?: Section<Content[Key]> };
  /** Quick rules that span fields or entries. Runs on each load whose shapes and references hold. */
  check?(content: Content): Finding[];
  /** Slow proofs, such as a solver. Only `validate` runs them. Given `packed`, the rest counts as proved. */
  verify?(content: Content, packed?: Packed): Finding[];
  /** On a load for play with packs: proves what they changed, and holds back whatever fails. */
  admit?(content: Content, packed: Packed): { changes: Partial<Content>; findings: Finding[] };
  /** Counts for `catalog` that are not simply the length of a list. */
  counts?(content: Content): Record<string, number>;
}
