import type { ReactElement } from "react";
import type { Clock } from "../../terminal/clock.js";
import type { ColourDepth } from "../../terminal/colour.js";
import { Terminal } from "../../terminal/terminal.js";
import { renderInMemory } from "./memory-ink.js";
import { Root } from "./root.js";
import { type Device, Stage } from "./stage.js";

/** Milliseconds between looks at a link that is backed up. */
const RETRY = 4;
/** Milliseconds after a dropped frame for which scenes are told to stay plain. */
const CONGESTION = 1000;

export interface Showing {
  terminal: Terminal;
  stage: Stage;
}

/** Shows an Ink tree on the real terminal. */
export function showOnTerminal(
  app: ReactElement,
  clock: Clock,
  depth: ColourDepth,
  onError: (error: unknown) => void,
): Showing {
  let drawing = false;
  let droppedAt = Number.NEGATIVE_INFINITY;

  const terminal = new Terminal(process.stdin, process.stdout, clock, depth, {
    input: (input) => stage.dispatch(input),
    leaving: () => stage.interrupt(),
    changed(cause) {
      stage.setDevice(device());
      if (cause !== "reply") stage.interrupt();
    },
  });
  const device = (): Device => ({
    ...terminal.size,
    needsAscii: depth === "none" || terminal.wideSymbols,
    keyReleases: terminal.keyReleases,
  });

  function draw(): void {
    if (terminal.backedUp) {
      droppedAt = clock.now();
      clock.after(RETRY, draw);
      return;
    }
    drawing = false;
    stage.congested = clock.now() - droppedAt < CONGESTION;
    terminal.show(stage.compose(), stage.cursor, stage.asciiOnly);
  }

  const stage: Stage = new Stage(device(), clock, {
    invalidate() {
      if (!drawing) setImmediate(draw);
      drawing = true;
    },
    bell: () => terminal.bell(),
  });
  const tree = (
    <Root stage={stage} onError={onError}>
      {app}
    </Root>
  );
  // Ink also writes cursor codes here. A frame has more than one line.
  const write = (frame: string): void => void (frame.includes("\n") && stage.setFrame(frame));

  terminal.open();
  renderInMemory(tree, () => stage.area.width, write);
  return { terminal, stage };
}
