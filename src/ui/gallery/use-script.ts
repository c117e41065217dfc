import { useEffect, useRef } from "react";
import { keyOf } from "../../content/controls.js";
import { keyPress } from "../../terminal/input.js";
import type { Display } from "../display/display.js";
import { useDisplay } from "../display/hooks.js";
import { useApp } from "../host.js";
import { type Driver, perform } from "./script.js";

/** Milliseconds between a script's keys, and between its checks of the screen. */
const SCRIPT_STEP = 20;

/** Drives the real display in real time. Once `isClosed`, its promises never resolve, which stops the script. */
function driverFor(display: Display, isClosed: () => boolean): Driver {
  const advance = (milliseconds: number): Promise<void> =>
    new Promise((resolve) => display.clock.after(milliseconds, () => isClosed() || resolve()));
  async function until(holds: () => boolean): Promise<void> {
    do await advance(SCRIPT_STEP);
    while (display.tooSmall || !holds());
  }
  return {
    advance,
    press: (key) =>
      until(() => true).then(() => display.dispatch(keyPress(keyOf(display.settings.keys, key)))),
    waitFor: (text) => until(() => display.compose().toString().includes(text)),
  };
}

/** Carries out a script on the screen, and again whenever `run` changes. A control's name stands for its key. */
export function useScript(script: string, run: unknown): void {
  const display = useDisplay();
  // A change of language is not a new run.
  const app = useRef(useApp());
  app.current = useApp();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `run` is there to start it again.
  useEffect(() => {
    let closed = false;
    void perform(
      script,
      driverFor(display, () => closed),
      app.current.t,
    );
    return () => {
      closed = true;
    };
  }, [script, run, display]);
}
