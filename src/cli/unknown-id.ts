import { suggest } from "../content/yaml/suggest.js";
import { Failure } from "../storage/failure.js";

/** `key` says what kind of id was wanted. */
export function unknownId(
  key:
    | "cli.nothing-to-preview"
    | "cli.no-such-event"
    | "cli.no-such-id"
    | "cli.no-such-counter"
    | "cli.no-such-turn"
    | "gallery.no-such-screen",
  word: string,
  known: Iterable<string>,
): Failure {
  return new Failure(key, { word, suggestion: suggest(word, known) ?? "none" }, 2);
}
