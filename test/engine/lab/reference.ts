// The beaker's rules written plainly: every pixel is visited on every tick, and nothing sleeps.
// The tuned stepper must give exactly what this gives. Blasts, shoots and devices act between ticks, on either.

import { chemistryOf, UNCHANGED } from "../../../src/engine/lab/physics/chemistry.js";
import { Forces } from "../../../src/engine/lab/physics/forces.js";
import {
  AIR,
  arc,
  CELLS,
  cellAt,
  columnOf,
  HEIGHT,
  noise,
  pack,
  rowOf,
  unpack,
  WIDTH,
} from "../../../src/engine/lab/physics/grid.js";
import { Locks } from "../../../src/engine/lab/physics/locks.js";
import { driftOf, grainsOf } from "../../../src/engine/lab/physics/trial.js";

export function referencePour(content, trial) {
  const chemistry = chemistryOf(content, trial.laws);
  const material = unpack(trial.beaker, chemistry, new Int32Array(CELLS));
  const [life, drift, changed] = [0, 0, 0].map(() => new Int32Array(CELLS));
  const grains = grainsOf(trial, chemistry);
  const counts = {};
  const locks = new Locks(chemistry, trial);
  let tick = 0;
  let busy = true;
  let tumbled = !trial.tumble;
  let poured = 0;

  const at = (x, y) => material[cellAt(x, y)];
  const stateAt = (x, y) => chemistry.materials[at(x, y)].state;
  const canEnter = (mover, x, y) => chemistry.displaces[(mover << 8) | at(x, y)] === 1;
  const canSlip = (x, y, way) => canEnter(at(x, y), x + way, y) && canEnter(at(x, y), x + way, y + 1);
  const moves = (state) => state === "powder" || state === "liquid" || state === "gas";

  function create(x, y, made) {
    const cell = cellAt(x, y);
    const span = chemistry.life[made];
    material[cell] = made;
    life[cell] = span + Math.floor((span * (noise(cell, tick) >>> 24)) / 512);
    drift[cell] = 0;
    changed[cell] = tick;
    busy = true;
  }

  function swap(x, y, toX, toY) {
    const [from, to] = [cellAt(x, y), cellAt(toX, toY)];
    for (const layer of [material, life, drift]) {
      const kept = layer[from];
      layer[from] = layer[to];
      layer[to] = kept;
    }
    changed[from] = tick;
    changed[to] = tick;
    busy = true;
  }

  function react(number, x, y, otherX, otherY) {
    const { id, family, burst } = chemistry.reactions[number - 1];
    const [becomes, leaves] = [chemistry.becomes[number], chemistry.leaves[number]];
    if (chemistry.blast[number] || chemistry.climb[number]) forces.notice(number, cellAt(x, y), tick);
    if (family && tick <= trial.cutoff) counts[id] = (counts[id] ?? 0) + 1;
    if (family) for (const cell of [cellAt(x, y), cellAt(otherX, otherY)]) locks.touch(cell, number, tick);
    if (leaves !== UNCHANGED) create(otherX, otherY, leaves);
    if (becomes === UNCHANGED) return;
    create(x, y, becomes);
    for (let nearY = y - burst; becomes !== AIR && nearY <= y + burst; nearY++) {
      for (let nearX = x - burst; nearX <= x + burst; nearX++) {
        const inside = nearX >= 0 && nearX < WIDTH && nearY >= 0 && nearY < HEIGHT;
        if (inside && Math.abs(nearX - x) + Math.abs(nearY - y) <= burst && at(nearX, nearY) === AIR)
          create(nearX, nearY, becomes);
      }
    }
  }

  /** Below, left, right, above. */
  const [ACROSS, DOWN] = [
    [0, -1, 1, 0],
    [1, 0, 0, -1],
  ];

  function reacts(x, y) {
    const cell = cellAt(x, y);
    for (let side = 0; side < 4; side++) {
      const across = ACROSS[side];
      const down = DOWN[side];
      const number = chemistry.pairs[(at(x, y) << 8) | at(x + across, y + down)];
      if (number === 0) continue;
      busy = true;
      if ((noise(cell, tick) & 255) >= chemistry.chance[number]) break;
      react(number, x, y, x + across, y + down);
      return true;
    }
    if (chemistry.life[at(x, y)] === 0) return false;
    busy = true;
    if (--life[cell] > 0) return false;
    react(chemistry.decay[at(x, y)], x, y, x, y);
    return true;
  }

  function distanceToDrop(x, y, way, down) {
    const mover = at(x, y);
    if (!canEnter(mover, x + way, y)) return Number.POSITIVE_INFINITY;
    for (let there = x + way; at(there, y) === mover || canEnter(mover, there, y); there += way) {
      if (canEnter(mover, there, y + down)) return Math.abs(there - x);
    }
    return Number.POSITIVE_INFINITY;
  }

  function flow(x, y, side, down, ready) {
    const first = distanceToDrop(x, y, side, down);
    const second = distanceToDrop(x, y, -side, down);
    const way = second < first ? -side : side;
    const distance = Math.min(first, second);
    if (distance === Number.POSITIVE_INFINITY) return;
    busy = true;
    let slid = 1;
    while (slid < Math.min(3, distance) && canEnter(at(x, y), x + way * (slid + 1), y)) slid++;
    if (ready) swap(x, y, x + way * slid, distance === 1 ? y + down : y);
  }

  function move(x, y) {
    const cell = cellAt(x, y);
    const mover = at(x, y);
    const state = stateAt(x, y);
    const down = state === "gas" ? -1 : 1;
    if (state !== "gas" && at(x, y + 1) === AIR) {
      const lean = Math.sign(arc(drift[cell], y + 1) - arc(drift[cell], y));
      swap(x, y, at(x + lean, y + 1) === AIR ? x + lean : x, y + 1);
      return;
    }
    drift[cell] = 0;
    const roll = noise(cell, tick);
    const side = roll & 0x10000 ? 1 : -1;
    const coin = (roll & 0x20000) !== 0;
    const ready = ((roll >> 8) & 255) < chemistry.pace[mover];
    if (canEnter(mover, x, y + down)) {
      busy = true;
      if (state === "gas" && ready) swap(x, y, coin && at(x + side, y - 1) === AIR ? x + side : x, y - 1);
      if (state !== "gas" && (coin || stateAt(x, y + 1) === "gas")) swap(x, y, x, y + 1);
    } else if (state === "powder") {
      if (canSlip(x, y, side)) swap(x, y, x + side, y + 1);
      else if (canSlip(x, y, -side)) swap(x, y, x - side, y + 1);
    } else flow(x, y, side, down, ready);
  }

  function emit() {
    const mirrored = trial.mirror && tick % 2 === 0;
    for (let part = 0; part < trial.nozzle && poured < grains.length; part++) {
      const x = (mirrored ? WIDTH - 1 - trial.x : trial.x) - Math.floor(trial.nozzle / 2) + part;
      if (x < 0 || x >= WIDTH) continue;
      const room = stateAt(x, 0) === "gas" ? material.indexOf(AIR) : -1;
      if (room >= 0) swap(x, 0, (room % 64) - 8, Math.floor(room / 64) - 1);
      if (at(x, 0) !== AIR) continue;
      create(x, 0, grains[poured]);
      drift[cellAt(x, 0)] = driftOf(mirrored ? -trial.angle : trial.angle, poured++);
    }
  }

  function tumble() {
    tumbled = true;
    for (let x = 0; x < WIDTH; x++) {
      for (let y = 0, top = 0; y <= HEIGHT; y++) {
        if (at(x, y) === AIR || moves(stateAt(x, y))) continue;
        for (let upper = top, lower = y - 1; upper < lower; upper++, lower--) swap(x, upper, x, lower);
        top = y + 1;
      }
    }
  }

  for (let y = 0; y < HEIGHT; y++) for (let x = 0; x < WIDTH; x++) create(x, y, at(x, y));
  const forces = new Forces(
    {
      chemistry,
      cells: material,
      at: (cell) => material[cell],
      create: (cell, made) => create(columnOf(cell), rowOf(cell), made),
      swap: (first, second) => swap(columnOf(first), rowOf(first), columnOf(second), rowOf(second)),
      touch: (cell, reaction) => locks.touch(cell, reaction, tick),
    },
    trial,
    locks.freed,
  );
  while (busy && tick < trial.tickCap) {
    tick++;
    busy = false;
    for (let y = HEIGHT - 1; y >= 0; y--) {
      for (let turn = 0; turn < WIDTH; turn++) {
        const x = tick % 2 === 1 ? turn : WIDTH - 1 - turn;
        if (at(x, y) === AIR || changed[cellAt(x, y)] === tick) continue;
        if (!reacts(x, y) && moves(stateAt(x, y))) move(x, y);
      }
    }
    emit();
    if (forces.step(tick)) busy = true;
    if (!busy && !tumbled) tumble();
  }
  return { beaker: pack(material, chemistry), ticks: tick, counts, freed: locks.freed };
}

/** A tuned result in the reference's terms. */
export function comparable({ beaker, ticks, made, freed }) {
  return { beaker, ticks, freed, counts: Object.fromEntries(made.map(({ id, cells }) => [id, cells])) };
}
