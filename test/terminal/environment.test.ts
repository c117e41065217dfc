import { expect, test } from "vitest";
import { colourDepth, speaksUtf8 } from "../../src/terminal/environment.js";

test.each([
  [{ COLORTERM: "truecolor", CI: "true" }, "true"],
  [{ TERM: "xterm-256color" }, "256"],
  [{ TERM: "rxvt-unicode-256color" }, "256"],
  [{ TERM: "linux" }, "16"],
  [{}, "16"],
  [{ TERM: "alacritty" }, "true"],
  [{ TERM: "foot" }, "true"],
  [{ TERM: "xterm-kitty" }, "true"],
  [{ TERM_PROGRAM: "iTerm.app", TERM_PROGRAM_VERSION: "3.5.0" }, "true"],
  [{ TERM_PROGRAM: "Apple_Terminal", TERM: "xterm-256color" }, "256"],
  [{ COLORTERM: "truecolor", NO_COLOR: "1" }, "none"],
  [{ TERM: "xterm-256color", NO_COLOR: "" }, "256"],
  [{ COLORTERM: "truecolor", FORCE_COLOR: "0" }, "none"],
  [{ COLORTERM: "truecolor", FORCE_COLOR: "1" }, "16"],
  [{ TERM: "linux", FORCE_COLOR: "2" }, "256"],
  [{ NO_COLOR: "1", STY: "1.pts-0", FORCE_COLOR: "3" }, "true"],
  [{ TERM: "screen.xterm-256color", COLORTERM: "truecolor", STY: "1.pts-0" }, "256"],
  [{ TERM: "screen", COLORTERM: "truecolor" }, "256"],
  [{ TERM: "screen", STY: "1.pts-0" }, "16"],
  [{ TERM: "screen-256color", COLORTERM: "truecolor", TMUX: "/tmp/t,1,0" }, "true"],
  [{ TERM: "tmux-256color", TMUX: "/tmp/t,1,0" }, "256"],
])("%j has colour depth %s", (env, depth) => {
  expect(colourDepth(env)).toBe(depth);
});

test.each([
  [{ LANG: "ko_KR.UTF-8" }, "linux", true],
  [{ LANG: "C", LC_CTYPE: "UTF-8" }, "darwin", true],
  [{ LANG: "en_US.utf8", LC_ALL: "C" }, "linux", false],
  [{ LANG: "de_DE.ISO-8859-1" }, "linux", false],
  [{}, "linux", true],
  [{ TMUX: "/tmp/t,1,0" }, "linux", false],
  [{ STY: "1.pts-0" }, "linux", false],
  [{ LANG: "C" }, "win32", true],
])("%j on %s can be sent symbols: %s", (env, platform, utf8) => {
  expect(speaksUtf8(env, platform)).toBe(utf8);
});
