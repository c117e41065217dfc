import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import type { KeysUnder, ParamsOf } from "../../engine/messages.js";
import { joined, plain, type Spans } from "../spans.js";

/** One topic of the rule book: a paragraph, and perhaps a table under it. */
export interface Passage {
  heading: string;
  text: string;
  rows: Row[];
}

export type Row = [name: string, facts: string];

/** A chapter holds no number of its own: each is read from the content when the book is opened. */
export type Chapter = (content: Content, t: Translator) => Passage[];

type Topic<Key = KeysUnder<"book.">> = Key extends `${infer Name}.text` ? Name : never;

/** The messages `book.<topic>` and `book.<topic>.text`. */
export function passage<Name extends Topic>(
  t: Translator,
  topic: Name,
  params: ParamsOf<`book.${Name}.text`>,
  rows: Row[] = [],
): Passage {
  const known: Topic = topic;
  return { heading: t(`book.${known}`), text: t.message({ key: `book.${known}.text`, params }), rows };
}

export function listed(facts: readonly Spans[]): string {
  return plain(joined(facts, ", "));
}
