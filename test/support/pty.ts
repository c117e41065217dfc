import { resolve } from "node:path";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { widthOf } from "../../src/terminal/text.js";

/** Milliseconds. It only catches a hang; set it lower to see a failure sooner. */
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

const { FORCE_COLOR: _forced, ...inherited } = process.env;

/** A program in a real pseudo-terminal, with a real terminal emulator at the other end. */
export class Pty {
  /** Everything the program has written. */
  raw = "";
  exitCode = undefined;

  constructor(
    args,
    {
      columns = 80,
      rows = 24,
      env = {},
      command = [process.execPath, resolve("dist/cli.js")],
      answers = true,
      cwd = undefined,
    } = {},
  ) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const [file, ...first] = command;
    this.process = spawn(file, [...first, ...args], {
      cols: columns,
      rows,
      cwd,
      env: {
        ...inherited,
        TERM: "xterm-256color",
        COLORTERM: "truecolor",
        LC_ALL: "C.UTF-8",
        NO_COLOR: "",
        STY: "",
        ...env,
      },
    });
    this.process.onData((data) => {
      this.raw += data;
      this.terminal.write(data);
    });
    if (answers) this.terminal.onData((answer) => this.send(answer));
    this.process.onExit(({ exitCode, signal }) => {
      this.exitCode = signal ? 128 + signal : exitCode;
    });
  }

  send(bytes) {
    if (this.exitCode === undefined) this.process.write(bytes);
    return this;
  }

  /** Types a line at a shell's prompt, over any late answer of the terminal's that has landed there. */
  command(line) {
    return this.send(`\x15${line}\r`);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  text() {
    const { active } = this.terminal.buffer;
    const row = (_, y) =>
      active
        .getLine(active.baseY + y)
        ?.translateToString(true, 0, this.terminal.cols)
        .trimEnd();
    return Array.from({ length: this.terminal.rows }, row).join("\n");
  }

  /** Waits until the screen has this text, matches this pattern, or passes this test. */
  async waitFor(wanted) {
    const seen = () => {
      // Half of a frame has arrived, which a terminal would not show yet.
      if (this.terminal.modes.synchronizedOutputMode && this.exitCode === undefined) return false;
      if (typeof wanted === "function") return wanted(this.text());
      return typeof wanted === "string" ? this.text().includes(wanted) : wanted.test(this.text());
    };
    for (const end = Date.now() + PATIENCE; !seen(); await sleep(5)) {
      if (Date.now() > end) throw new Error(`Never saw ${wanted}:\n${this.text()}`);
    }
    return this;
  }

  async exited() {
    await this.waitFor(() => this.exitCode !== undefined);
    await new Promise((done) => this.terminal.write("", done));
    return this.exitCode;
  }

  /** As when the window is closed or the connection drops. */
  hangUp() {
    this.process._socket.destroy();
  }

  /** Every cell on the screen. */
  cells() {
    const { cols, rows, buffer } = this.terminal;
    return Array.from({ length: cols * rows }, (_, at) =>
      buffer.active.getLine(buffer.active.baseY + Math.floor(at / cols)).getCell(at % cols),
    );
  }

  /** Clicks on the last place where this text is shown. */
  clickOn(text) {
    const lines = this.text().split("\n");
    const y = lines.findLastIndex((line) => line.includes(text));
    const at = `${widthOf(lines[y].slice(0, lines[y].indexOf(text))) + 1};${y + 1}`;
    return this.send(`\x1b[<0;${at}M\x1b[<0;${at}m`);
  }

  kill(signal = "SIGKILL") {
    if (this.exitCode === undefined) this.process.kill(signal);
  }
}
