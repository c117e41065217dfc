import { distance } from "fastest-levenshtein";

/** The candidate that `word` is most likely a slip for, if any is close. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let closest: string | undefined;
  let limit = Math.max(2, Math.floor(word.length / 3));
  for (const candidate of candidates) {
    const edits = distance(typed, candidate.toLowerCase());
    if (edits <= limit && edits < word.length) [closest, limit] = [candidate, edits - 1];
  }
  return closest;
}

/** A problem's params for a word that is not one of `candidates`. */
export function misspelt(word: string, candidates: Iterable<string>): { word: string; suggestion?: string } {
  const suggestion = suggest(word, candidates);
  return suggestion === undefined ? { word } : { word, suggestion };
}
