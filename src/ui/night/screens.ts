import { useRef, useState } from "react";
import type { OutcomeOf } from "../../engine/game.js";
import type { NightParts } from "../../engine/mountain/game.js";
import type { Mountain, MountainAction } from "../../engine/mountain/mountain.js";
import { useLoop } from "../scene/loop.js";
import { useRawInput } from "../stage/hooks.js";

/** What each of Night's screens is given. */
export interface NightProps {
  state: Mountain;
  send(action: MountainAction): OutcomeOf<NightParts>;
}

const SETTLE_TICKS = 20;

/** A screen that interrupts play ignores keys for a moment, and Space always: they were meant for the fight. */
export function Settling(): null {
  const [settled, setSettled] = useState(false);
  const passed = useRef(0);
  useLoop({
    running: !settled,
    onTicks(ticks) {
      passed.current += ticks;
      if (passed.current >= SETTLE_TICKS) setSettled(true);
    },
  });
  useRawInput((input) => input.type === "key" && (!settled || input.key === "space"));
  return null;
}
