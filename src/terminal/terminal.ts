import { writeSync } from "node:fs";
import type { ReadStream, WriteStream } from "node:tty";
import type { Cells } from "./cells.js";
import type { Clock } from "./clock.js";
import type { ColourDepth } from "./colour.js";
import { Decoder } from "./decoder.js";
import { Flow } from "./flow.js";
import type { Input, Reply } from "./input.js";
import { ASK_KEYBOARD, KeyboardMode } from "./keyboard.js";
import { keysBehind } from "./layouts.js";
import { Painter, type Point } from "./painter.js";
import { EXIT_CODES, exitFirstOn, leaveProcess } from "./signals.js";

// Alternate screen, no cursor, no wrapping, mouse buttons and drags (SGR), focus, bracketed paste.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?2004h";
// The screen is cleared as well, for terminals with no alternate screen, such as GNU screen by default.
const LEAVE =
  "\x1b[?2026l\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l";
// Where the cursor stands after four symbols tells whether any was drawn two cells wide.
const PROBE = "─▀·→";
const ASK_WIDTH = `\x1b[2;1H${PROBE}\x1b[6n\x1b[2K`;

/** Milliseconds that leaving waits for the terminal's last answers. */
const PARTING_WAIT = 300;
/** Milliseconds given to signals that came with a SIGCONT. */
const SIGNAL_WAIT = 20;

export interface Abilities {
  depth: ColourDepth;
  utf8: boolean;
}

export interface TerminalListener {
  input(input: Input): void;
  /** The size or abilities changed, or the game came back from a suspend: draw everything again. */
  changed(cause: "resize" | "resume" | "reply"): void;
  /** The player is about to lose sight of the game, so whatever moves must stop. */
  leaving(): void;
}

/** The real terminal: its modes, its input and its output. It is put back as it was on every way out. */
export class Terminal {
  /** Symbols such as ─ cannot be sent, or take two cells here. */
  asciiOnly: boolean;
  private readonly keyboard = new KeyboardMode();
  private entered = false;
  /** Waiting to leave: nothing more is drawn, and no key is obeyed. */
  private closing = false;
  private exiting = false;
  private readonly painter: Painter;
  private readonly decoder: Decoder;
  private readonly flow: Flow;

  constructor(
    private readonly stdin: ReadStream,
    private readonly stdout: WriteStream & { fd: number },
    private readonly clock: Clock,
    { depth, utf8 }: Abilities,
    private readonly listener: TerminalListener,
  ) {
    this.asciiOnly = !utf8;
    this.painter = new Painter(depth);
    this.flow = new Flow(clock);
    this.decoder = new Decoder(clock, (event) => this.receive(event));
  }

  get size(): { columns: number; rows: number } {
    return { columns: this.stdout.columns || 80, rows: this.stdout.rows || 24 };
  }

  /** Key releases are reported when `wantReleases` asks for them. */
  get keyReleases(): boolean {
    return this.keyboard.hasReleases;
  }

  get backedUp(): boolean {
    return this.stdout.writableLength > 0 || this.flow.backedUp;
  }

  open(): void {
    process.on("exit", () => this.restore());
    if (process.platform === "win32") {
      // There is no time to wait for the terminal, so the game is paused and saved before any lock is dropped.
      process.prependListener("exit", (code) => code > 128 && !this.exiting && this.listener.leaving());
      exitFirstOn(["SIGHUP", "SIGINT", "SIGTERM", "SIGBREAK"]);
    } else {
      for (const [signal, code] of Object.entries(EXIT_CODES)) process.on(signal, () => this.exit(code));
      process.on("SIGTSTP", () => this.suspend());
      process.on("SIGCONT", () => this.continued());
    }
    for (const stream of [this.stdin, this.stdout]) stream.on("error", () => this.exit(EXIT_CODES.SIGHUP));
    this.stdin.on("end", () => this.exit(EXIT_CODES.SIGHUP));
    this.stdin.on("data", (chunk: Buffer) => this.decoder.feed(chunk));
    this.stdout.on("resize", () => this.redraw("resize"));
    this.enter();
  }

