import type { Cells } from "./cells.js";
import { Painter } from "./painter.js";

/** Writes screens as the lines of an asciicast, version 2. */
export class Asciicast {
  private readonly painter = new Painter("true");
  private readonly lines: string[];

  constructor(width: number, height: number, title: string) {
    this.lines = [JSON.stringify({ version: 2, width, height, title, env: { TERM: "xterm-256color" } })];
  }

  show(milliseconds: number, cells: Cells, asciiOnly: boolean): void {
    const changes = this.painter.paint(cells, undefined, asciiOnly);
    if (changes !== "") this.output(milliseconds, changes);
  }

  /** The last screen stays up, and the pen and the cursor are given back to whoever plays the cast. */
  finish(milliseconds: number, rows: number): string[] {
    this.output(milliseconds, `\x1b[0m\x1b[${rows};1H\x1b[?25h`);
    return this.lines.map((line) => `${line}\n`);
  }

  private output(milliseconds: number, text: string): void {
    this.lines.push(JSON.stringify([Math.round(milliseconds) / 1000, "o", text]));
  }
}
