import { type Input, type Key, keyPress, type Mouse, type Reply } from "./input.js";

const LETTER_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};
const TILDE_KEYS: Record<number, string> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};
const CODE_KEYS: Record<number, string> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  // The kitty protocol's number pad.
  ...Object.fromEntries([..."0123456789"].map((digit) => [57399 + Number(digit), digit])),
  57414: "enter",
  57417: "left",
  57418: "right",
  57419: "up",
  57420: "down",
};
const PHASES = ["press", "press", "repeat", "release"] as const;
const PRINTABLE = /^[^\p{C}]$/u;

/** A key that arrives as one character. */
export function plainKey(character: string): Key | undefined {
  const code = character.codePointAt(0) ?? 0;
  const named = CODE_KEYS[code];
  if (named && code < 128) return keyPress(named);
  if (code >= 1 && code <= 26) return keyPress(String.fromCharCode(code + 96), { ctrl: true });
  return PRINTABLE.test(character) ? keyPress(character) : undefined;
}

export function mouseReport(code: number, x: number, y: number, released: boolean): Mouse | undefined {
  if (![code, x, y].every(Number.isSafeInteger) || x < 1 || y < 1 || code & 128) return undefined;
  const buttons =
    code & 64 ? (["wheelUp", "wheelDown"] as const) : (["left", "middle", "right", "none"] as const);
  const button = buttons[code & 3];
  const phase = code & 32 ? "drag" : released || button === "none" ? "release" : "press";
  return button && { type: "mouse", button, phase, x: x - 1, y: y - 1 };
}

function keyName(code: number, final: string): string | undefined {
  if (final === "~") return TILDE_KEYS[code];
  if (final === "Z") return "tab";
  if (final !== "u") return LETTER_KEYS[final];
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : "";
  return CODE_KEYS[code] ?? (PRINTABLE.test(character) ? character : undefined);
}

/** What `ESC [ parameters final` means. Keys that the game has no use for mean nothing. */
export function controlSequence(parameters: string, final: string): Input | Reply | undefined {
  if (parameters.startsWith("?")) return final === "u" ? { type: "reply", to: "keyboard" } : undefined;
  if (parameters.startsWith("<")) {
    const [code = -1, x = 0, y = 0] = parameters.slice(1).split(";").map(Number);
    return "Mm".includes(final) ? mouseReport(code, x, y, final === "m") : undefined;
  }
  if (!/^[\d;:]*$/.test(parameters)) return undefined;
  const [[code = 0] = [], [modifiers = 1, phase = 1] = []] = parameters
    .split(";")
    .map((part) => part.split(":").map(Number));
  if (final === "I" || final === "O") return { type: "focus", focused: final === "I" };
  if (final === "n") return { type: "reply", to: "status" };
  // F3 with a modifier looks like a cursor report from the first row, so we only ask from the second.
  if (final === "R")
    return code > 1 ? { type: "reply", to: "cursor", x: modifiers - 1, y: code - 1 } : undefined;
  const key = keyName(code, final);
  const held = Math.max(0, modifiers - 1);
  if (key === undefined) return undefined;
  return keyPress(key, {
    shift: final === "Z" || (held & 1) !== 0,
    alt: (held & 2) !== 0,
    ctrl: (held & 4) !== 0,
    phase: PHASES[phase] ?? "press",
  });
}
