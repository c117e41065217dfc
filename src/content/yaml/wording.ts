import type { Params } from "../../engine/game.js";
import { namingKeys } from "../controls.js";
import { hasCases, parseIcu } from "../template.js";
import { misspelt } from "./suggest.js";

/** What would go wrong when this text is filled in, if anything. */
export function wordingMistake(
  written: string,
  placeholders: readonly string[] | "any",
): { code: string; params: Params } | undefined {
  const words = namingKeys({}, written);
  if (!words.includes("{")) return undefined;
  const plural = hasCases(words);
  if (plural) {
    try {
      parseIcu(words);
    } catch {
      return { code: "bad-plural", params: {} };
    }
  }
  if (placeholders === "any") return undefined;
  // Inside a plural, the braces after a case such as `one` hold words, not a name.
  const names = plural ? /(?<!(?:one|two|few|many|other|=\d+) *)\{(\w+)[,}]/g : /\{([^{}]*)\}/g;
  const unknown = [...words.matchAll(names)]
    .map((match) => match[1] ?? "")
    .find((name) => !placeholders.includes(name));
  if (unknown === undefined) return undefined;
  const known = placeholders.map((name) => `{${name}}`).join(" ") || "-";
  return { code: "unknown-placeholder", params: { ...misspelt(unknown, placeholders), known } };
}
