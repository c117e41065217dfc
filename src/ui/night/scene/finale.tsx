import { useLayoutEffect } from "react";
import type { Sprite } from "../../../engine/entries.js";
import { PX, sine } from "../../../engine/night/fight/space.js";
import { THEME } from "../../../text/theme.js";
import { useAnimation } from "../../kit/animation.js";
import { scatter } from "../../scene/particles.js";
import type { Puff } from "./commentary.js";
import type { View } from "./view.js";

const TICKS = 80;

interface FinaleProps {
  /** Given the way to read the animation's ticks while painting. */
  clock: { current: () => number };
  onDone(): void;
}

/** Holds the reward back while a boss comes apart. */
export function Finale({ clock, onDone }: FinaleProps): null {
  const { done, tick } = useAnimation(TICKS);
  useLayoutEffect(() => {
    clock.current = tick;
    if (done) onDone();
  });
  return null;
}

/** The boss crumbles from the top, and what comes off it rises as wisps. */
export function paintFinale(view: View, sprite: Sprite, { x, y }: Puff, flip: boolean, tick: number): void {
  const crumbled = (rows: string[]): string[] => rows.slice(Math.floor((rows.length * tick) / TICKS));
  const remains = { palette: sprite.palette, pixels: crumbled(sprite.pixels), ascii: crumbled(sprite.ascii) };
  const feet = y - (sprite.pixels.length * PX * 3) / 8;
  view.sprite(remains, x, feet, { flip, colour: THEME.ink });
  for (let mote = 0; mote < tick; mote++) {
    const age = tick - mote;
    const from = x + (scatter(mote, 17) - 8) * PX;
    const height = feet + sprite.pixels.length * PX * (1 - mote / TICKS);
    view.dot(
      from + (sine(age * 7 + mote * 50) * age) / 250,
      height + age * 24,
      "*",
      mote % 3 ? THEME.spirit : THEME.gold,
    );
  }
}
