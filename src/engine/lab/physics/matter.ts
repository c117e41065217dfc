// The tuned path. Nothing here allocates, and a tick visits only the cells that are awake.
import { type Chemistry, MOST_ENTRIES, UNCHANGED } from "./chemistry.js";
import {
  AIR,
  arc,
  CELLS,
  cellAt,
  columnOf,
  GAS,
  HEIGHT,
  noise,
  POWDER,
  rowOf,
  STILL,
  STRIDE,
  WIDTH,
} from "./grid.js";

/** The column that a falling grain steps to, -1, 0 or 1, by `drift << 6 | row`. */
const LEANS = Int8Array.from({ length: 256 << 6 }, (_, index) => {
  const [drift, row] = [((index >> 6) << 24) >> 24, index & 63];
  return Math.sign(arc(drift, row) - arc(drift, row - 1));
});

/**
 * Matter in motion. A cell falls asleep when nothing could happen to it on any tick, and wakes when
 * one of its eight neighbours changes, so the result is that of visiting every cell.
 */
export interface Matter {
  readonly cells: Int32Array;
  readonly chemistry: Chemistry;
  readonly tick: number;
  /** Something happened in the last tick, or is waiting on chance. */
  readonly busy: boolean;
  /** Starts again from these material numbers. */
  load(chemistry: Chemistry, materials: Int32Array): void;
  /** A new cell. Lives vary by up to a half, so that a cloud thins out and does not blink away. */
  fresh(material: number, maker: number, at: number): number;
  put(at: number, cell: number): void;
  /** Bottom to top; left to right on odd ticks and right to left on even ones. */
  step(): void;
}

/** Called before either cell changes. */
export type OnReaction = (reaction: number, at: number, other: number) => void;

