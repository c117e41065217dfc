// The world is whole numbers. x runs right and y runs up; a body's (x, y) is the middle of its feet.

import type { Sprite } from "../../entries.js";
import { memoBy } from "../../memo.js";
import type { SECOND } from "../../time.js";

/** Units to a pixel. Equal to the tick rate, so that pixels a second are also units a tick. */
export const PX: typeof SECOND = 60;
/** What every terminal shows. Nothing outside it can strike. */
export const VIEW = { w: 80 * PX, h: 40 * PX } as const;
export const GRAVITY = 3;
/** 400 ms: the least time that anything is on screen before it can hit. */
export const WARNING = 24;

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Body extends Box {
  vx: number;
  vy: number;
}

export function touches(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.w + b.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

export function middle(box: Box): number {
  return box.y + (box.h >> 1);
}

/** Which way `to` lies from `from`. */
export function side(from: number, to: number): 1 | -1 {
  return to < from ? -1 : 1;
}

export function percentOf(amount: number, percent: number): number {
  return Math.trunc((amount * percent) / 100) + 0;
}

/** Thousandths, by Bhaskara's formula: `Math.sin` differs between machines. */
export function sine(degrees: number): number {
  const turn = ((degrees % 360) + 360) % 360;
  const arc = (turn % 180) * (180 - (turn % 180));
  return (((turn < 180 ? 4000 : -4000) * arc) / (40500 - arc)) | 0;
}

/** Sends a body along (dx, dy) at this speed, turned by some degrees. */
export function launch(body: Body, dx: number, dy: number, speed: number, degrees = 0): void {
  const length = Math.sqrt(dx * dx + dy * dy);
  const [x, y] = length === 0 ? [speed, 0] : [(dx * speed) / length, (dy * speed) / length];
  const [sin, cos] = [sine(degrees), sine(degrees + 90)];
  body.vx = Math.round((x * cos - y * sin) / 1000) | 0;
  body.vy = Math.round((x * sin + y * cos) / 1000) | 0;
}

/** Throws a body so that it has gone (dx, dy) after this many ticks. */
export function toss(body: Body, dx: number, dy: number, ticks: number, gravity: number): void {
  body.vx = (dx / ticks) | 0;
  body.vy = (dy / ticks + (gravity * ticks) / 2) | 0;
}

/** The offset of one of `count` things that are `gap` apart, from their middle. */
export function fanned(index: number, count: number, gap: number): number {
  return (((2 * index - (count - 1)) * gap) / 2) | 0;
}

export const sizeOf = memoBy(
  ({ pixels }: Sprite): Readonly<{ w: number; h: number }> => ({
    w: Math.max(...pixels.map((row) => row.length)) * PX,
    h: pixels.length * PX,
  }),
);

/** Drops what `keep` rejects, in place: a tick makes no new lists. */
export function sweep<T>(items: T[], keep: (item: T) => boolean): void {
  let kept = 0;
  for (const item of items) if (keep(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
