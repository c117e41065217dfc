import { useRef, useState } from "react";
import type { OutcomeOf } from "../../engine/game.js";
import type { Climb } from "../../engine/night/climb/state.js";
import type { NightParts } from "../../engine/night/game.js";
import type { NightAction } from "../../engine/night/reduce.js";
import type { NightState } from "../../engine/night/state.js";
import { useRawInput } from "../display/hooks.js";
import { useSettings } from "../host.js";
import { useLoop } from "../scene/loop.js";

/** What each of Night's screens is given. */
export interface NightProps {
  state: NightState;
  send(action: NightAction): OutcomeOf<NightParts>;
}

/** What the dialogs at a halt on the way are given. */
export interface HaltProps extends NightProps {
  climb: Climb;
  /** Back from the recruits panel: the dice have been seen already. */
  isRevisit: boolean;
  openRecruits(): void;
}

export const HALT_WIDTH = 78;

const SETTLE_TICKS = 20;

/** A screen that interrupts play ignores keys for a moment, and the jump key always: they were meant for the fight. */
export function Settling(): null {
  const [settled, setSettled] = useState(false);
  const { keys } = useSettings();
  const passed = useRef(0);
  useLoop({
    running: !settled,
    onTicks(ticks) {
      passed.current += ticks;
      if (passed.current >= SETTLE_TICKS) setSettled(true);
    },
  });
  // An arrow is never held back, since the menu needs it.
  const isJump = (key: string): boolean =>
    key === "space" || (key.length === 1 && key === keys["night.jump"]);
  useRawInput((input) => input.type === "key" && (!settled || isJump(input.key)));
  return null;
}
