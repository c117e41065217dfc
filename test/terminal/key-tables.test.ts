// The decoder against the published tables: the kitty keyboard protocol's, xterm's and rxvt's.
import { describe, expect, test } from "vitest";
import { decoded } from "./support.js";

const CSI = "\x1b[";
const SS3 = "\x1bO";
const MODIFIERS = { 2: "", 3: "alt+", 5: "ctrl+", 6: "ctrl+", 7: "ctrl+alt+", 9: "alt+" };
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

/** A sequence gives this key, or nothing, and neither swallows the next key nor leaves text behind. */
function expectKey(bytes, key) {
  expect([bytes, ...decoded(`${bytes}x`)]).toEqual([bytes, ...(key ? [key] : []), "x"]);
}

const LETTERS = { A: "up", B: "down", C: "right", D: "left", H: "home", F: "end" };
const TILDES = { 1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end" };

describe("kitty", () => {
  const CODES = {
    ...{ 27: "escape", 13: "enter", 9: "tab", 127: "backspace", 32: "space" },
    ...Object.fromEntries(range(0, 9).map((digit) => [57399 + digit, String(digit)])),
    ...{ 57409: ".", 57410: "/", 57411: "*", 57412: "-", 57413: "+", 57414: "enter", 57415: "=", 57416: "," },
    ...{ 57417: "left", 57418: "right", 57419: "up", 57420: "down", 57421: "pageup", 57422: "pagedown" },
    ...{ 57423: "home", 57424: "end", 57426: "delete" },
  };

  test("every functional key, pressed, repeated and released, with and without the locks", () => {
    const keys = [
      ...[27, 13, 9, 127, 32, ...range(57344, 57454)].map((code) => [code, "u", CODES[code]]),
      ...[..."ABCDEFHPQRS"].map((letter) => [1, letter, LETTERS[letter]]),
      ...[...range(2, 24), 57427].map((code) => [code, "~", TILDES[code]]),
    ];
    for (const [code, final, key] of keys)
      for (const locks of [1, 65, 129, 193])
        for (const [phase, suffix] of Object.entries({ 1: "", 2: ":repeat", 3: ":release" }))
          expectKey(`${CSI}${code};${locks}:${phase}${final}`, key && key + suffix);
  });

  test.each([
    ["Ctrl+C on a Russian layout", "1089::99;5u", "ctrl+c"],
    ["the same with no base key", "1089;5u", "ctrl+с"],
    ["a Russian letter with its text", "1081::113;;1081u", "q"],
    ["its release", "1081::113;1:3u", "q:release"],
    ["a Dvorak letter, which is not its US key", "111::115;;111u", "o"],
    ["Shift and /", "47:63;2;63u", "?"],
    ["Shift and / with no text", "47:63;2u", "?"],
    ["AltGr and 8 on a German layout", "56;;91u", "["],
    ["text with no key", "0;;54620u", "한"],
    ["Super and a letter", "113;9u", "alt+q"],
    ["a release while Ctrl is down", "1;5:3B", "down:release"],
  ])("%s", (_, sequence, key) => expectKey(CSI + sequence, key));
});

describe("xterm", () => {
  test("cursor, editing and function keys, in both cursor modes and with each modifier", () => {
    for (const letter of "ABCDEFHPQRS") {
      for (const start of [CSI, SS3]) expectKey(start + letter, LETTERS[letter]);
      for (const [held, name] of Object.entries(MODIFIERS))
        for (const start of [`${CSI}1;`, `${SS3}1;`, SS3])
          expectKey(start + held + letter, LETTERS[letter] && name + LETTERS[letter]);
    }
    for (const code of range(1, 34)) {
      expectKey(`${CSI}${code}~`, TILDES[code]);
      for (const [held, name] of Object.entries(MODIFIERS))
        expectKey(`${CSI}${code};${held}~`, TILDES[code] && name + TILDES[code]);
    }
  });

  test("the keypad in application mode", () => {
    const keys = ["space", "tab", "enter", ..."=*+,-./0123456789"];
    for (const [at, final] of [..." IMXjklmnopqrstuvwxy"].entries()) expectKey(SS3 + final, keys[at]);
  });

  test("Sun function keys", () => {
    const keys = { 3: "delete", 214: "home", 216: "pageup", 220: "end", 222: "pagedown" };
    for (const code of [1, 2, 3, ...range(192, 235)]) expectKey(`${CSI}${code}z`, keys[code]);
  });

  test.each([
    ["27;5;99~", "ctrl+c"],
    ["27;2;13~", "enter"],
    ["99;5u", "ctrl+c"],
    ["Z", "tab"],
    ["?2026;2$y", undefined],
  ])("CSI %s", (sequence, key) => expectKey(CSI + sequence, key));
});

test("rxvt's keys with Shift and Ctrl", () => {
  for (const code of range(1, 34))
    for (const [final, name] of Object.entries({ $: "", "^": "ctrl+", "@": "ctrl+" }))
      expectKey(CSI + code + final, TILDES[code] && name + TILDES[code]);
  for (const letter of "abcd") {
    expectKey(CSI + letter, LETTERS[letter.toUpperCase()]);
    expectKey(SS3 + letter, `ctrl+${LETTERS[letter.toUpperCase()]}`);
  }
  expect(decoded(`${CSI}3$`)).toEqual(["delete"]);
});

test("the Linux console's and PuTTY's own keys", () => {
  for (const letter of "ABCDE") expectKey(`${CSI}[${letter}`, undefined);
  expectKey(`${CSI}[5~`, "pageup");
  expectKey("\x1b\t", "tab");
});

test("an old mouse report in every column and row that it can name", () => {
  for (const at of range(0, 222)) {
    const report = Buffer.from([0x1b, 0x5b, 0x4d, 32, 33 + at, 255 - at]);
    expect(decoded(report, "닭")).toEqual([`left press ${at},${222 - at}`, "닭"]);
  }
});
