import { suggest } from "../content/yaml/suggest.js";
import { Failure } from "../storage/failure.js";

/** `key` says what kind of id was wanted. */
export function unknownId(key: string, word: string, known: Iterable<string>): Failure {
  return new Failure(key, { word, suggestion: suggest(word, known) ?? "none" }, 2);
}
