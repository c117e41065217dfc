import { Box, type DOMElement } from "ink";
import { render } from "ink-testing-library";
import type { ReactElement } from "react";
import { keyOf } from "../../content/controls.js";
import type { Cells } from "../../terminal/cells.js";
import { FakeClock } from "../../terminal/clock.js";
import { Decoder } from "../../terminal/decoder.js";
import { KEY_NAMES, keyPress } from "../../terminal/input.js";
import { widthOf } from "../../terminal/text.js";
import { Display } from "./display.js";
import { rectOf } from "./geometry.js";
import { act } from "./memory-ink.js";
import { Root } from "./root.js";
import { type Device, SMALLEST } from "./settings.js";

const FRAME = 1000 / 60;

function textIn(node: DOMElement["childNodes"][number]): string {
  return node.nodeName === "#text" ? node.nodeValue : node.childNodes.map(textIn).join("");
}

/** The text of each box that sticks out of the one it is in. */
function overflowing(parent: DOMElement): string[] {
  const outer = rectOf(parent);
  const { borderStyle, borderBottom = true, borderRight = true } = parent.style;
  const [bottom, right] = [borderStyle && borderBottom ? 1 : 0, borderStyle && borderRight ? 1 : 0];
  return parent.childNodes.flatMap((child) => {
    if (child.nodeName !== "ink-box") return [];
    const { x, y, width, height } = rectOf(child);
    const out = y + height > outer.y + outer.height - bottom || x + width > outer.x + outer.width - right;
    return out ? [textIn(child) || "(a canvas or an empty line)"] : overflowing(child);
  });
}

/** A screen in a test: press keys, move the clock, and read what a player would see. */
export class Mounted {
  /** How long `waitFor` waits, in milliseconds. It is under the five seconds that test runners allow, so that its error is the one shown. */
  static patience = 3000;
  readonly clock: FakeClock = new FakeClock();
  readonly display: Display;
  bells = 0;
  private readonly ink: ReturnType<typeof render>;
  private readonly decoder: Decoder;
  // The decoder has its own clock, because a lone Escape is dispatched by a timer, which must not run inside `act`.
  private readonly keyClock = new FakeClock();
  private readonly errors: unknown[] = [];

  constructor(element: ReactElement, device: Partial<Device>) {
    const {
      columns = SMALLEST.columns,
      rows = SMALLEST.rows,
      needsAscii = false,
      keyReleases = false,
    } = device;
    this.display = new Display({ columns, rows, needsAscii, keyReleases }, this.clock, {
      invalidate: () => undefined,
      bell: () => this.bells++,
    });
    this.decoder = new Decoder(
      this.keyClock,
      (event) => event.type !== "reply" && this.display.dispatch(event),
    );
    const tree = (
      <Root display={this.display} onError={(error) => this.errors.push(error)}>
        {element}
      </Root>
    );
    // ink-testing-library is fixed at 100 columns, so it starts empty and is given our width first.
    this.ink = render(<Box />);
    Object.defineProperty(this.ink.stdout, "columns", { get: () => this.display.area.width });
    this.ink.rerender(tree);
    this.catchUp();
  }

  /** @deprecated Another name for `display`. */
  get stage(): Display {
    return this.display;
  }

  private catchUp(): void {
    if (this.errors.length > 0) throw this.errors[0];
    this.display.composer.setFrame(this.ink.lastFrame() ?? "");
    // ink-testing-library keeps every frame, which a long test has no use for.
    this.ink.frames.length = 0;
  }

  /** Keys by name: "enter", "down", "escape", "r", "1". A control's name, such as "help", stands for its key. */
  press(...names: string[]): this {
    const keys = names.map((name) => keyOf(this.display.settings.keys, name));
    const unknown = keys.find((key) => [...key].length !== 1 && !KEY_NAMES.includes(key));
    if (unknown !== undefined)
      throw new Error(
        `There is no key "${unknown}". Give one character, or one of ${KEY_NAMES.join(", ")}; \`type\` takes raw bytes.`,
      );
    for (const key of keys) this.display.dispatch(keyPress(key));
    this.catchUp();
    return this;
  }

  /** Raw bytes, as a terminal would send them. */
  type(bytes: string): this {
    this.decoder.feed(bytes);
    this.catchUp();
    return this;
  }

  /** Clicks on the last place where this text is shown, which is the topmost layer's for a dialog's own words. */
  clickOn(text: string): this {
    const lines = this.text().split("\n");
    const y = lines.findLastIndex((line) => line.includes(text));
    const line = lines[y];
    if (line === undefined) throw new Error(`"${text}" is not on the screen:\n${lines.join("\n")}`);
    const at = `${widthOf(line.slice(0, line.indexOf(text))) + 1};${y + 1}`;
    return this.type(`\x1b[<0;${at}M\x1b[<0;${at}m`);
  }

  /** Lets time pass, a frame at a time. */
  advance(milliseconds: number): this {
    for (let left = milliseconds; left > 0; left -= FRAME) {
      this.keyClock.advance(Math.min(FRAME, left));
      act(() => this.clock.advance(Math.min(FRAME, left)));
      this.catchUp();
    }
    return this;
  }

  /** Waits for work that loads code or files, until this text is on the screen. */
  async waitFor(text: string, patience: number = Mounted.patience): Promise<this> {
    const deadline = Date.now() + patience;
    while (!this.text().includes(text)) {
      if (Date.now() > deadline)
        throw new Error(`"${text}" did not appear in ${patience} ms:\n${this.text()}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return this;
  }

  resize(columns: number, rows: number): this {
    this.display.setDevice({ ...this.display.device, columns, rows });
    this.display.interrupt();
    return this;
  }

  cells(): Cells {
    this.catchUp();
    return this.display.compose();
  }

  text(): string {
    return this.cells().toString();
  }

  /** Whatever does not fit: clipped lines, boxes that spill, and overlays larger than the screen. */
  overflows(): string[] {
    this.catchUp();
    const widgets = this.display.all();
    const { width, height } = this.display.area;
    let root = widgets.find(({ box }) => box?.current)?.box?.current;
    while (root?.parentNode) root = root.parentNode;
    const tooLarge = widgets.flatMap(({ floats, box }) => {
      const rect = floats && box?.current && rectOf(box.current);
      return rect && box?.current && (rect.width > width || rect.height >= height)
        ? [textIn(box.current as DOMElement)]
        : [];
    });
    return [
      ...widgets.flatMap(({ clipped }) => clipped ?? []),
      ...(root ? overflowing(root as DOMElement) : []),
      ...tooLarge,
    ];
  }

  unmount(): void {
    this.ink.unmount();
    this.ink.cleanup();
  }
}
