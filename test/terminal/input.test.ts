import fc from "fast-check";
import { expect, test } from "vitest";
import { keysBehind } from "../../src/terminal/layouts.js";
import { decoded } from "./support.js";

test.each([
  ["jjj", ["j", "j", "j"]],
  ["\x1b[A\x1bOB\x1b[1;5C\x1b[5~", ["up", "down", "ctrl+right", "pageup"]],
  ["\r \t\x7f\x03", ["enter", "space", "tab", "backspace", "ctrl+c"]],
  ["\r\n", ["enter"]],
  ["\x1b[<0;10;5M\x1b[<2;1;1m\x1b[<65;3;3M", ["left press 9,4", "right release 0,0", "wheelDown press 2,2"]],
  ["\x1b[M !!", ["left press 0,0"]],
  ["\x1b[200~q\r\x1b[Ae\x1b[201~x", ["paste q\r\x1b[Ae", "x"]],
  ["\x1b[O\x1b[I", ["focus false", "focus true"]],
  ["\x1b[1;1:3B\x1b[32;1:2u\x1b[99;5u\x1b[27u", ["down:release", "space:repeat", "ctrl+c", "escape"]],
  ["\x1b[2;9R\x1b[?1u\x1b[0n", ["reply cursor 8 1", "reply keyboard 1", "reply status"]],
  ["\x1b[1;5R\x1bOP\x1b[24~\x1b[[A\x1b]11;rgb:0/0/0\x07x", ["x"]],
  ["\x1b\x1b[A", ["escape", "up"]],
  ["\x1b1", ["escape", "1"]],
])("%j", (bytes, events) => {
  expect(decoded(bytes)).toEqual(events);
});

test("Escape is a key only once nothing has followed it", () => {
  expect([decoded("\x1b", 10), decoded("\x1b", 50), decoded("\x1b", 10, "[A", 50)]).toEqual([
    [],
    ["escape"],
    ["up"],
  ]);
});

test("a mouse report survives a slow link, and half of one is never typed", () => {
  expect(decoded("\x1b[<0;1", 400, "0;5M")).toEqual(["left press 9,4"]);
  expect(decoded("\x1b[<0;1", 5000, "q")).toEqual(["q"]);
});

test("input means the same wherever its reads are split, inside a syllable too", () => {
  const bytes = Buffer.from("a닭\x1b[A\x1b[<2;30;7M\x1b[200~붙임\x1b[201~\x1b[1;1:3B😀");
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(decoded(bytes.subarray(0, cut), 5, bytes.subarray(cut))).toEqual(decoded(bytes));
  }
});

test("random bytes never throw, never give a control code as a key, and never wedge the decoder", () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 6 }),
    fc.constantFrom("\x1b", "\x1b[", "\x1b[<", "\x1b[200~", "\x1b]", ";", ":", "99999999999", "u", "M", "~"),
  );
  const fuzz = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
    const events = decoded(...pieces.map((each) => Buffer.from(each)), Buffer.from("    "), 2000, "q");
    expect(events.at(-1)).toBe("q");
    expect(events.filter((event) => !event.startsWith("paste")).join("")).not.toMatch(/\p{Cc}/u);
  });
  fc.assert(fuzz, { seed: 27, numRuns: 2000 });
});

test("with a Korean input method on, jamo and syllables are the keys that typed them", () => {
  expect(["ㅂ", "ㄷ", "ㅉ", "가", "왜", "Q", "enter"].map((key) => keysBehind(key).join(" "))).toEqual([
    "q",
    "e",
    "w",
    "r k",
    "d h o",
    "q",
    "enter",
  ]);
});

test.each([
  ["Russian", "йЙсхъю", "qqc[]."],
  ["Ukrainian", "ії", "s]"],
  ["Greek", "ςεΨμ", "wecm"],
  ["Hebrew", "קשבץ", "eac."],
  ["Arabic", "ضؤةظ", "qcm/"],
])("on a %s layout, letters are the keys that they are on", (_, typed, keys) => {
  expect([...typed].flatMap(keysBehind).join("")).toBe(keys);
});

test("a byte that is not UTF-8 is dropped, and takes no key with it", () => {
  expect(decoded(Buffer.from([0xe9, 0x71, 0xff, 0x80, 0x1b, 0x5b, 0x41]))).toEqual(["q", "up"]);
});
