// The tuned path. Nothing here allocates, and a tick visits only the cells that are awake.
import { type Chemistry, GAS, POWDER, STILL, UNCHANGED } from "./chemistry.js";
import { AIR, arc, CELLS, cellAt, columnOf, HEIGHT, noise, rowOf, STRIDE, WIDTH } from "./grid.js";

// A cell is four bytes, from the lowest: material, the reaction that made it, life left, sideways speed.
const ONE_LIFE = 1 << 16;
const NO_DRIFT = 0xffffff;
/** The bits in the middle of a row, where its two words meet. */
const MIDDLE = (1 << 31) | 1;
/** Pixels that a liquid or gas slides in a tick. */
const SLIDE = 3;
/** The column that a falling grain steps to, -1, 0 or 1, by `drift << 6 | row`. */
const LEANS = Int8Array.from({ length: 256 << 6 }, (_, index) => {
  const [drift, row] = [((index >> 6) << 24) >> 24, index & 63];
  return Math.sign(arc(drift, row) - arc(drift, row - 1));
});

/**
 * Matter in motion. A cell falls asleep when nothing could happen to it on any tick, and wakes when
 * one of its eight neighbours changes, so the result is that of visiting every cell.
 */
export class Matter {
  readonly cells = new Int32Array(CELLS);
  tick = 0;
  /** Something happened in the last tick, or is waiting on chance. */
  busy = false;
  /** The tick on which each cell last changed: nothing acts twice in a tick. */
  private readonly stamps = new Uint16Array(CELLS);
  /** One bit a cell, two words a row. */
  private readonly awake = new Int32Array(CELLS / 32);
  private readonly lively = new Int32Array(CELLS / 32);

  constructor(
    public chemistry: Chemistry,
    private readonly onReaction: (reaction: number, at: number, maker: number, otherMaker: number) => void,
  ) {}

  /** Starts again from these material numbers. */
  load(chemistry: Chemistry, materials: Int32Array): void {
    const { cells, lively } = this;
    const { inert, life } = chemistry;
    this.chemistry = chemistry;
    this.tick = 0;
    this.stamps.fill(0);
    this.awake.fill(-1);
    lively.fill(0);
    cells.set(materials);
    for (let at = STRIDE; at < CELLS - STRIDE; at++) {
      const material = cells[at] as number;
      if (inert[material]) continue;
      (lively[at >> 5] as number) |= 1 << at;
      if (life[material]) cells[at] = this.fresh(material, 0, at);
    }
  }

  /** A new cell. Lives vary by up to a half, so that a cloud thins out and does not blink away. */
  fresh(material: number, maker: number, at: number): number {
    const life = this.chemistry.life[material] as number;
    return material | (maker << 8) | ((life + ((life * (noise(at, this.tick) >>> 24)) >> 9)) << 16);
  }

  put(at: number, cell: number): void {
    const { awake, lively } = this;
    const word = at >> 5;
    const bit = 1 << at;
    this.cells[at] = cell;
    this.stamps[at] = this.tick;
    this.busy = true;
    if (this.chemistry.inert[cell & 255]) (lively[word] as number) &= ~bit;
    else (lively[word] as number) |= bit;
    const around = bit | (bit << 1) | (bit >>> 1);
    (awake[word - 2] as number) |= around;
    (awake[word] as number) |= around;
    (awake[word + 2] as number) |= around;
    if ((bit & MIDDLE) === 0) return;
    const across = bit === 1 ? 1 << 31 : 1;
    (awake[(word ^ 1) - 2] as number) |= across;
    (awake[word ^ 1] as number) |= across;
    (awake[(word ^ 1) + 2] as number) |= across;
  }

  /** Bottom to top; left to right on odd ticks and right to left on even ones. */
  step(): void {
    const { awake, lively, stamps } = this;
    const tick = ++this.tick;
    const rightwards = (tick & 1) === 1;
    this.busy = false;
    for (let turn = HEIGHT * 2 + 1; turn >= 2; turn--) {
      const word = rightwards ? turn ^ 1 : turn;
      let ahead = -1;
      for (;;) {
        const due = (awake[word] as number) & (lively[word] as number) & ahead;
        if (due === 0) break;
        const place = 31 - Math.clz32(rightwards ? due & -due : due);
        ahead = rightwards ? -2 << place : ~(-1 << place);
        const at = (word << 5) | place;
        if (stamps[at] !== tick && !this.update(at)) (awake[word] as number) &= ~(1 << place);
      }
    }
  }

  /** False if the cell can sleep. */
  private update(at: number): boolean {
    const { cells, chemistry } = this;
    let cell = cells[at] as number;
    const material = cell & 255;
    const row = material << 8;
    let waiting = false;
    if (chemistry.reactive[material]) {
      const { pairs } = chemistry;
      let other = at + STRIDE;
      let reaction = pairs[row | ((cells[other] as number) & 255)] as number;
      for (let side = 0; reaction === 0 && side < 3; side++) {
        other = side === 2 ? at - STRIDE : at - 1 + side * 2;
        reaction = pairs[row | ((cells[other] as number) & 255)] as number;
      }
      if (reaction !== 0) {
        if ((noise(at, this.tick) & 255) < (chemistry.chance[reaction] as number))
          return this.react(reaction, at, other);
        waiting = true;
      }
    }
    if (chemistry.life[material]) {
      if ((cell & 0xff0000) <= ONE_LIFE) return this.react(chemistry.decay[material] as number, at, at);
      cell -= ONE_LIFE;
      cells[at] = cell;
      waiting = true;
    }
    if (waiting) this.busy = true;
    const motion = chemistry.motion[material] as number;
    return (motion !== STILL && this.move(at, cell, motion)) || waiting;
  }

