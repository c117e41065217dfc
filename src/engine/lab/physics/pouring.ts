import { memo } from "../../memo.js";
import type { Portion } from "../vocabulary.js";
import { type Chemistry, chemistryKey, chemistryOf, type Substances } from "./chemistry.js";
import { Forces } from "./forces.js";
import { AIR, CELLS, cellAt, censusOf, columnOf, GAS, pack, rowOf, unpack } from "./grid.js";
import { Locks } from "./locks.js";
import { createMatter, type Matter } from "./matter.js";
import type { Pixels } from "./pixels.js";
import { tumble } from "./strokes.js";
import { driftOf, grainsOf, type Made, type Result, streamOf, type Trial } from "./trial.js";

/** One pour, a tick at a time. The rules run it to its end, and the screen plays it back. */
export class Pouring {
  readonly matter: Matter;
  /** For each cell, `tick << 8 | reaction` of the last reaction there. */
  readonly sparks = new Int32Array(CELLS);
  done = false;
  /** Blasts, debris in flight and devices at work, for the screen to draw. */
  forces: Forces;
  readonly locks: Locks;
  readonly pixels: Pixels;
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
    const matter = createMatter(chemistryOf(content, trial.laws), (reaction, at, other) =>
      this.note(reaction, at, other),
    );
    const { cells } = matter;
    this.matter = matter;
    this.locks = new Locks(matter.chemistry, trial);
    this.pixels = {
      chemistry: matter.chemistry,
      cells,
      at: (cell) => (cells[cell] as number) & 255,
      create: (cell, material, maker) => matter.put(cell, material && matter.fresh(material, maker, cell)),
      swap(first, second) {
        const kept = cells[first] as number;
        matter.put(first, cells[second] as number);
        matter.put(second, kept);
      },
      touch: (cell, reaction) => this.locks.touch(cell, reaction, matter.tick),
    };
    this.forces = this.begin(content, trial).forces;
  }

  /** Starts another pour in the same memory. */
  begin(content: Substances, trial: Trial): this {
    const chemistry = chemistryOf(content, trial.laws);
    if (this.unpacked?.beaker !== trial.beaker || this.unpacked.chemistry !== chemistry) {
      unpack(trial.beaker, chemistry, this.resting);
      this.unpacked = { beaker: trial.beaker, chemistry };
    }
    this.matter.load(chemistry, this.resting);
    this.pixels.chemistry = chemistry;
    this.trial = trial;
    this.grains = grainsOf(trial, chemistry);
    this.poured = 0;
    this.done = false;
    this.tumbled = false;
    this.order = [];
    for (const table of [this.sparks, this.counts, this.ranks, this.causes, this.depths]) table.fill(0);
    this.locks.begin(chemistry, trial);
    this.forces = new Forces(this.pixels, trial, this.locks.freed);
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
    const waiting = this.forces.step(matter.tick);
    if (!matter.busy && !waiting && trial.tumble && !this.tumbled) {
      this.tumbled = true;
      tumble(this.pixels);
    }
    this.done = !(matter.busy || waiting) || matter.tick >= trial.tickCap;
  }

  runTo(tick: number): this {
    while (!this.done && this.matter.tick < tick) this.step();
    return this;
  }

  private emit(): void {
    const { matter, grains } = this;
    const { from, to, angle } = streamOf(this.trial, matter.tick);
    for (let column = from; column < to; column++) {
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

  private note(reaction: number, at: number, other: number): void {
    const { tick, chemistry, cells } = this.matter;
    if (chemistry.blast[reaction] || chemistry.climb[reaction]) this.forces.notice(reaction, at, tick);
    if (!chemistry.scores[reaction]) return;
    this.sparks[at] = (tick << 8) | reaction;
    if (tick > this.trial.cutoff) return;
    const { locks } = this;
    if (locks.near[at]) locks.touch(at, reaction, tick);
    if (locks.near[other]) locks.touch(other, reaction, tick);
    if ((this.counts[reaction] as number)++ === 0) {
      this.ranks[reaction] = this.order.push(reaction);
      this.firsts[reaction] = (tick << 12) | at;
      this.depths[reaction] = 1;
    }
    this.link(reaction, ((cells[at] as number) >> 8) & 255);
    this.link(reaction, ((cells[other] as number) >> 8) & 255);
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
      freed: this.locks.freed,
      thrown: this.forces.debris.thrown,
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

function keyOf(trial: Trial): string {
  const { laws, portions, laced, x, angle, nozzle, cutoff, tickCap, finds, reach, devices, stroke } = trial;
  const { impact, shatter } = trial;
  const listed = (key: string, { material, amount }: Portion): string => `${key}${material}*${amount} `;
  const stream = `${portions.reduce(listed, "")}+${laced.reduce(listed, "")}`;
  const marks = finds.reduce(
    (key, find) => `${key} ${cellAt(find.x, find.y)}:${find.families}${find.reactant ?? ""}`,
    `${reach}`,
  );
  const isPlain = devices.length + impact.length + shatter.length === 0 && !stroke;
  const extras = isPlain ? "" : JSON.stringify([devices, stroke, impact, shatter]);
  const switches = Number(trial.tumble) + 2 * Number(trial.mirror);
  return `${x} ${angle} ${nozzle} ${switches} ${cutoff} ${tickCap} ${marks} ${stream}${extras}${chemistryKey(laws)}`;
}

/** The same trial is not run twice: a preview, a bot's try and the pour itself share one result. Never change it. */
export function runTrial(content: Substances, trial: Trial): Result {
  const key = `${tags(content, trial.beaker, () => numbered++)} ${keyOf(trial)}`;
  return results(content, key, () => borrowPouring(content, trial).finish());
}
