import { BOLD, Cells, COVERED, INVERSE, PIXELS } from "./cells.js";
import { type Colour, type ColourDepth, sgr } from "./colour.js";
import { narrow } from "./narrow.js";

export interface Point {
  x: number;
  y: number;
}

const UNKNOWN = -1;
// Fades make endless colours; the cache is emptied before it matters.
const CACHED_COLOURS = 4096;

/** Remembers what the terminal shows, and writes only what turns that into the next frame. */
export class Painter {
  private shown: Cells | undefined;
  private cursor: Point | undefined;
  private narrowed = false;
  private readonly codes = new Map<number, string>();
  // The terminal's pen, as SGR parameters.
  private fg = "";
  private bg = "";
  private flags = UNKNOWN;

  constructor(private readonly depth: ColourDepth) {}

  /** After a resize or a suspend, nothing on the terminal can be trusted. */
  forget(): void {
    this.shown = undefined;
  }

  /** "" if nothing changed. `asciiOnly` swaps symbols for ASCII. */
  paint(next: Cells, cursor?: Point, asciiOnly = false): string {
    let out = "";
    if (
      this.shown?.width !== next.width ||
      this.shown.height !== next.height ||
      asciiOnly !== this.narrowed
    ) {
      this.shown = new Cells(next.width, next.height);
      this.shown.bg.fill(UNKNOWN);
      [this.flags, this.narrowed] = [UNKNOWN, asciiOnly];
      out = "\x1b[?25l";
      this.cursor = undefined;
    }
    for (let y = 0; y < next.height; y++) out += this.row(this.shown, next, y);
    if (cursor && (out !== "" || cursor.x !== this.cursor?.x || cursor.y !== this.cursor.y)) {
      out += `\x1b[${cursor.y + 1};${cursor.x + 1}H${this.cursor ? "" : "\x1b[?25h"}`;
    } else if (!cursor && this.cursor) out += "\x1b[?25l";
    this.cursor = cursor;
    return out === "" ? "" : `\x1b[?2026h${out}\x1b[?2026l`;
  }

  private row(shown: Cells, next: Cells, y: number): string {
    let out = "";
    let at = UNKNOWN;
    for (let x = 0, index = y * next.width; x < next.width; x++, index++) {
      const bg = next.bg[index] ?? 0;
      let fg = next.fg[index] ?? 0;
      let glyph = next.glyphs[index] ?? " ";
      const flags = next.flags[index] ?? 0;
      if (glyph === PIXELS && fg === bg) glyph = " ";
      if (glyph === " " && !(flags & INVERSE)) fg = UNKNOWN;
      if (
        glyph === shown.glyphs[index] &&
        fg === shown.fg[index] &&
        bg === shown.bg[index] &&
        flags === shown.flags[index]
      )
        continue;
      shown.glyphs[index] = glyph;
      shown.fg[index] = fg;
      shown.bg[index] = bg;
      shown.flags[index] = flags;
      if (glyph === COVERED) continue;
      if (at !== x) out += at === UNKNOWN ? `\x1b[${y + 1};${x + 1}H` : `\x1b[${x - at === 1 ? "" : x - at}C`;
      out += this.cell(glyph, fg, bg, flags);
      // Terminals disagree about the width of emoji, so the cursor is placed afresh after one.
      at = glyph.length > 1 ? UNKNOWN : x + (next.glyphs[index + 1] === COVERED ? 2 : 1);
    }
    return out;
  }

  private cell(glyph: string, fg: Colour, bg: Colour, flags: number): string {
    if (glyph === PIXELS && this.depth !== "none" && !this.narrowed && flags === this.flags) {
      // The lower half block shows the same two pixels, and may suit the colours the pen already has.
      const kept = (ink: Colour, paper: Colour): number =>
        Number(this.code(ink, false) === this.fg) + Number(this.code(paper, true) === this.bg);
      if (kept(bg, fg) > kept(fg, bg)) return `${this.pen(bg, fg, flags, false)}▄`;
    }
    return this.pen(fg, bg, flags, glyph !== PIXELS) + (this.narrowed ? narrow(glyph) : glyph);
  }

  private code(colour: Colour, background: boolean): string {
    const key = background ? ~colour : colour;
    let code = this.codes.get(key);
    if (code === undefined) {
      if (this.codes.size >= CACHED_COLOURS) this.codes.clear();
      code = this.depth === "none" ? "" : sgr(colour, this.depth, background);
      this.codes.set(key, code);
    }
    return code;
  }

  private pen(fg: Colour, bg: Colour, flags: number, isText: boolean): string {
    let changes = "";
    if (flags !== this.flags) {
      changes = `;0${flags & BOLD ? ";1" : ""}${flags & INVERSE ? ";7" : ""}`;
      [this.fg, this.bg, this.flags] = ["", "", flags];
    }
    const paper = this.code(bg, true);
    let ink = fg === UNKNOWN ? this.fg : this.code(fg, false);
    // Among 16 colours, dim text can land on its own background.
    if (this.depth === "16" && isText && fg !== UNKNOWN && Number(ink) + 10 === Number(paper)) {
      ink = ink === "90" ? "37" : "90";
    }
    if (ink !== this.fg) changes += `;${ink}`;
    if (paper !== this.bg) changes += `;${paper}`;
    this.fg = ink;
    this.bg = paper;
    return changes === "" ? "" : `\x1b[${changes.slice(1)}m`;
  }
}
