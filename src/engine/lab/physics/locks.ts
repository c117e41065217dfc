// Which finds the reactions of one pour have reached.
import type { Reaction } from "../content.js";
import type { Chemistry } from "./chemistry.js";
import { CELLS, cellAt, HEIGHT, WIDTH } from "./grid.js";
import { FIND_SIZE, type Freed, type Lock, type Trial } from "./trial.js";

export function fits({ families, reactant }: Lock, reaction: Reaction): boolean {
  if (!reaction.family || (families && !families.includes(reaction.family))) return false;
  return reactant === undefined || reaction.of.includes(reactant) || reaction.with.includes(reactant);
}

export class Locks {
  /** For each cell, a bit for each find that a reaction there would free. */
  readonly near = new Int32Array(CELLS);
  /** In the order in which they were freed. */
  freed: Freed[] = [];
  private freedBits = 0;

  constructor(
    private chemistry: Chemistry,
    private trial: Trial,
  ) {
    this.begin(chemistry, trial);
  }

  /** Starts another pour in the same memory. */
  begin(chemistry: Chemistry, trial: Trial): void {
    const { finds, reach } = trial;
    this.chemistry = chemistry;
    this.trial = trial;
    this.freed = [];
    this.freedBits = 0;
    this.near.fill(0);
    finds.forEach(({ x, y }, find) => {
      for (let row = Math.max(0, y - reach); row < Math.min(HEIGHT, y + FIND_SIZE + reach); row++) {
        for (let column = Math.max(0, x - reach); column < Math.min(WIDTH, x + FIND_SIZE + reach); column++)
          (this.near[cellAt(column, row)] as number) |= 1 << find;
      }
    });
  }

  /** Reaction 0 is the blast of a tool or a toy, which frees any find. */
  touch(cell: number, reaction: number, tick: number): void {
    const reached = (this.near[cell] as number) & ~this.freedBits;
    if (reached === 0 || tick > this.trial.cutoff) return;
    const by = this.chemistry.reactions[reaction - 1];
    this.trial.finds.forEach((lock, find) => {
      if (!(reached & (1 << find)) || (by && !fits(lock, by))) return;
      const { x, y } = lock;
      this.freedBits |= 1 << find;
      this.freed.push({ x, y, tick, ...(by && { by: by.id }) });
    });
  }
}
