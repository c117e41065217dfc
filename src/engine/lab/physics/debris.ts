// Blasts. What they throw leaves the grid, flies as particles, and lands as pixels again.
import { clamp } from "../../numbers.js";
import { UNCHANGED } from "./chemistry.js";
import { AIR, CELLS, cellAt, noise, WALL } from "./grid.js";
import { discAround, isFixed, isLoose, isOpen, openAbove, type Pixels, type Point } from "./pixels.js";

/** Places and speeds are in sixteenths of a pixel. */
export interface Particle extends Point {
  across: number;
  down: number;
  material: number;
  maker: number;
}

const GRAVITY = 2;
/** A tick is two half steps, so at this speed a particle skips no pixel. */
const FASTEST = 32;
const MOST_PARTICLES = 200;
/** From this radius, a blast breaks solids. */
const SHATTERS = 3;

const cellOf = (x: number, y: number): number => cellAt(x >> 4, y >> 4);

export class Debris {
  flying: Particle[] = [];
  /** Pixels thrown in this pour. */
  thrown = 0;

  constructor(private readonly pixels: Pixels) {}

  private isShielded(from: Point, to: Point): boolean {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step < steps; step++) {
      const x = from.x + Math.trunc(((to.x - from.x) * step) / steps);
      const y = from.y + Math.trunc(((to.y - from.y) * step) / steps);
      if (this.pixels.at(cellAt(x, y)) === WALL) return true;
    }
    return false;
  }

  /** Walls stand, and shield what is behind them. Whatever fuels the blast stays, to go off in its turn. */
  blast(centre: Point, radius: number, reaction: number, tick: number): void {
    const { pixels } = this;
    const { rubble, reactions, ids } = pixels.chemistry;
    const fuels = reactions[reaction - 1]?.of ?? [];
    for (const point of discAround(centre, radius)) {
      const cell = cellAt(point.x, point.y);
      const there = pixels.at(cell);
      if (there === AIR || there === WALL || this.isShielded(centre, point)) continue;
      const broken = radius >= SHATTERS ? (rubble[there] as number) : UNCHANGED;
      const material = isLoose(pixels, cell) ? there : broken;
      if (material === UNCHANGED || fuels.includes(ids[there] as string)) continue;
      if (this.flying.length === MOST_PARTICLES) return;
      const roll = noise(cell, tick) >>> 8;
      pixels.create(cell, AIR, 0);
      pixels.touch(cell, reaction);
      this.thrown++;
      this.flying.push({
        x: (point.x << 4) + 8,
        y: (point.y << 4) + 8,
        across: (point.x - centre.x) * 2 + (roll % (2 * radius + 1)) - radius,
        down: -Math.min(FASTEST, 12 + radius * 3 + ((roll >> 8) & 7)),
        material,
        maker: reaction,
      });
    }
  }

  /** Whether anything is still in the air. */
  step(): boolean {
    if (this.flying.length > 0) this.flying = this.flying.filter((particle) => this.fly(particle));
    return this.flying.length > 0;
  }

  /** It rises through loose matter, bounces off what is fixed, and lands on the first thing that it falls on. */
  private fly(particle: Particle): boolean {
    const { pixels } = this;
    particle.down = clamp(particle.down + GRAVITY, -FASTEST, FASTEST);
    for (let half = 0; half < 2; half++) {
      const x = particle.x + (particle.across >> 1);
      if (isFixed(pixels, cellOf(x, particle.y))) particle.across = -(particle.across >> 1);
      else particle.x = x;
      const y = particle.y + (particle.down >> 1);
      if (particle.down > 0 && !isOpen(pixels, cellOf(particle.x, y))) return this.land(particle);
      if (isFixed(pixels, cellOf(particle.x, y))) particle.down = 0;
      else particle.y = y;
    }
    return true;
  }

  private land({ x, y, material, maker }: Particle): false {
    let cell = openAbove(this.pixels, { x: x >> 4, y: y >> 4 });
    // Its column is full up to a wall, and matter is never lost.
    for (let other = 0; cell === undefined && other < CELLS; other++)
      if (this.pixels.at(other) === AIR) cell = other;
    if (cell !== undefined) this.pixels.create(cell, material, maker);
    return false;
  }
}
