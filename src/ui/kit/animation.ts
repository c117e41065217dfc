import { useRef, useState } from "react";
import { useRawInput } from "../display/hooks.js";
import { useSettings } from "../host.js";
import { useLoop } from "../scene/loop.js";
import { useShow } from "../scene/replay-hooks.js";

export interface Animation {
  done: boolean;
  /** The ticks that have passed. Read it while painting: it changes without a render. */
  tick(): number;
}

/**
 * Plays once from mounting, for `ticks` sixtieths of a second. Any key or click ends it. With
 * `passThrough` that key then does its usual job too, so that a quick player loses nothing.
 */
export function useAnimation(ticks: number, { passThrough = false } = {}): Animation {
  const { reducedMotion, speed } = useSettings();
  const [done, setDone] = useState(reducedMotion);
  const passed = useRef(0);
  useShow({ playing: !done });
  useLoop({
    running: !done,
    speed: speed / 100,
    onTicks(more) {
      passed.current += more;
      if (passed.current >= ticks) setDone(true);
    },
  });
  useRawInput((input) => {
    const skips = !done && (input.type === "key" || input.type === "mouse") && input.phase === "press";
    if (skips) setDone(true);
    return skips && !passThrough;
  });
  return { done, tick: () => (done ? ticks : Math.min(ticks, passed.current)) };
}
