import type { ReactElement } from "react";
import type { Context } from "../app/context.js";
import type { OpenGame } from "../app/open-game.js";
import { Failure } from "../storage/failure.js";
import { realClock } from "../terminal/clock.js";
import { colourDepth } from "../terminal/colour.js";
import { type Showing, showOnTerminal } from "../ui/display/show.js";
import { reportCrash } from "./crash.js";

/** A command's hold on the terminal. It refuses to be made where there is none to draw on. */
export class Interactive {
  private showing: Showing | undefined;

  constructor(private readonly context: Context) {
    if (!process.stdin.isTTY || !process.stdout.isTTY) throw new Failure("cli.no-terminal", {}, 2);
    if (process.env.TERM === "dumb") throw new Failure("cli.dumb-terminal", {}, 2);
  }

  readonly quit = (): void => this.showing?.terminal.exit(0);

  /** `opened` gives the game that is being played at the moment of a crash. */
  show(app: ReactElement, opened: () => OpenGame | undefined = () => undefined): void {
    let crashed = false;
    const crash = async (error: unknown): Promise<void> => {
      // A broken loop may throw again while the terminal is being given back.
      if (crashed) return;
      crashed = true;
      await this.showing?.terminal.close();
      reportCrash(this.context, error, opened());
      process.exit(1);
    };
    process.on("uncaughtException", crash);
    // An error in the first render arrives before `showing` is set, so it waits a turn.
    this.showing = showOnTerminal(app, realClock, colourDepth(process.env, process.platform), (error) =>
      queueMicrotask(() => crash(error)),
    );
  }
}
