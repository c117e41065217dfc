// What the environment says of the terminal.
import { WriteStream } from "node:tty";
import type { ColourDepth } from "./colour.js";

type Environment = Record<string, string | undefined>;

const DEPTHS: Record<number, ColourDepth> = { 1: "none", 4: "16", 8: "256", 24: "true" };
/** Node 20 does not know these, and ssh passes on TERM but not COLORTERM. */
const TRUE_COLOUR_TERMS = /direct|kitty|ghostty|alacritty|foot|wezterm|contour/;

/**
 * Node decides. It is shown only the variables that describe the terminal or the player's wish, since
 * it takes colours away under CI and tmux, and it is given TERM as the xterm with as many colours.
 */
export function colourDepth(env: Environment): ColourDepth {
  const { FORCE_COLOR, NO_COLOR, NODE_DISABLE_COLORS, TERM = "", TERM_PROGRAM, TERM_PROGRAM_VERSION } = env;
  const depthIn = (shown: Environment): ColourDepth =>
    DEPTHS[WriteStream.prototype.getColorDepth(shown)] ?? "16";
  if (FORCE_COLOR !== undefined) return depthIn({ FORCE_COLOR });
  const depth = depthIn({
    NO_COLOR: NO_COLOR || undefined,
    NODE_DISABLE_COLORS,
    TERM_PROGRAM,
    TERM_PROGRAM_VERSION,
    COLORTERM: TRUE_COLOUR_TERMS.test(TERM) ? "truecolor" : env.COLORTERM,
    TERM: TERM.includes("256") ? "xterm-256color" : "xterm",
  });
  // GNU screen 4 passes COLORTERM on, then misreads true colour as other attributes.
  const inScreen = env.STY || (TERM.startsWith("screen") && !env.TMUX);
  return inScreen && depth === "true" ? "256" : depth;
}

/**
 * Whether symbols outside ASCII can be sent. With no locale at all, as in a container, the terminal
 * itself is nearly always UTF-8, but tmux and screen would drop them. Windows has no such locale.
 */
export function speaksUtf8(env: Environment, platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return platform === "win32" || (locale ? /utf-?8/i.test(locale) : !env.TMUX && !env.STY);
}
