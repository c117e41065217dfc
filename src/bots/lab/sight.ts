// What a glance at the beaker tells: where a vial is worth trying, and roughly what it would set off.
import { entry } from "../../engine/entries.js";
import type { Big } from "../../engine/lab/big.js";
import type { LabContent, Reaction } from "../../engine/lab/content.js";
import { spotsOf } from "../../engine/lab/game.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { chemistryOf, materialIn } from "../../engine/lab/physics/chemistry.js";
import { CELLS, type Census, cellAt, HEIGHT, unpack, WIDTH } from "../../engine/lab/physics/grid.js";
import type { Made } from "../../engine/lab/physics/trial.js";
import { partnersOf } from "../../engine/lab/preview.js";
import { type Aim, mouthOf, portionOf, scorePour, scratchCopy } from "../../engine/lab/scoring/pour.js";
import type { Card, LabState } from "../../engine/lab/state.js";
import type { Laws } from "../../engine/lab/vocabulary.js";
import { memo } from "../../engine/memo.js";
import { clamp, sum } from "../../engine/numbers.js";

/** Pixels to each side that a stream is taken to touch. */
const SPLASH = 5;
/** Pixels to the side, for each step of tilt, from which a stream comes down in the same place. */
const TILTED_REACH = 7;
/** The size and length that a guess gives each reaction and pour. */
const USUAL = { cells: 30, ticks: 150 };

/** The chips on offer between this card and the others, as "reacts with" shows them. */
export function kinship(content: LabContent, card: Card, others: readonly Card[]): number {
  const partners = partnersOf(content, entry(content.vials, card.vial).material);
  return sum(others, ({ vial }) => partners.get(entry(content.vials, vial).material)?.chips ?? 0);
}

const columns = memo<string[][]>(64);
const cells = new Int32Array(CELLS);

/** The materials in each column. */
function columnsOf(content: LabContent, beaker: string): string[][] {
  return columns(content, beaker, () => {
    const chemistry = chemistryOf(content);
    unpack(beaker, chemistry, cells);
    return Array.from({ length: WIDTH }, (_, x) => {
      const found: string[] = [];
      for (let y = 0; y < HEIGHT; y++) {
        const { id, state } = materialIn(chemistry, cells, cellAt(x, y));
        if (state !== "air" && state !== "wall" && id !== found.at(-1)) found.push(id);
      }
      return found;
    });
  });
}

function pouredBy(content: LabContent, laws: Laws, card: Card): string[] {
  return [portionOf(content, laws, card), ...laws.lace, ...laws.chaser].map(({ material }) => material);
}

/** Straight down on each of the beaker's spots, from the middle outwards. */
export function straightAims(content: LabContent, state: LabState, card: Card): Aim[] {
  const { tilt, wind } = lawsOf(content, state, card);
  const angle = clamp(-wind, -tilt, tilt) || 0;
  return spotsOf(content, state)
    .sort((a, b) => Math.abs(a - WIDTH / 2) - Math.abs(b - WIDTH / 2))
    .map((x) => ({ x, angle }));
}

export interface Sighted extends Aim {
  /** Something that the vial reacts with lies there. */
  touches: boolean;
}

/** The straight aims, less those over the same things as an earlier one. */
export function distinctAims(content: LabContent, state: LabState, card: Card): Sighted[] {
  const laws = lawsOf(content, state, card);
  const partners = pouredBy(content, laws, card).map((material) => partnersOf(content, material, laws));
  const all = columnsOf(content, state.table.beaker);
  const seen = new Set<string>();
  const aims: Sighted[] = [];
  for (const { x, angle } of straightAims(content, state, card)) {
    const [left = [], right = []] = [x - SPLASH, x + 1].map((from) => {
      const met: string[] = [];
      for (let column = from; column < from + SPLASH; column++) {
        for (const material of all[column] ?? []) if (!met.includes(material)) met.push(material);
      }
      return met.sort();
    });
    const sight = [left.join(), right.join()].sort().join("|");
    const touches = [...left, ...right].some((other) => partners.some((each) => each.has(other)));
    if (!seen.has(sight)) aims.push({ x, angle, touches });
    seen.add(sight);
  }
  return aims;
}

/** Streams from either side, tilted by `steps`, that come down where this one does. */
export function tiltedAims(
  content: LabContent,
  state: LabState,
  card: Card,
  { x }: Aim,
  steps: number,
): Aim[] {
  const laws = lawsOf(content, state, card);
  const { min, max } = mouthOf(laws);
  const tilt = Math.min(steps, laws.tilt);
  return [-tilt, tilt]
    .map((angle) => ({ x: x - (angle + laws.wind) * TILTED_REACH, angle }))
    .filter((aim) => tilt > 0 && aim.x >= min && aim.x <= max);
}

/** Every `step`-th column of the mouth, nearest this aim first. */
export function nearbyAims(content: LabContent, state: LabState, { x, angle }: Aim, step: number): Aim[] {
  const { min, max } = mouthOf(lawsOf(content, state));
  const aims: Aim[] = [];
  for (let away = step; away < WIDTH; away += step) aims.push({ x: x - away, angle }, { x: x + away, angle });
  return aims.filter((aim) => aim.x >= min && aim.x <= max);
}

/** The score of this card if it met everything in the beaker, and so did its products. It takes no physics. */
export function guessScore(content: LabContent, state: LabState, census: Census, card: Card): Big {
  const laws = lawsOf(content, state, card);
  const { reactions, decay, numbers } = chemistryOf(content, laws);
  const depths = new Map(pouredBy(content, laws, card).map((material) => [material, 1]));
  const made: Made[] = [];
  for (const [material, depth] of depths) {
    const happen = ({ id, family, becomes, leaves }: Reaction): void => {
      if (!family || made.some((each) => each.id === id)) return;
      made.push({ id, cells: USUAL.cells, tick: 0, x: 0, y: 0, depth });
      for (const product of [becomes, leaves])
        if (product && !depths.has(product)) depths.set(product, depth + 1);
    };
    for (const [other, reaction] of partnersOf(content, material, laws)) {
      if (other in census.amounts || depths.has(other)) happen(reaction);
    }
    const ageing = reactions[(decay[numbers.get(material) ?? 0] ?? 0) - 1];
    if (ageing) happen(ageing);
  }
  const result = { beaker: state.table.beaker, made, ticks: USUAL.ticks, census };
  return scorePour(content, scratchCopy(state), laws, { card, angle: 0 }, result).tally.score;
}