  show(cells: Cells, cursor: Point | undefined, asciiOnly: boolean): void {
    const frame =
      this.entered && !this.closing ? this.painter.paint(cells, cursor, asciiOnly || this.asciiOnly) : "";
    if (frame === "") return;
    const start = this.clock.now();
    this.stdout.write(this.flow.outgoing(frame));
    this.flow.wrote(this.clock.now() - start);
  }

  wantReleases(wanted: boolean): void {
    const codes = this.closing ? "" : this.keyboard.wantReleases(wanted);
    if (codes !== "") this.stdout.write(codes);
  }

  bell(): void {
    this.stdout.write("\x07");
  }

  /** Restores the terminal once its answers are in, so that none is typed into the shell. */
  async close(): Promise<void> {
    this.closing = true;
    const deadline = this.clock.now() + PARTING_WAIT;
    while (this.flow.awaited && this.clock.now() < deadline) {
      await new Promise<void>((resolve) => this.clock.after(5, resolve));
    }
    this.restore();
  }

  exit(code: number): void {
    if (this.exiting) return;
    this.exiting = true;
    // Not at once: Quit is chosen from inside a render.
    queueMicrotask(() => this.listener.leaving());
    void this.close().then(() => leaveProcess(code));
  }

  /** Safe to call at any time, and more than once. */
  restore(): void {
    if (!this.entered) return;
    this.entered = false;
    this.decoder.stop();
    try {
      writeSync(this.stdout.fd, this.keyboard.leave() + LEAVE);
      this.stdin.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing to put back.
    }
  }

  private enter(): void {
    this.entered = true;
    this.closing = false;
    this.stdin.setRawMode(true);
    this.stdout.write(ENTER + (this.asciiOnly ? "" : ASK_WIDTH) + ASK_KEYBOARD + this.flow.open());
  }

  private async suspend(): Promise<void> {
    if (this.closing) return;
    this.listener.leaving();
    await this.close();
    if (this.exiting) return;
    // The whole job, so that the shell gets its prompt back when we run under npx.
    process.removeAllListeners("SIGTSTP");
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", () => this.suspend());
    // This runs once the job is continued, or at once where no shell can stop it. `kill %1` sends SIGCONT
    // with its SIGTERM, which must be handled first: taking the terminal from the background stops us again.
    await new Promise((resolve) => this.clock.after(SIGNAL_WAIT, () => setImmediate(resolve)));
    if (!this.exiting) this.resume();
  }

  /** SIGSTOP gives no warning, and the shell resets the terminal's modes meanwhile. */
  private continued(): void {
    if (this.closing) return;
    this.restore();
    this.resume();
  }

  private resume(): void {
    this.enter();
    this.redraw("resume");
  }

  private redraw(cause: "resize" | "resume"): void {
    this.painter.forget();
    this.listener.changed(cause);
  }

  private receive(event: Input | Reply): void {
    if (event.type === "reply") this.onReply(event);
    else if (this.closing) return;
    else if (event.type === "key" && event.ctrl && event.phase !== "release") {
      const [key] = keysBehind(event.key);
      if (key === "c") this.exit(EXIT_CODES.SIGINT);
      if (key === "z" && process.platform !== "win32") void this.suspend();
      if (key === "l") this.redraw("resume");
    } else this.listener.input(event);
  }

  private onReply(reply: Reply): void {
    if (reply.to === "status") this.flow.receipt();
    else if (reply.to === "cursor" && reply.x > PROBE.length) {
      this.asciiOnly = true;
      this.listener.changed("reply");
    } else if (reply.to === "keyboard" && this.entered) {
      const had = this.keyReleases;
      this.stdout.write(this.keyboard.answered(reply.flags));
      if (had !== this.keyReleases) this.listener.changed("reply");
    }
  }
}
