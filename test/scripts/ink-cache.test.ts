// The build replaces modules that are private to Ink, so an upgrade of Ink can break it with no error.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import * as ansi from "@alcalzone/ansi-tokenize";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import inkMeasureText from "../../node_modules/ink/build/measure-text.js";
import { MEASURERS } from "../../scripts/bundle.js";
import widthOf, { styledCharsFromTokens, styledCharsToString, tokenize } from "../../scripts/ink-cache.js";
import measureText from "../../scripts/ink-measure.js";

const read = (path) => readFileSync(`node_modules/${path}`, "utf8");

test("the module of Ink's that is replaced, and each that imports a replaced one, is as it was when last read", () => {
  const inks = readdirSync("node_modules/ink/build", { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .map((path) => `ink/build/${path.replaceAll("\\", "/")}`);
  const importers = [...inks, "widest-line/index.js"].filter((path) =>
    [...read(path).matchAll(/ from '([^']+)'/g)].some(([, specifier]) => MEASURERS.test(specifier)),
  );
  const digests = [...importers, "ink/build/measure-text.js"].map((path) => [
    path,
    createHash("sha256").update(read(path)).digest("hex").slice(0, 12),
  ]);
  expect(
    Object.fromEntries(digests),
    "Read what changed, make scripts/ink-cache.ts and ink-measure.ts match it, and only then update these",
  ).toEqual({
    "ink/build/dom.js": "dd539e922a9a",
    "ink/build/measure-text.js": "4562d24171af",
    "ink/build/output.js": "de9078c7fc64",
    "widest-line/index.js": "c56c70d00610",
  });
});

test.each([
  "",
  "plain",
  "심야 통닭 ₩5",
  "a\n닭닭\n",
  "👨‍👩‍👧 é",
  "\x1b[1m\x1b[38;2;1;2;3m닭 ▀▀\x1b[39m\x1b[22m x",
])("the stand-ins treat %j as the originals do", (text) => {
  expect(measureText(text)).toEqual(inkMeasureText(text));
  for (const line of text.split("\n")) {
    const original = ansi.styledCharsFromTokens(ansi.tokenize(line));
    expect(widthOf(line)).toBe(stringWidth(line));
    expect(styledCharsFromTokens(tokenize(line))).toEqual(original);
    expect(styledCharsToString(original)).toBe(ansi.styledCharsToString(original));
  }
});
