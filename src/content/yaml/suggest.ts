import { distance } from "fastest-levenshtein";

/** What writers who know other tools type, and the keys that may mean it here. */
const SYNONYMS: [typed: RegExp, meant: string[]][] = [
  [/^var(iable)?s?$/, ["counter", "counters", "add"]],
  [/^(if|conditions?|requires?)$/, ["when"]],
  [/^(goto|divert)$/, ["next"]],
  [/^options?$/, ["choices"]],
  [/^probability$/, ["chance"]],
  [/^(money|gold)$/, ["cash"]],
  [/^mood$/, ["happiness"]],
];

const lettersOf = (word: string): string => [...word].sort().join("");

/** The candidate that `word` is most likely a slip for, if any is close. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  const known = [...candidates];
  const synonym = SYNONYMS.find(([pattern]) => pattern.test(typed))?.[1].find((key) => known.includes(key));
  if (synonym !== undefined && !known.includes(typed)) return synonym;
  let closest: string | undefined;
  // Two edits make any short word another, as `var` becomes `day`.
  let limit = Math.max(1, Math.floor(word.length / 3));
  for (const candidate of known) {
    const other = candidate.toLowerCase();
    const plain = distance(typed, other);
    const edits = plain === 2 && lettersOf(typed) === lettersOf(other) ? 1 : plain;
    if (edits <= limit && edits < word.length) [closest, limit] = [candidate, edits - 1];
  }
  return closest;
}

/** A problem's params for a word that is not one of `candidates`. */
export function misspelt(word: string, candidates: Iterable<string>): { word: string; suggestion?: string } {
  const suggestion = suggest(word, candidates);
  return suggestion === undefined ? { word } : { word, suggestion };
}
