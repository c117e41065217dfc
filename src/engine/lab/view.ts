import { copy } from "../json.js";
import { entriesOf } from "../records.js";
import { mouthOf } from "./aim.js";
import { type Reason, reasonsFor } from "./autopsy.js";
import type { Big } from "./big.js";
import { sortedCards } from "./cards.js";
import type { LabContent, LabRules } from "./content.js";
import { lawsOf, targetOf } from "./laws.js";
import { chemistryOf } from "./physics/chemistry.js";
import { CELLS, cellAt, HEIGHT, unpack, WIDTH } from "./physics/grid.js";
import { spotsOf } from "./round.js";
import { censusIn } from "./scoring/facts.js";
import { priceOf, rerollPrice, vialsInPacks } from "./shop/stock.js";
import type { Goods, LabState, Layout, Table } from "./state.js";

export interface LabView
  extends Omit<LabState, "streams" | "table" | "shop" | "unlocks" | "next">,
    Omit<Table, "beaker" | "board" | "beforePour"> {
  /** The template on the table. */
  board: string | null;
  /** In the shop, the board of the round to come. */
  next: (Pick<Layout, "id" | "finds" | "devices"> & { beaker: string[] }) | null;
  spots: number[];
  /** A row of glyphs for each row of pixels. */
  beaker: string[];
  contents: Record<string, number>;
  mouth: { min: number; max: number };
  tilt: number;
  /** Of each round of this ante. */
  targets: Big[];
  offers: (Goods & { price: number })[];
  rerollPrice: number;
  reasons: Reason[];
}

export function drawnBeaker(content: LabContent, beaker: string): string[] {
  const chemistry = chemistryOf(content);
  const cells = unpack(beaker, chemistry, new Int32Array(CELLS));
  const glyphs = (y: number): string[] =>
    Array.from(
      cells.subarray(cellAt(0, y), cellAt(WIDTH, y)),
      (material) => chemistry.materials[material]?.glyph ?? " ",
    );
  return Array.from({ length: HEIGHT }, (_, y) => glyphs(y).join(""));
}

export function viewOf(content: LabContent, state: LabState): LabView {
  const { streams: _streams, unlocks: _unlocks, table, shop, next, ...open } = copy(state);
  const { board, beforePour: _beforePour, ...shown } = table;
  const laws = lawsOf(content, state);
  return {
    ...open,
    ...shown,
    board: board?.id ?? null,
    next: next && {
      id: next.id,
      finds: next.finds,
      devices: next.devices,
      beaker: drawnBeaker(content, next.beaker),
    },
    spots: spotsOf(content, state),
    pile: laws.peek ? table.pile : sortedCards(table.pile),
    beaker: drawnBeaker(content, table.beaker),
    contents: { ...censusIn(content, table.beaker).amounts },
    mouth: mouthOf(laws),
    tilt: laws.tilt,
    targets: content.labRules.rounds.map((_, round) => targetOf(content, state, round)),
    offers:
      state.phase === "shop"
        ? shop.offers.map((goods) => ({ ...goods, price: priceOf(content, state, goods) }))
        : [],
    rerollPrice: rerollPrice(content, state),
    reasons: state.phase === "lost" ? reasonsFor(content, state) : [],
  };
}

/** What the shop has in this ante that it did not have in the last. */
export function newsOf(
  content: LabContent,
  state: LabState,
): { vials: string[]; opens: (keyof LabRules["opens"])[] } {
  return {
    vials: vialsInPacks(content, state)
      .filter(({ ante }) => ante === state.ante)
      .map(({ id }) => id),
    opens: entriesOf(content.labRules.opens).flatMap(([name, ante]) => (ante === state.ante ? [name] : [])),
  };
}
