import { expect, test } from "vitest";
import { KeyboardMode } from "../../src/terminal/keyboard.js";

test("a terminal that has not offered the kitty protocol is sent none of it", () => {
  const mode = new KeyboardMode();
  expect([mode.wantReleases(true), mode.hasReleases, mode.leave()]).toEqual(["", false, ""]);
});

test("releases are asked for only during play, with every key as a code, and the mode is given back", () => {
  const mode = new KeyboardMode();
  expect(mode.answered(0)).toBe("\x1b[>5u");
  expect([mode.wantReleases(false), mode.wantReleases(true)]).toEqual(["", "\x1b[=31u\x1b[?u"]);
  expect([mode.answered(31), mode.wantReleases(true), mode.hasReleases]).toEqual(["", "", true]);
  expect([mode.wantReleases(false), mode.leave(), mode.leave()]).toEqual(["\x1b[=5u", "\x1b[<u", ""]);
});

test("a terminal with only part of the protocol is not waited on for releases", () => {
  const mode = new KeyboardMode();
  mode.answered(0);
  mode.wantReleases(true);
  mode.answered(1);
  expect([mode.hasReleases, mode.wantReleases(true)]).toEqual([false, "\x1b[=5u"]);
});
