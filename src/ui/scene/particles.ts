// Particles keep no state: each one's place follows from a seed and a tick, so a replay draws the same.
import { SECOND } from "../../engine/time.js";
import type { Colour } from "../../terminal/colour.js";
import type { Scene } from "./scene.js";

/** The same number for the same index, in no visible order, from 0 up to `below`. */
export function scatter(index: number, below: number): number {
  return (Math.imul(Math.imul(index + 7, 0x9e3779b1) >>> 11, 0x85ebca6b) >>> 13) % below;
}

/** Sparks, dust, steam or confetti. */
export interface Burst {
  count: number;
  /** Ticks. */
  life: number;
  /** Pixels a second, of the fastest. */
  speed: number;
  /** Pixels a second that it gains downwards each second. Steam has less than 0. */
  gravity?: number;
  /** Degrees clockwise from the right, and the width of the fan. The default is all round. */
  aim?: readonly [direction: number, spread: number];
  colours: readonly Colour[];
  /** In ASCII a particle goes through these as it ages. */
  glyphs: string;
}

/** A burst that began at (x, y), `age` ticks ago. */
export function paintBurst(scene: Scene, burst: Burst, x: number, y: number, age: number, seed = 0): void {
  const { count, life, speed, gravity = 0, aim: [direction, spread] = [0, 360], colours, glyphs } = burst;
  const seconds = age / SECOND;
  for (let index = 0; index < count && age >= 0; index++) {
    const luck = scatter(seed * 61 + index, 100) / 100;
    const lasts = life * (1 - luck * 0.4);
    if (age >= lasts) continue;
    const angle = ((direction + spread * ((index + luck) / count - 0.5)) * Math.PI) / 180;
    const gone = speed * (0.4 + scatter(seed + index * 17, 61) / 100) * seconds * (1 - age / life / 2);
    scene.dot(
      x + Math.cos(angle) * gone,
      y + Math.sin(angle) * gone + (gravity * seconds * seconds) / 2,
      glyphs.charAt((age / lasts) * glyphs.length),
      colours[index % colours.length] ?? 0xffffff,
    );
  }
}

/** Rain, snow or fireflies. Speeds are pixels a second. */
export interface Weather {
  glyph: string;
  colour: Colour;
  drift: number;
  fall: number;
}

/** It is letters in both looks, because a whole pixel would be taken for something that can be touched. */
export function paintWeather(scene: Scene, weather: Weather, tick: number, scroll = 0, density = 1): void {
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  for (let mote = 0; mote < (scene.surface.columns / 8) * density; mote++) {
    const x = wrap(scatter(mote, 997) + (weather.drift * tick) / SECOND - scroll, scene.width);
    const y = wrap(scatter(mote + 50, 997) + (weather.fall * tick) / SECOND, scene.height);
    scene.surface.glyph(scene.toScreen(x), scene.rowOf(y), weather.glyph, weather.colour);
  }
}
