import { memo } from "../../memo.js";
import type { Portion } from "../vocabulary.js";
import { type Chemistry, chemistryKey, chemistryOf, type Substances } from "./chemistry.js";
import {
  AIR,
  CELLS,
  cellAt,
  censusOf,
  columnOf,
  GAS,
  HEIGHT,
  pack,
  rowOf,
  STRIDE,
  unpack,
  WALL,
  WIDTH,
} from "./grid.js";
import { createMatter, type Matter } from "./matter.js";
import { driftOf, grainsOf, type Made, type Result, type Trial } from "./trial.js";

/** One pour, a tick at a time. The rules run it to its end, and the screen plays it back. */
export class Pouring {
  readonly matter: Matter;
  /** For each cell, `tick << 8 | reaction` of the last reaction there. */
  readonly sparks = new Int32Array(CELLS);
  done = false;
  private grains: number[] = [];
  private poured = 0;
  private tumbled = false;
  /** By reaction number. */
  private readonly counts = new Int32Array(256);
  private readonly firsts = new Int32Array(256);
  private readonly ranks = new Uint8Array(256);
  private readonly causes = new Uint8Array(256);
  private readonly depths = new Uint8Array(256);
  private order: number[] = [];
  private readonly resting = new Int32Array(CELLS);
  private unpacked: { beaker: string; chemistry: Chemistry } | undefined;

  constructor(
    content: Substances,
    private trial: Trial,
  ) {
    this.matter = createMatter(chemistryOf(content, trial.laws), (reaction, at, maker, otherMaker) =>
      this.note(reaction, at, maker, otherMaker),
    );
    this.begin(content, trial);
  }

  /** Starts another pour in the same memory. */
  begin(content: Substances, trial: Trial): this {
    const chemistry = chemistryOf(content, trial.laws);
    if (this.unpacked?.beaker !== trial.beaker || this.unpacked.chemistry !== chemistry) {
      unpack(trial.beaker, chemistry, this.resting);
      this.unpacked = { beaker: trial.beaker, chemistry };
    }
    this.matter.load(chemistry, this.resting);
    this.trial = trial;
    this.grains = grainsOf(trial, chemistry);
    this.poured = 0;
    this.done = false;
    this.tumbled = false;
    this.order = [];
    for (const table of [this.sparks, this.counts, this.ranks, this.causes, this.depths]) table.fill(0);
    return this;
  }

  /** The share of the vial that is still in it. */
  get left(): number {
    return 1 - this.poured / Math.max(1, this.grains.length);
  }

  step(): void {
    const { matter, trial } = this;
    matter.step();
    if (this.poured < this.grains.length) this.emit();
    if (!matter.busy && trial.tumble && !this.tumbled) this.tumble();
    this.done = !matter.busy || matter.tick >= trial.tickCap;
  }

  runTo(tick: number): this {
    while (!this.done && this.matter.tick < tick) this.step();
    return this;
  }

  private emit(): void {
    const { matter, grains } = this;
    const { x, nozzle, angle } = this.trial;
    const from = x - (nozzle >> 1);
    for (let column = Math.max(0, from); column < Math.min(WIDTH, from + nozzle); column++) {
      const at = cellAt(column, 0);
      if (this.poured === grains.length || !this.makeRoom(at)) continue;
      const grain = grains[this.poured] as number;
      matter.put(at, grain && matter.fresh(grain, 0, at) | (driftOf(angle, this.poured) << 24));
      this.poured++;
    }
  }

  /** Gas at the mouth is pushed to the highest air there is. Anything else blocks the stream. */
  private makeRoom(at: number): boolean {
    const { cells, chemistry } = this.matter;
    const cell = cells[at] as number;
    if (cell === AIR) return true;
    const room = chemistry.motion[cell & 255] === GAS ? cells.indexOf(AIR) : -1;
    if (room >= 0) this.matter.put(room, cell);
    return room >= 0;
  }

