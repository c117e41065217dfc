// What a glance at the beaker tells: where each vial is worth a thought.

import { entry } from "../../engine/entries.js";
import type { LabAction } from "../../engine/lab/actions.js";
import { mouthOf, portionOf } from "../../engine/lab/aim.js";
import { ratio } from "../../engine/lab/big.js";
import { gemsLeft, isGuarded, settingOf } from "../../engine/lab/board/finds.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import { aimDown, meetsPartner, slantsAt } from "../../engine/lab/board/proof.js";
import { distinct, isSame } from "../../engine/lab/cards.js";
import type { LabContent } from "../../engine/lab/content.js";
import { partnersOf } from "../../engine/lab/foresight/partners.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { WIDTH } from "../../engine/lab/physics/grid.js";
import { spotsOf, swapRefusal } from "../../engine/lab/round.js";
import type { Card, LabState } from "../../engine/lab/state.js";
import { best, sum } from "../../engine/numbers.js";

/** The first item with the highest score. There must be one. */
export function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  return items.reduce((top, item) => (scoreOf(item) > scoreOf(top) ? item : top));
}

/** The chips on offer between this card and the others, as "reacts with" shows them. */
export function kinship(content: LabContent, card: Card, others: readonly Card[]): number {
  const partners = partnersOf(content, entry(content.vials, card.vial).material);
  return sum(others, ({ vial }) => partners.get(entry(content.vials, vial).material)?.chips ?? 0);
}

/** Columns from a guarded gem within which a spot may be the way to it. */
const BY_A_GUARD = 13;

/** Each vial in the hand, over each spot where it would meet something that it reacts with, and round each guard. */
export function promisingPours(content: LabContent, state: LabState): Pour[] {
  const { hand, beaker, board } = state.table;
  const spots = board?.spots.length ? board.spots : spotsOf(content, state);
  const guarded = gemsLeft(content, state.table).filter((gem) => isGuarded(content, gem));
  return distinct(hand).flatMap((card) => {
    const laws = lawsOf(content, state, card);
    const partners = partnersOf(content, portionOf(content, laws, card).material, laws);
    const isByGuard = (x: number): boolean => guarded.some((gem) => Math.abs(gem.x - x) <= BY_A_GUARD);
    return [
      ...spots
        .filter((x) => isByGuard(x) || meetsPartner(content, laws, beaker, card, x))
        .map((x) => aimDown(content, laws, beaker, x)),
      ...guarded
        .filter((gem) => partners.get(settingOf(content, beaker, gem).id)?.family === gem.family)
        .flatMap((gem) => slantsAt(content, laws, beaker, gem)),
    ].map((aim) => ({ card, ...aim }));
  });
}

/** Each vial in the hand, where it would be least in the way. */
export function idlePours(content: LabContent, state: LabState): Pour[] {
  const { hand, finds, beaker } = state.table;
  const gap = (x: number): number =>
    Math.min(WIDTH, ...finds.map((find) => (find.freed ? WIDTH : Math.abs(find.x - x))));
  const x = highest(spotsOf(content, state), gap);
  return distinct(hand).map((card) => ({
    card,
    ...aimDown(content, lawsOf(content, state, card), beaker, x),
  }));
}

/** The legal pours of this card that are these many columns and steps of tilt away. */
export function shifted(
  content: LabContent,
  state: LabState,
  pour: Pour,
  shifts: readonly (readonly [number, number])[],
): Pour[] {
  const laws = lawsOf(content, state, pour.card);
  const { min, max } = mouthOf(laws);
  return shifts
    .map(([across, turn]) => ({ card: pour.card, x: pour.x + across, angle: pour.angle + turn }))
    .filter(({ x, angle }) => x >= min && x <= max && Math.abs(angle) <= laws.tilt);
}

/** A little to each side, then tilted from each side so that the stream fans out over the same place. */
export const NEARBY = [
  [-3, 0],
  [3, 0],
  [-12, 2],
  [12, -2],
  [-6, 0],
  [6, 0],
  [-18, 3],
  [18, -3],
] as const;

/** What the round still needs, as a share of its target. */
export const shortfall = ({ table }: LabState): number => 1 - ratio(table.score, table.target);

export function pourOf({ table }: LabState, { card, x, angle }: Pour): LabAction {
  return { type: "pour", vial: table.hand.findIndex((each) => isSame(each, card)), x, angle };
}

/** A swap of the vial that these pours have least use for, if there is one to spare. */
export function swapOf(content: LabContent, state: LabState, wanted: readonly Pour[]): LabAction | undefined {
  const spare = wanted.reduce(
    (hand, { card }) => hand.toSpliced(hand.findIndex((each) => isSame(each, card)) >>> 0, 1),
    state.table.hand,
  );
  const card = best(spare, (each) => -kinship(content, each, state.cards));
  const vial = card ? state.table.hand.indexOf(card) : -1;
  return swapRefusal(state, vial) ? undefined : { type: "swap", vial };
}
