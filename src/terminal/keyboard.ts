// The kitty keyboard protocol's flags.
const DISAMBIGUATE = 1;
const RELEASES = 2;
const ALTERNATES = 4;
const ALL_KEYS = 8;
const TEXT = 16;

/** Text still arrives as text, so input methods and dead keys work. */
const MENU_FLAGS = DISAMBIGUATE | ALTERNATES;
/** Never RELEASES without ALL_KEYS: older terminals then send Enter, Tab and Backspace again when they are let go. */
const PLAY_FLAGS = MENU_FLAGS | RELEASES | ALL_KEYS | TEXT;

export const ASK_KEYBOARD = "\x1b[?u";

/** Keeps the terminal's keyboard mode in step with the game. Each method returns the codes to write. */
export class KeyboardMode {
  /** The terminal can report that a key was let go. */
  hasReleases = false;
  /** Undefined until the terminal has said that it knows the protocol. */
  private flags: number | undefined;

  /** The first answer shows that the protocol is there. A later one shows which of PLAY_FLAGS took effect. */
  answered(flags: number): string {
    const isFirst = this.flags === undefined;
    this.hasReleases = isFirst || (flags & RELEASES) !== 0;
    this.flags ??= MENU_FLAGS;
    return isFirst ? `\x1b[>${MENU_FLAGS}u` : "";
  }

  wantReleases(wanted: boolean): string {
    const flags = wanted && this.hasReleases ? PLAY_FLAGS : MENU_FLAGS;
    if (this.flags === undefined || this.flags === flags) return "";
    this.flags = flags;
    return `\x1b[=${flags}u${flags === PLAY_FLAGS ? ASK_KEYBOARD : ""}`;
  }

  leave(): string {
    const codes = this.flags === undefined ? "" : "\x1b[<u";
    [this.flags, this.hasReleases] = [undefined, false];
    return codes;
  }
}
