// Checks the `{names}` in a text against those that the game will fill in.
import type { Text } from "../engine/entries.js";
import { namingKeys } from "./controls.js";
import { compile } from "./fill.js";
import type { Complaint } from "./problem.js";
import { needsIcu, parseIcu, type Use, usesOf } from "./template.js";
import { misspelt, suggest } from "./yaml/suggest.js";

/** What a name stands for: words, a number (which can take a plural), or one of these cases of a select. */
export type Placeholder = "text" | "number" | readonly string[];
export type Placeholders = Readonly<Record<string, Placeholder>>;

/** More than these would bury the message: an event can name every flag. */
const MOST_LISTED = 24;

function canFormat(template: string, uses: Use[]): boolean {
  try {
    // One case is tried, so each number format is tried on its own as well.
    const formats = template.match(/\{[^{}]*,\s*number\s*,[^{}]*\}/g) ?? [];
    const params = Object.fromEntries(uses.map(({ name }) => [name, 1]));
    for (const each of formats) compile(each, "en")(params);
    return true;
  } catch {
    return false;
  }
}

/** The names that a text uses, or why it cannot be filled in at all. */
export function readTemplate(written: string): Use[] | Complaint {
  const template = namingKeys({}, written);
  const uses = usesOf(template);
  if (!uses) return { code: "bad-plural" };
  return uses.some(({ as }) => as === "date") || !canFormat(template, uses) ? { code: "bad-format" } : uses;
}

function unknownName(name: string, names: string[]): Complaint {
  const listed = names.slice(0, MOST_LISTED).map((each) => `{${each}}`);
  const known = [...listed, ...(names.length > MOST_LISTED ? ["…"] : [])].join(" ") || "-";
  return { code: "unknown-placeholder", params: { ...misspelt(name, names), known } };
}

function misuses({ name, as, cases }: Use, placeholder: Placeholder): Complaint[] {
  if (as === "number" && placeholder !== "number")
    return [{ code: "not-a-number", params: { word: name }, severity: "warning" }];
  if (typeof placeholder === "string") return [];
  return cases
    .filter((word) => !placeholder.includes(word))
    .map((word) => ({
      code: "no-such-case",
      params: { ...misspelt(word, placeholder), name, known: placeholder.join(", ") },
      severity: "warning",
    }));
}

/** For a text field, whose schema declares its placeholders. */
export function checkText(written: string, uses: Use[], placeholders: Placeholders): Complaint[] {
  const template = namingKeys({}, written);
  // Braces that hold no name, as in `{my name}`, would be shown as they are.
  const stray = parseIcu(template) ? undefined : /\{([^{}]*[^\w{}][^{}]*|)\}/.exec(template)?.[1];
  if (stray !== undefined) return [unknownName(stray, Object.keys(placeholders))];
  return uses.flatMap((use) => {
    const placeholder = Object.hasOwn(placeholders, use.name) ? placeholders[use.name] : undefined;
    return placeholder ? misuses(use, placeholder) : [unknownName(use.name, Object.keys(placeholders))];
  });
}

/** A pack's module names these messages, so a pack can add any. */
const OPEN_GROUPS = ["recruits.condition.", "recruits.modifier.", "recruits.notice.", "refusal."];

function namesIn(message: Text | undefined): string[] {
  const uses = Object.values(message ?? {}).flatMap((text) => usesOf(namingKeys({}, text ?? "")) ?? []);
  return [...new Set(uses.map(({ name }) => name))];
}

/** The built-in message that a key stands for. `away.KEY` and `KEY.less` are other wordings of KEY. */
function originalOf(key: string, builtIn: Record<string, Text>): string | undefined {
  return [key, key.replace(/^away\./, ""), key.replace(/\.less$/, "")].find((it) =>
    Object.hasOwn(builtIn, it),
  );
}

export function checkMessageKey(key: string, builtIn: Record<string, Text>): Complaint[] {
  if (originalOf(key, builtIn) || OPEN_GROUPS.some((group) => key.startsWith(group))) return [];
  return [{ code: "unknown-message", params: misspelt(key, Object.keys(builtIn)), severity: "warning" }];
}

/** For a pack's wording of a message, which is given the same values as the built-in one. */
export function checkMessage(
  key: string,
  written: string,
  uses: Use[],
  builtIn: Record<string, Text>,
): Complaint[] {
  const original = originalOf(key, builtIn);
  if (!original) return [];
  const names = namesIn(builtIn[original]);
  // The messages of a group are often given the same values, of which each shows only some.
  const group = original.slice(0, original.lastIndexOf(".") + 1);
  const mayBeGiven = (name: string): boolean =>
    !suggest(name, names) &&
    Object.entries(builtIn).some(([other, text]) => other.startsWith(group) && namesIn(text).includes(name));
  return uses.flatMap((use): Complaint[] => {
    if (names.includes(use.name)) return misuses(use, use.name.endsWith("Won") ? "text" : "number");
    // A plain text shows the name as written. A plural or a select has nothing to choose by.
    const isError = needsIcu(written) && !mayBeGiven(use.name);
    return [{ ...unknownName(use.name, names), ...(!isError && { severity: "warning" }) }];
  });
}

/** For a translation, which can use the names of its original in either language. */
export function checkTranslation(uses: Use[], original: Text): Complaint[] {
  const names = namesIn(original);
  return uses
    .filter(({ name }) => !names.includes(name))
    .map(({ name }) => ({ ...unknownName(name, names), severity: "warning" }));
}