  /** Turns each stretch of a column between walls upside down. What is solid stays where it is. */
  private tumble(): void {
    const { matter } = this;
    const { cells, chemistry } = matter;
    const fixed = (at: number): boolean => cells[at] !== AIR && !chemistry.motion[(cells[at] ?? WALL) & 255];
    this.tumbled = true;
    for (let x = 0; x < WIDTH; x++) {
      for (let top = cellAt(x, 0); top < cellAt(x, HEIGHT); top += STRIDE) {
        let end = top;
        while (!fixed(end)) end += STRIDE;
        for (let upper = top, lower = end - STRIDE; upper < lower; upper += STRIDE, lower -= STRIDE) {
          const cell = cells[upper] as number;
          matter.put(upper, cells[lower] as number);
          matter.put(lower, cell);
        }
        top = end;
      }
    }
  }

  private note(reaction: number, at: number, maker: number, otherMaker: number): void {
    const { tick, chemistry } = this.matter;
    if (!chemistry.reactions[reaction - 1]?.family) return;
    this.sparks[at] = (tick << 8) | reaction;
    if (tick > this.trial.cutoff) return;
    if ((this.counts[reaction] as number)++ === 0) {
      this.ranks[reaction] = this.order.push(reaction);
      this.firsts[reaction] = (tick << 12) | at;
      this.depths[reaction] = 1;
    }
    this.link(reaction, maker);
    this.link(reaction, otherMaker);
  }

  /** Only a reaction that began earlier can be a cause, so a cycle adds no depth. */
  private link(reaction: number, maker: number): void {
    const { ranks, depths } = this;
    const rank = ranks[maker] as number;
    if (
      rank === 0 ||
      rank >= (ranks[reaction] as number) ||
      (depths[maker] as number) < (depths[reaction] as number)
    )
      return;
    this.causes[reaction] = maker;
    depths[reaction] = (depths[maker] as number) + 1;
  }

  /** The reactions so far. */
  made(): Made[] {
    const { reactions } = this.matter.chemistry;
    const made: Made[] = [];
    for (const reaction of this.order) {
      const first = this.firsts[reaction] as number;
      const cause = made[(this.ranks[this.causes[reaction] as number] as number) - 1];
      made.push({
        id: reactions[reaction - 1]?.id as string,
        cells: this.counts[reaction] as number,
        tick: first >> 12,
        x: columnOf(first & 4095),
        y: rowOf(first & 4095),
        depth: (cause?.depth ?? 0) + 1,
        ...(cause && { cause: cause.id }),
      });
    }
    return made;
  }

  finish(): Result {
    const { cells, chemistry, tick } = this.runTo(this.trial.tickCap).matter;
    return {
      beaker: pack(cells, chemistry),
      made: this.made(),
      ticks: tick,
      census: censusOf(cells, chemistry),
    };
  }
}

let spare: Pouring | undefined;

/** A pour at its start, in memory that the next call takes back. */
export function borrowPouring(content: Substances, trial: Trial): Pouring {
  spare = spare?.begin(content, trial) ?? new Pouring(content, trial);
  return spare;
}

let numbered = 0;
/** A short name for each recent beaker, so that its long text is never copied into a key. */
const tags = memo<number>(1000);
const results = memo<Result>(2000);

function keyOf({ laws, portions, laced, x, angle, nozzle, tumble, cutoff, tickCap }: Trial): string {
  const listed = (key: string, { material, amount }: Portion): string => `${key}${material}*${amount} `;
  const stream = `${portions.reduce(listed, "")}+${laced.reduce(listed, "")}`;
  return `${x} ${angle} ${nozzle} ${tumble} ${cutoff} ${tickCap} ${stream}${chemistryKey(laws)}`;
}

/** The same trial is not run twice: a preview, a bot's try and the pour itself share one result. Never change it. */
export function runTrial(content: Substances, trial: Trial): Result {
  const key = `${tags(content, trial.beaker, () => numbered++)} ${keyOf(trial)}`;
  return results(content, key, () => borrowPouring(content, trial).finish());
}
