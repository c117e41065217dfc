// All that acts on the beaker between one tick of its matter and the next.
import { UNCHANGED } from "./chemistry.js";
import { Debris } from "./debris.js";
import { startDevice, stepDevices, type Working } from "./devices.js";
import { columnOf, rowOf } from "./grid.js";
import type { Pixels } from "./pixels.js";
import { Shoots } from "./shoots.js";
import { applyStroke } from "./strokes.js";
import type { Trial } from "./trial.js";

/** Ticks from one blast to the next, and the ticks that its debris needs to land before a pour is cut off. */
const BLAST = { every: 3, flight: 70 };

export class Forces {
  readonly debris: Debris;
  readonly devices: Working[];
  /** Each blast so far, for the screen to flash. */
  readonly blasts: { x: number; y: number; radius: number; tick: number }[] = [];
  private readonly shoots: Shoots;
  private fuse: { cell: number; reaction: number } | undefined;

  constructor(
    private readonly pixels: Pixels,
    private readonly trial: Trial,
  ) {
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
    const flying = this.debris.step();
    const growing = this.shoots.step(tick);
    return stepDevices(this.devices, tick) || flying || growing;
  }
}
