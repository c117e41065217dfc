import { createElement, type ReactElement } from "react";
import type { Context } from "../app/context.js";
import type { OpenGame } from "../app/open-game.js";
import { Failure } from "../storage/failure.js";
import { realClock } from "../terminal/clock.js";
import { colourDepth, speaksUtf8 } from "../terminal/environment.js";
import { showOnTerminal, type TerminalDisplay } from "../ui/display/show.js";
import { SoundSourceContext } from "../ui/sound/context.js";
import { reportCrash } from "./crash.js";
import { speakerSource } from "./sound-source.js";

/** Shows a command's screens on the terminal. The constructor throws if there is no terminal to draw on. */
export class Interactive {
  private shown: TerminalDisplay | undefined;

  constructor(private readonly context: Context) {
    if (!process.stdin.isTTY || !process.stdout.isTTY) throw new Failure("cli.no-terminal", {}, 2);
    if (process.env.TERM === "dumb") throw new Failure("cli.dumb-terminal", {}, 2);
  }

  readonly quit = (): void => this.shown?.terminal.exit(0);

  /** `opened` gives the game that is being played at the moment of a crash. */
  show(app: ReactElement, opened: () => OpenGame | undefined = () => undefined): void {
    let crashed = false;
    const crash = async (error: unknown): Promise<void> => {
      // A broken loop may throw again while the terminal is being given back.
      if (crashed) return;
      crashed = true;
      await this.shown?.terminal.close();
      reportCrash(this.context, error, opened());
      process.exit(1);
    };
    process.on("uncaughtException", crash);
    const abilities = { depth: colourDepth(process.env), utf8: speaksUtf8(process.env, process.platform) };
    const heard = createElement(SoundSourceContext, { value: speakerSource(this.context) }, app);
    // An error in the first render arrives before `shown` is set, so it waits a turn.
    this.shown = showOnTerminal(heard, realClock, abilities, (error) => queueMicrotask(() => crash(error)));
  }
}
