// What each key, mouse report and reply looks like, after xterm's "Control Sequences", rxvt's
// reference and the kitty keyboard protocol. A key that the game has no use for means nothing.
import { type Input, type Key, keyPress, type Mouse, type Reply } from "./input.js";

const SHIFT = 1;
const CTRL = 4;
/** Alt, Super, Hyper and Meta. The two bits above them are Caps Lock and Num Lock, which change no key. */
const ALT_LIKE = 2 | 8 | 16 | 32;

/** Names for consecutive codes. */
function from(first: number, names: string): Record<number, string> {
  return Object.fromEntries(names.split(" ").map((name, offset) => [first + offset, name]));
}

/** `CSI 1 ; modifiers letter`, and the same after SS3. */
const LETTER_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};
/** `CSI number ; modifiers ~`. */
const TILDE_KEYS: Record<number, string> = { 1: "home", ...from(3, "delete end pageup pagedown home end") };
/** `CSI number z`: xterm with Sun function keys. */
const SUN_KEYS: Record<number, string> = {
  3: "delete",
  214: "home",
  216: "pageup",
  220: "end",
  222: "pagedown",
};
/** rxvt puts the modifiers in the last character, in place of `~`. */
const RXVT_ENDINGS: Record<string, number> = { $: SHIFT, "^": CTRL, "@": CTRL | SHIFT };
/** By code point: bytes, and `CSI code u`, in which the keypad's keys start at 57399. */
const CODE_KEYS: Record<number, string> = {
  ...from(8, "backspace tab enter"),
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  ...from(57399, "0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end"),
  57426: "delete",
};
const PHASES = ["press", "press", "repeat", "release"] as const;
const PRINTABLE = /^[^\p{C}]$/u;

function keyOfCode(code: number): string | undefined {
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : "";
  return CODE_KEYS[code] ?? (PRINTABLE.test(character) ? character : undefined);
}

function keyEvent(key: string | undefined, held: number, phase: Key["phase"] = "press"): Key | undefined {
  if (key === undefined) return undefined;
  // A held key must be seen to be let go, even if Ctrl or Alt went down meanwhile.
  const bits = phase === "release" ? held & SHIFT : held;
  return keyPress(key, { shift: !!(bits & SHIFT), alt: !!(bits & ALT_LIKE), ctrl: !!(bits & CTRL), phase });
}

/** `1:2;3` is [[1, 2], [3]]. A number that is left out is 0. */
function numbersOf(parameters: string): number[][] {
  return parameters.split(";").map((part) => part.split(":").map(Number));
}

/** Modifiers are sent as their bits plus one. */
const heldBits = (modifiers: number): number => Math.max(0, modifiers - 1);

/** A key that arrives as one character. */
export function plainKey(character: string): Key | undefined {
  const code = character.codePointAt(0) ?? 0;
  if (code >= 1 && code <= 26 && !CODE_KEYS[code]) return keyEvent(String.fromCharCode(code + 96), CTRL);
  return code < 128 || PRINTABLE.test(character) ? keyEvent(keyOfCode(code), 0) : undefined;
}

export function mouseReport(code: number, x: number, y: number, released: boolean): Mouse | undefined {
  if (![code, x, y].every(Number.isSafeInteger) || x < 1 || y < 1 || code & 128) return undefined;
  const buttons =
    code & 64 ? (["wheelUp", "wheelDown"] as const) : (["left", "middle", "right", "none"] as const);
  const button = buttons[code & 3];
  const phase = code & 32 ? "drag" : released || button === "none" ? "release" : "press";
  return button && { type: "mouse", button, phase, x: x - 1, y: y - 1 };
}

/** What `ESC O parameters final` (SS3) means. */
export function singleShift(parameters: string, final: string): Key | undefined {
  const held = heldBits(numbersOf(parameters).at(-1)?.[0] ?? 0);
  if (/[a-d]/.test(final)) return keyEvent(LETTER_KEYS[final.toUpperCase()], CTRL);
  // In application mode the keypad sends its character plus 64, but for these two.
  const keypad = /[IMj-y]/.test(final)
    ? keyOfCode(final.charCodeAt(0) - 64)
    : { X: "=", " ": "space" }[final];
  return keyEvent(keypad ?? LETTER_KEYS[final], held);
}

/** `CSI code : shifted : base ; modifiers : phase ; text u`. On another alphabet, `base` is the US key in that place. */
function kittyKey(
  [code = 0, shifted = 0, base = 0]: number[],
  text: number,
  held: number,
): string | undefined {
  const ascii = [text, held & SHIFT ? shifted : 0, code, base].find((point) => point > 0 && point < 128);
  return CODE_KEYS[code] ?? keyOfCode(ascii ?? (code || text));
}

/** What `ESC [ parameters final` (CSI) means. */
export function controlSequence(parameters: string, final: string): Input | Reply | undefined {
  const [, prefix, numbers = ""] = /^([<?]?)([\d;:]*)$/.exec(parameters) ?? [];
  const [codes = [], [modifiers = 0, phase = 0] = [], [third = 0] = []] = numbersOf(numbers);
  const [code = 0] = codes;
  if (prefix === "?" && final === "u") return { type: "reply", to: "keyboard", flags: code };
  if (prefix === "<" && /[Mm]/.test(final)) return mouseReport(code, modifiers, third, final === "m");
  if (prefix !== "") return undefined;
  if (final === "I" || final === "O") return { type: "focus", focused: final === "I" };
  if (final === "n") return { type: "reply", to: "status" };
  // F3 with a modifier looks like a cursor report from the first row, so we only ask from the second.
  if (final === "R" && code > 1) return { type: "reply", to: "cursor", x: modifiers - 1, y: code - 1 };
  if (final in RXVT_ENDINGS) return keyEvent(TILDE_KEYS[code], RXVT_ENDINGS[final] ?? 0);
  if (/[a-d]/.test(final)) return keyEvent(LETTER_KEYS[final.toUpperCase()], SHIFT);

  const held = heldBits(modifiers);
  if (final === "Z") return keyEvent("tab", held | SHIFT);
  if (final === "u") return keyEvent(kittyKey(codes, third, held), held, PHASES[phase]);
  // xterm's modifyOtherKeys.
  if (final === "~" && code === 27) return keyEvent(keyOfCode(third), held);
  const key = final === "~" ? TILDE_KEYS[code] : final === "z" ? SUN_KEYS[code] : LETTER_KEYS[final];
  return keyEvent(key, held, PHASES[phase]);
}
