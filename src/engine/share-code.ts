// A run as one word that can be typed, such as `lab:a1b2c3d4:deck=tinker:points=260:7f3`. It needs no quotes in a shell.
import type { Game, Mode, Parts, Setup, SharedRun, SharedValue } from "./game.js";
import { MODES } from "./game.js";
import { copy, hashOf, isRecord } from "./json.js";
import { isOneOf } from "./records.js";

const CHECK_LENGTH = 3;

/** Leaves only letters, digits, `-`, `_` and `%`. */
const escaped = (text: string): string =>
  encodeURIComponent(text).replace(
    /[.!~*'()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

const checkOf = (parts: readonly string[]): string => hashOf(parts.join(":")).slice(0, CHECK_LENGTH);

/** Nothing for a value that is 0, false or empty. A table gives `name.key=value` for each entry. */
function fieldsOf(name: string, value: SharedValue): string[] {
  if (Array.isArray(value))
    return value.length === 0 ? [] : [`${name}=${value.map(escaped).sort().join("+")}`];
  if (typeof value === "object")
    return Object.entries(value)
      .flatMap(([key, each]) => fieldsOf(`${name}.${escaped(key)}`, each))
      .sort();
  return value ? [`${name}=${value === true ? 1 : escaped(String(value))}`] : [];
}

export function encodeShare(mode: Mode, { seed, options, unlocks }: SharedRun): string {
  const fields = Object.entries({ ...options, ...unlocks }).flatMap(([name, value]) => fieldsOf(name, value));
  const parts = [mode, escaped(seed), ...fields];
  return [...parts, checkOf(parts)].join(":");
}

export function shareCodeOf<P extends Parts>(
  { mode, sharing }: Game<P>,
  state: P["state"],
): string | undefined {
  return sharing && encodeShare(mode, sharing.of(state));
}

/** `mistyped`: the check fails. `other-mode`: it is for `mode`. `unknown`: it names what this game does not have. */
export type CodeFault = { fault: "mistyped" | "unknown" } | { fault: "other-mode"; mode: Mode };

/** A field's text, as the kind of value that `usual` is. */
function valueLike(usual: unknown, key: string | undefined, text: string): unknown {
  if (Array.isArray(usual)) return text.split("+").map(decodeURIComponent);
  if (isRecord(usual)) return { ...usual, [decodeURIComponent(key ?? "")]: Number(text) };
  if (typeof usual === "boolean") return true;
  return typeof usual !== "string" && /^-?\d+$/.test(text) ? Number(text) : decodeURIComponent(text);
}

/** The setup that a code names. The rest of the progress, such as the codex, stays the player's own. */
export function decodeShare<P extends Parts>(
  game: Game<P>,
  content: P["content"],
  typed: string,
  progress: P["progress"],
): Setup<P["progress"]> | CodeFault {
  // A code that was copied from two lines of the screen has a break in it.
  const code = typed.replace(/\s/g, "");
  const parts = code.split(":");
  const check = parts.pop();
  const [mode, seed, ...fields] = parts;
  if (check !== checkOf(parts) || !isOneOf(MODES, mode) || !seed) return { fault: "mistyped" };
  if (mode !== game.mode) return { fault: "other-mode", mode };
  const fresh = game.freshProgress(content);
  const shared = game.sharing?.unlocks ?? [];
  const unlocks = new Map(
    Object.entries(isRecord(fresh) ? fresh : {}).filter(([name]) => shared.includes(name)),
  );
  const options = new Map<string, string | number>();
  try {
    for (const [, name = "", key, text = ""] of fields.map(
      (field) => /^([^.=]*)(?:\.([^=]*))?=(.*)$/.exec(field) ?? [],
    )) {
      if (unlocks.has(name)) unlocks.set(name, valueLike(unlocks.get(name), key, text));
      else options.set(name, /^-?\d+$/.test(text) ? Number(text) : decodeURIComponent(text));
    }
    const merged = { ...(isRecord(progress) && progress), ...Object.fromEntries(unlocks) };
    const setup = {
      seed: decodeURIComponent(seed),
      options: Object.fromEntries(options),
      unlocks: game.progressSchema?.parse(merged) ?? merged,
    };
    // A run that gives another code has dropped something, such as a deck from a pack that is not loaded.
    return shareCodeOf(game, game.start(content, copy(setup)).state) === code ? setup : { fault: "unknown" };
  } catch {
    return { fault: "unknown" };
  }
}
