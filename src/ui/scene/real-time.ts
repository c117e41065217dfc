import { useLayoutEffect, useRef, useState } from "react";
import { useCovered, useWidget } from "../display/hooks.js";
import { useSettings } from "../host.js";
import { useCueOf, useSoundCondition } from "../sound/context.js";
import { useLoop } from "./loop.js";
import { useReplayed } from "./replay-hooks.js";

const COUNT_FROM = 3;
const TICKS_A_COUNT = 24;

export interface RealTime {
  phase: "counting" | "running" | "paused";
  /** 3, 2, 1 while counting. */
  count: number;
  pause(): void;
  /** Play goes on after a count. */
  resume(): void;
}

/**
 * Real-time play. A stall, a resize, a suspend or lost focus pauses it, and an overlay holds it. It always
 * starts on a count, as it does each time `active` turns true (after a choice, say).
 */
export function useRealTime(active: boolean, advance: (ticks: number) => void): RealTime {
  const [paused, setPaused] = useState(false);
  const [count, setCount] = useState(COUNT_FROM);
  const counted = useRef(0);
  const { speed } = useSettings();
  const covered = useCovered();
  const replayed = useReplayed(active, advance);
  const running = active && !replayed && !paused && !covered;
  const pause = (): void => setPaused((already) => already || (active && !replayed));

  useWidget({ interrupt: pause, wantsReleases: active && !replayed });
  useSoundCondition("pause", active && !replayed && !running);
  useCueOf(running && (count > 0 ? `ui.count.${count}` : "ui.go"));
  useLayoutEffect(() => {
    if (running) return;
    counted.current = 0;
    setCount(COUNT_FROM);
  }, [running]);
  useLoop({
    running,
    speed: count === 0 ? speed / 100 : 1,
    onStall: pause,
    onTicks(ticks) {
      if (count === 0) return advance(ticks);
      counted.current += ticks;
      return setCount(Math.max(0, COUNT_FROM - Math.floor(counted.current / TICKS_A_COUNT)));
    },
  });
  const phase = paused ? "paused" : count > 0 && !replayed ? "counting" : "running";
  return { phase, count, pause, resume: () => setPaused(false) };
}
