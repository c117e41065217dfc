import type { ReactElement } from "react";
import type { Clock } from "../../terminal/clock.js";
import { type Abilities, Terminal } from "../../terminal/terminal.js";
import { Display } from "./display.js";
import { renderInMemory } from "./memory-ink.js";
import { Root } from "./root.js";
import type { Device } from "./settings.js";

/** Milliseconds before drawing is tried again on a link that is backed up. */
const RETRY = 4;
/** Milliseconds after a dropped frame for which scenes are told to stay plain. */
const CONGESTION = 1000;

export interface TerminalDisplay {
  terminal: Terminal;
  display: Display;
}

/** Shows an Ink tree on the real terminal. */
export function showOnTerminal(
  app: ReactElement,
  clock: Clock,
  abilities: Abilities,
  onError: (error: unknown) => void,
): TerminalDisplay {
  let drawing = false;
  let droppedAt = Number.NEGATIVE_INFINITY;

  const terminal = new Terminal(process.stdin, process.stdout, clock, abilities, {
    input: (input) => display.dispatch(input),
    leaving: () => display.interrupt(),
    changed(cause) {
      display.setDevice(device());
      if (cause !== "reply") display.interrupt();
    },
  });
  const device = (): Device => ({
    ...terminal.size,
    needsAscii: abilities.depth === "none" || terminal.asciiOnly,
    keyReleases: terminal.keyReleases,
  });

  function draw(): void {
    terminal.wantReleases(display.all().some(({ wantsReleases }) => wantsReleases));
    if (terminal.backedUp) {
      droppedAt = clock.now();
      clock.after(RETRY, draw);
      return;
    }
    drawing = false;
    display.congested = clock.now() - droppedAt < CONGESTION;
    terminal.show(display.compose(), display.cursor, display.settings.ascii);
  }

  const display: Display = new Display(device(), clock, {
    invalidate() {
      if (!drawing) setImmediate(draw);
      drawing = true;
    },
    bell: () => terminal.bell(),
  });
  const tree = (
    <Root display={display} onError={onError}>
      {app}
    </Root>
  );
  // Ink also writes cursor codes here. A frame has more than one line.
  const write = (frame: string): void => {
    if (frame.includes("\n") && display.composer.setFrame(frame)) display.outlet.invalidate();
  };

  terminal.open();
  renderInMemory(tree, () => display.area.width, write);
  // Not left for the next turn: at the start, Node first waits for V8's background compilers, which takes a tenth of it.
  if (drawing) draw();
  return { terminal, display };
}
