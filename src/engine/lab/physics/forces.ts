// All that acts on the beaker between one tick of its matter and the next.
import { UNCHANGED } from "./chemistry.js";
import { Debris } from "./debris.js";
import { startDevice, stepDevices, type Working } from "./devices.js";
import { columnOf, rowOf } from "./grid.js";
import type { Pixels } from "./pixels.js";
import { Shoots } from "./shoots.js";
import { applyStroke, type PlacedStroke } from "./strokes.js";
import { type Freed, pathOf, type Trial } from "./trial.js";

/** Ticks from one blast to the next, and the ticks that its debris needs to land before a pour is cut off. */
const BLAST = { every: 3, flight: 70 };

/** Ticks for which a freed find flashes before it shatters. */
const SHATTER_DELAY = 10;

export class Forces {
  readonly debris: Debris;
  readonly devices: Working[];
  /** Each blast so far, for the screen to flash. */
  readonly blasts: { x: number; y: number; radius: number; tick: number }[] = [];
  /** Each stroke of a toy so far, for the same. */
  readonly strikes: (PlacedStroke & { tick: number })[] = [];
  private readonly shoots: Shoots;
  /** The stream's column in each row, if anything waits for it to land. */
  private readonly path: number[];
  private shattered = 0;
  private fuse: { cell: number; reaction: number } | undefined;

  constructor(
    private readonly pixels: Pixels,
    private readonly trial: Trial,
    /** It grows as the pour goes on. */
    private readonly freed: readonly Freed[],
  ) {
    this.path = trial.impact.length > 0 ? pathOf(trial, pixels) : [];
    this.debris = new Debris(pixels);
    this.shoots = new Shoots(pixels);
    this.devices = trial.devices.map((device) => startDevice(pixels, device));
    if (trial.stroke) applyStroke(pixels, this.debris, trial.stroke);
  }

  /** Called for a reaction that blasts or climbs. The pixels are left alone until the tick is over. */
  notice(reaction: number, cell: number, tick: number): void {
    const { blast, climb, stem } = this.pixels.chemistry;
    if (blast[reaction]) this.fuse ??= { cell, reaction };
    if (climb[reaction] && stem[reaction] !== UNCHANGED)
      this.shoots.start(cell, climb[reaction] as number, stem[reaction] as number, reaction, tick);
  }

  /** Whether the pour must wait for something here. */
  step(tick: number): boolean {
    const { fuse, blasts } = this;
    this.fuse = undefined;
    if (
      fuse &&
      tick - (blasts.at(-1)?.tick ?? -BLAST.every) >= BLAST.every &&
      tick + BLAST.flight < this.trial.tickCap
    ) {
      const radius = this.pixels.chemistry.blast[fuse.reaction] as number;
      const blast = { x: columnOf(fuse.cell), y: rowOf(fuse.cell), radius, tick };
      blasts.push(blast);
      this.debris.blast(blast, radius, fuse.reaction, tick);
    }
    if (tick === this.path.length) {
      const landing = { x: this.path.at(-1) ?? 0, y: tick };
      for (const stroke of this.trial.impact) this.strike({ ...stroke, ...landing, tick }, 0);
    }
    const due = this.freed[this.shattered];
    if (due && this.trial.shatter.length > 0) this.shatter(due, tick);
    const flying = this.debris.step();
    const growing = this.shoots.step(tick);
    return stepDevices(this.devices, tick) || flying || growing || (!!due && this.trial.shatter.length > 0);
  }

  /** What comes out of a find is credited to the reaction that freed it, and so lengthens that chain. */
  private shatter({ x, y, by, tick: freedAt }: Freed, tick: number): void {
    if (tick < freedAt + SHATTER_DELAY) return;
    this.shattered++;
    const maker = this.pixels.chemistry.reactions.findIndex(({ id }) => id === by) + 1;
    for (const stroke of this.trial.shatter) this.strike({ ...stroke, x: x + 1, y, tick }, maker);
  }

  private strike(stroke: PlacedStroke & { tick: number }, maker: number): void {
    if (stroke.act === "blast" && stroke.tick + BLAST.flight >= this.trial.tickCap) return;
    this.strikes.push(stroke);
    applyStroke(this.pixels, this.debris, stroke, maker);
  }
}