  private move(at: number, moving: number, motion: number): boolean {
    const { cells } = this;
    const { displaces, pace, motion: motions } = this.chemistry;
    const row = (moving & 255) << 8;
    const fall = motion === GAS ? -STRIDE : STRIDE;
    const next = (cells[at + fall] as number) & 255;
    if (next === AIR && motion !== GAS) {
      const drift = moving >> 24;
      const lean = LEANS[((drift & 255) << 6) | (at >> 6)] as number;
      return lean !== 0 && cells[at + STRIDE + lean] === AIR
        ? this.swap(at, at + STRIDE + lean, moving)
        : this.drop(at, moving);
    }
    const cell = moving & NO_DRIFT;
    cells[at] = cell;
    const roll = noise(at, this.tick);
    const side = roll & 0x10000 ? 1 : -1;
    const ready = ((roll >> 8) & 255) < (pace[cell & 255] as number);
    if (displaces[row | next]) {
      if (motion !== GAS)
        return motions[next] === GAS || roll & 0x20000 ? this.swap(at, at + fall, cell) : this.wait();
      const sways = roll & 0x20000 && cells[at + fall + side] === AIR;
      return ready ? this.swap(at, sways ? at + fall + side : at + fall, cell) : this.wait();
    }
    const first = displaces[row | ((cells[at + side] as number) & 255)];
    const second = displaces[row | ((cells[at - side] as number) & 255)];
    if (!first && !second) return false;
    if (motion === POWDER) {
      if (first && displaces[row | ((cells[at + fall + side] as number) & 255)])
        return this.swap(at, at + fall + side, cell);
      if (second && displaces[row | ((cells[at + fall - side] as number) & 255)])
        return this.swap(at, at + fall - side, cell);
      return false;
    }
    const near = first ? this.dropFrom(at, side, fall, WIDTH) : 0;
    const nearer = second ? this.dropFrom(at, -side, fall, near === 0 ? WIDTH : near - 1) : 0;
    // A drop can open far along the row, where no neighbour would tell of it, so this cell stays awake.
    if (near === 0 && nearer === 0) return true;
    if (!ready) return this.wait();
    const way = nearer === 0 ? side : -side;
    const distance = nearer || near;
    if (distance === 1) return this.swap(at, at + way + fall, cell);
    let to = at + way;
    for (
      let left = Math.min(distance, SLIDE) - 1;
      left > 0 && displaces[row | ((cells[to + way] as number) & 255)];
      left--
    )
      to += way;
    return this.swap(at, to, cell);
  }

  /** How far along the row, through its own kind or what it can displace, there is a way down. 0 for none. */
  private dropFrom(at: number, way: number, fall: number, furthest: number): number {
    const { cells } = this;
    const { displaces } = this.chemistry;
    const material = (cells[at] as number) & 255;
    const row = material << 8;
    for (let distance = 1, there = at + way; distance <= furthest; distance++, there += way) {
      const met = (cells[there] as number) & 255;
      if (met !== material && !displaces[row | met]) return 0;
      if (displaces[row | ((cells[there + fall] as number) & 255)]) return distance;
    }
    return 0;
  }

  /** `swap` for the commonest move, straight down into air, where the two cells share their neighbours. */
  private drop(at: number, cell: number): true {
    const bit = 1 << at;
    if ((bit & MIDDLE) !== 0) return this.swap(at, at + STRIDE, cell);
    const { cells, awake, lively } = this;
    const word = at >> 5;
    const around = bit | (bit << 1) | (bit >>> 1);
    cells[at] = AIR;
    cells[at + STRIDE] = cell;
    this.stamps[at + STRIDE] = this.tick;
    this.busy = true;
    (lively[word] as number) &= ~bit;
    (lively[word + 2] as number) |= bit;
    for (let row = word - 2; row <= word + 4; row += 2) (awake[row] as number) |= around;
    return true;
  }

  private wait(): true {
    this.busy = true;
    return true;
  }

  private swap(from: number, to: number, cell: number): true {
    this.put(from, this.cells[to] as number);
    this.put(to, cell);
    return true;
  }

  private react(reaction: number, at: number, other: number): true {
    const { cells, chemistry } = this;
    const becomes = chemistry.becomes[reaction] as number;
    const leaves = chemistry.leaves[reaction] as number;
    this.onReaction(reaction, at, ((cells[at] as number) >> 8) & 255, ((cells[other] as number) >> 8) & 255);
    this.busy = true;
    if (leaves !== UNCHANGED) this.put(other, leaves === AIR ? AIR : this.fresh(leaves, reaction, other));
    if (becomes === UNCHANGED) return true;
    this.put(at, becomes === AIR ? AIR : this.fresh(becomes, reaction, at));
    const radius = becomes === AIR ? 0 : (chemistry.burst[reaction] as number);
    for (
      let y = Math.max(0, rowOf(at) - radius);
      radius > 0 && y <= Math.min(HEIGHT - 1, rowOf(at) + radius);
      y++
    ) {
      const reach = radius - Math.abs(y - rowOf(at));
      const last = cellAt(Math.min(WIDTH - 1, columnOf(at) + reach), y);
      for (let there = cellAt(Math.max(0, columnOf(at) - reach), y); there <= last; there++) {
        if (cells[there] === AIR) this.put(there, this.fresh(becomes, reaction, there));
      }
    }
    return true;
  }
}
