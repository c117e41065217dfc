import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import type { Params } from "../../engine/game.js";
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

/** The messages `book.<topic>` and `book.<topic>.text`. */
export function passage(t: Translator, topic: string, params: Params = {}, rows: Row[] = []): Passage {
  return { heading: t.unchecked(`book.${topic}`), text: t.unchecked(`book.${topic}.text`, params), rows };
}

export function listed(facts: readonly Spans[]): string {
  return plain(joined(facts, ", "));
}