/** A closure, so that V8 compiles its constants and its tables' addresses into the code: twice a class's speed. */
export function createMatter(first: Chemistry, onReaction: OnReaction): Matter {
  // A cell is four bytes, from the lowest: material, the reaction that made it, life left, sideways speed.
  const ONE_LIFE = 1 << 16;
  const NO_DRIFT = 0xffffff;
  /** The bits in the middle of a row, where its two words meet. */
  const MIDDLE = (1 << 31) | 1;
  /** Pixels that a liquid or gas slides in a tick. */
  const SLIDE = 3;
  /** What a cell that stays where it is does. Neither is a place that anything could move to. */
  const ASLEEP = -1;
  const AWAKE = 0;
  const cells = new Int32Array(CELLS);
  // One bit a cell, two words a row.
  const awake = new Int32Array(CELLS / 32);
  const lively = new Int32Array(CELLS / 32);
  /** Changed in this tick: nothing acts twice in one. */
  const changed = new Int32Array(CELLS / 32);
  const leans = LEANS;
  const pairs = new Uint8Array(MOST_ENTRIES << 8);
  const displaces = new Uint8Array(MOST_ENTRIES << 8);
  const motions = new Uint8Array(256);
  const lives = new Uint8Array(256);
  const reactive = new Uint8Array(256);
  const inert = new Uint8Array(256);
  const paces = new Uint16Array(256);
  const chances = new Uint16Array(256);
  const matter = { cells, chemistry: first, tick: 0, busy: false, load, fresh, put, step };

  function adopt(chemistry: Chemistry): void {
    matter.chemistry = chemistry;
    pairs.set(chemistry.pairs);
    displaces.set(chemistry.displaces);
    motions.set(chemistry.motion);
    lives.set(chemistry.life);
    reactive.set(chemistry.reactive);
    inert.set(chemistry.inert);
    paces.set(chemistry.pace);
    chances.set(chemistry.chance);
  }

  function load(chemistry: Chemistry, materials: Int32Array): void {
    if (chemistry !== matter.chemistry) adopt(chemistry);
    matter.tick = 0;
    awake.fill(-1);
    lively.fill(0);
    cells.set(materials);
    for (let at = STRIDE; at < CELLS - STRIDE; at++) {
      const material = cells[at] as number;
      if (inert[material]) continue;
      (lively[at >> 5] as number) |= 1 << at;
      if (lives[material]) cells[at] = fresh(material, 0, at);
    }
  }

  function fresh(material: number, maker: number, at: number): number {
    const life = lives[material] as number;
    return material | (maker << 8) | ((life + ((life * (noise(at, matter.tick) >>> 24)) >> 9)) << 16);
  }

  function put(at: number, cell: number): void {
    const word = at >> 5;
    const bit = 1 << at;
    cells[at] = cell;
    (changed[word] as number) |= bit;
    matter.busy = true;
    (lively[word] as number) = ((lively[word] as number) | bit) ^ ((inert[cell & 255] as number) << at);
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

  function step(): void {
    const odd = ++matter.tick & 1;
    matter.busy = false;
    changed.fill(0);
    for (let turn = HEIGHT * 2 + 1; turn >= 2; turn--) {
      const word = turn ^ odd;
      if (((awake[word] as number) & (lively[word] as number)) === 0) continue;
      let ahead = -1;
      for (;;) {
        const due = (awake[word] as number) & (lively[word] as number) & ~(changed[word] as number) & ahead;
        if (due === 0) break;
        const place = 31 - Math.clz32(odd ? due & -due : due);
        ahead = odd ? -2 << place : ~(-1 << place);
        const at = (word << 5) | place;
        const to = update(at);
        if (to === ASLEEP) (awake[word] as number) &= ~(1 << place);
        else if (to === at + STRIDE && ((1 << place) & MIDDLE) === 0) drop(at);
        else if (to !== AWAKE) {
          const cell = cells[at] as number;
          put(at, cells[to] as number);
          put(to, cell);
        }
      }
    }
  }

  /** Where the cell moves to, or `AWAKE` or `ASLEEP` if it stays. */
  function update(at: number): number {
    const cell = cells[at] as number;
    const material = cell & 255;
    const row = material << 8;
    let waiting = false;
    if (reactive[material]) {
      let other = at + STRIDE;
      let reaction = pairs[row | ((cells[other] as number) & 255)] as number;
      if (reaction === 0) {
        other = at - 1;
        reaction = pairs[row | ((cells[other] as number) & 255)] as number;
      }
      if (reaction === 0) {
        other = at + 1;
        reaction = pairs[row | ((cells[other] as number) & 255)] as number;
      }
      if (reaction === 0) {
        other = at - STRIDE;
        reaction = pairs[row | ((cells[other] as number) & 255)] as number;
      }
      if (reaction !== 0) {
        if ((noise(at, matter.tick) & 255) < (chances[reaction] as number)) return react(reaction, at, other);
        waiting = true;
      }
    }
    if (lives[material]) {
      if ((cell & 0xff0000) <= ONE_LIFE) return react(matter.chemistry.decay[material] as number, at, at);
      cells[at] = cell - ONE_LIFE;
      waiting = true;
    }
    const motion = motions[material] as number;
    let to = ASLEEP;
    if (motion === GAS || (motion !== STILL && cells[at + STRIDE] !== AIR)) to = move(at, motion);
    else if (motion !== STILL) {
      const lean = leans[((cell >>> 24) << 6) | (at >> 6)] as number;
      return cells[at + STRIDE + lean] === AIR ? at + STRIDE + lean : at + STRIDE;
    }
    return waiting && to <= AWAKE ? wait() : to;
  }

  /** Every move but a free fall. */
  function move(at: number, motion: number): number {
    const cell = (cells[at] as number) & NO_DRIFT;
    const row = (cell & 255) << 8;
    const fall = motion === GAS ? -STRIDE : STRIDE;
    const next = (cells[at + fall] as number) & 255;
    cells[at] = cell;
    const sinks = displaces[row | next];
    if (
      !sinks &&
      !displaces[row | ((cells[at + 1] as number) & 255)] &&
      !displaces[row | ((cells[at - 1] as number) & 255)]
    )
      return ASLEEP;
    const roll = noise(at, matter.tick);
    const side = ((roll >> 15) & 2) - 1;
    const ready = ((roll >> 8) & 255) < (paces[cell & 255] as number);
    if (sinks) {
      if (motion !== GAS) return motions[next] === GAS || roll & 0x20000 ? at + fall : wait();
      if (!ready) return wait();
      return roll & 0x20000 && cells[at + fall + side] === AIR ? at + fall + side : at + fall;
    }
    // Against the lid or the floor there is no further to go.
    if (at >> 6 === (motion === GAS ? 1 : HEIGHT)) return ASLEEP;
    const first = displaces[row | ((cells[at + side] as number) & 255)];
    const second = displaces[row | ((cells[at - side] as number) & 255)];
    if (motion === POWDER) {
      if (first && displaces[row | ((cells[at + fall + side] as number) & 255)]) return at + fall + side;
      if (second && displaces[row | ((cells[at + fall - side] as number) & 255)]) return at + fall - side;
      return ASLEEP;
    }
    // It cannot move, and to find a drop would only say again that the tick is busy.
    if (!ready && matter.busy) return AWAKE;
    const near = first ? dropFrom(at, side, fall, WIDTH) : 0;
    const nearer = second ? dropFrom(at, -side, fall, near === 0 ? WIDTH : near - 1) : 0;
    // A drop can open far along the row, where no neighbour would tell of it, so this cell stays awake.
    if (near === 0 && nearer === 0) return AWAKE;
    if (!ready) return wait();
    const way = nearer === 0 ? side : -side;
    const distance = nearer || near;
    if (distance === 1) return at + way + fall;
    let to = at + way;
    for (
      let left = Math.min(distance, SLIDE) - 1;
      left > 0 && displaces[row | ((cells[to + way] as number) & 255)];
      left--
    )
      to += way;
    return to;
  }

  /** How far along the row, through its own kind or what it can displace, there is a way down. 0 for none. */
  function dropFrom(at: number, way: number, fall: number, furthest: number): number {
    const material = (cells[at] as number) & 255;
    const row = material << 8;
    for (let distance = 1, there = at + way; distance <= furthest; distance++, there += way) {
      const met = (cells[there] as number) & 255;
      if (met !== material && !displaces[row | met]) return 0;
      if (displaces[row | ((cells[there + fall] as number) & 255)]) return distance;
    }
    return 0;
  }

  /** The commonest move, straight down, where the two cells share their neighbours. */
  function drop(at: number): void {
    const bit = 1 << at;
    const word = at >> 5;
    const around = bit | (bit << 1) | (bit >>> 1);
    const under = cells[at + STRIDE] as number;
    cells[at + STRIDE] = cells[at] as number;
    cells[at] = under;
    matter.busy = true;
    if (under === AIR) (lively[word] as number) &= ~bit;
    (lively[word + 2] as number) |= bit;
    (awake[word - 2] as number) |= around;
    (awake[word] as number) |= around;
    (awake[word + 2] as number) |= around;
    (awake[word + 4] as number) |= around;
  }

  function wait(): number {
    matter.busy = true;
    return AWAKE;
  }

  function react(reaction: number, at: number, other: number): number {
    const { chemistry } = matter;
    const becomes = chemistry.becomes[reaction] as number;
    const leaves = chemistry.leaves[reaction] as number;
    onReaction(reaction, at, other);
    if (leaves !== UNCHANGED) put(other, leaves === AIR ? AIR : fresh(leaves, reaction, other));
    if (becomes === UNCHANGED) return wait();
    put(at, becomes === AIR ? AIR : fresh(becomes, reaction, at));
    const radius = becomes === AIR ? 0 : (chemistry.burst[reaction] as number);
    for (
      let y = Math.max(0, rowOf(at) - radius);
      radius > 0 && y <= Math.min(HEIGHT - 1, rowOf(at) + radius);
      y++
    ) {
      const reach = radius - Math.abs(y - rowOf(at));
      const last = cellAt(Math.min(WIDTH - 1, columnOf(at) + reach), y);
      for (let there = cellAt(Math.max(0, columnOf(at) - reach), y); there <= last; there++) {
        if (cells[there] === AIR) put(there, fresh(becomes, reaction, there));
      }
    }
    return AWAKE;
  }

  adopt(first);
  return matter;
}
