import { useContext, useLayoutEffect, useRef } from "react";
import { SECOND } from "../../engine/time.js";
import { useDisplay } from "../display/hooks.js";
import { ReplayContext } from "./replay-hooks.js";

const FRAME = 1000 / SECOND;
/** Milliseconds without a frame that count as a stall. The world does not catch up on one. */
const STALL = 250;

export interface Loop {
  running: boolean;
  /** 1 is 60 ticks a second. */
  speed?: number;
  /** The whole ticks that have passed: at least 1. A frame is drawn afterwards. */
  onTicks(ticks: number): void;
  onStall?(): void;
}

/** The one fixed-step loop. While it is not running there is no timer. */
export function useLoop(loop: Loop): void {
  const display = useDisplay();
  const replay = useContext(ReplayContext);
  const latest = useRef(loop);
  useLayoutEffect(() => {
    latest.current = loop;
  });
  useLayoutEffect(() => {
    if (!loop.running) return undefined;
    const { clock, outlet } = display;
    let last = clock.now();
    let due = last + FRAME;
    // Half a tick in hand, so that a timer's jitter does not give frames of 0 and 2 ticks.
    let owed = 0.5;
    let cancel = clock.after(FRAME, frame);
    function frame(): void {
      const now = clock.now();
      const elapsed = now - last;
      last = now;
      due = Math.max(due + FRAME, now + 1);
      cancel = clock.after(due - now, frame);
      if (elapsed > STALL) latest.current.onStall?.();
      else owed += (elapsed / FRAME) * (latest.current.speed ?? 1) * (replay?.speed ?? 1);
      const ticks = Math.floor(owed);
      owed -= ticks;
      if (ticks > 0) latest.current.onTicks(ticks);
      outlet.invalidate();
    }
    return () => cancel();
  }, [loop.running, display, replay]);
}
