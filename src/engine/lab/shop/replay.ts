// A past round played again with another build: the same board, and the same moves.
import { entry } from "../../entries.js";
import { best, sum } from "../../numbers.js";
import type { Scene } from "../aim.js";
import type { Big } from "../big.js";
import { lookInto } from "../board/finds.js";
import { standing } from "../board/scene.js";
import type { LabContent } from "../content.js";
import { partnersOf } from "../foresight/partners.js";
import { lawsOf } from "../laws.js";
import { HEIGHT, WIDTH } from "../physics/grid.js";
import type { Point } from "../physics/pixels.js";
import { layTable } from "../round.js";
import { makeMove, type Poured, scratchCopy } from "../scoring/pour.js";
import type { Goods, LabState, Layout, Move, Table, Tally } from "../state.js";
import type { Laws } from "../vocabulary.js";
import { gain } from "./shop.js";

/** `devices` are where the player put them. Any other is put in its likely column. */
export type PastRound = Pick<Table, "moves"> & Partial<Pick<Table, "devices">> & { board: Layout };

/** Where a device meets most to work on: over the gem whose column holds most that it reacts with. */
export function likelyColumn(
  content: LabContent,
  laws: Laws,
  { beaker, finds }: Scene,
  id: string,
): number | undefined {
  const { kind, material } = entry(content.devices, id);
  const at = lookInto(content, beaker);
  const partners = partnersOf(content, material ?? "", laws);
  const chipsAt = ({ x }: Point): number => {
    const met = new Set<string>();
    for (let y = 0; y < HEIGHT && partners.size > 0; y++) met.add(at(x, y).id);
    return sum([...met], (other) => partners.get(other)?.chips ?? 0);
  };
  const richest = best(
    finds.filter(({ freed }) => !freed),
    chipsAt,
  );
  if (richest && chipsAt(richest) > 0) return richest.x + 1;
  // With nothing to react with, it is put where it is least in the way.
  const gapAt = (x: number): number => Math.min(WIDTH, ...finds.map((find) => Math.abs(find.x - x)));
  return kind === "fan" ? 0 : best([0, WIDTH / 3, (WIDTH * 2) / 3, WIDTH - 1], gapAt);
}

/** Lays the round out on `state` and makes its moves, changing `state`. */
export function replayRound(
  content: LabContent,
  state: LabState,
  { board, moves, devices = [] }: PastRound,
  turn = 0,
): void {
  const table = layTable(content, state, board);
  const laws = lawsOf(content, state);
  const placed = devices.filter(({ fixed }) => !fixed);
  table.devices = table.devices.map((device) => {
    if (device.fixed) return device;
    const at = placed.findIndex(({ id }) => id === device.id);
    const [put] = at < 0 ? [] : placed.splice(at, 1);
    if (put) return { ...put };
    const x = likelyColumn(content, laws, table, device.id) ?? device.x;
    return standing(content, table.beaker, device.id, x, false);
  });
  state.table = table;
  for (const move of moves) replayMove(content, state, move, turn);
}

/** Makes a past move with the devices that were open for it, and with its vial treated as a copy in today's deck is. */
export function replayMove(content: LabContent, state: LabState, move: Move, turn = 0): Poured {
  if (!("card" in move)) return makeMove(content, state, move);
  const { table, cards } = state;
  table.devices = table.devices.map((device) => {
    const shut = !device.fixed && !!move.shut?.includes(device.id);
    return shut === !!device.shut ? device : { ...device, shut };
  });
  const copies = cards.filter(({ vial }) => vial === move.card.vial);
  return makeMove(content, state, {
    card: copies[turn % copies.length] ?? move.card,
    x: move.x,
    angle: move.angle,
  });
}

/** The last round played again with today's build, and with `goods` as well if `bought`. */
export function replayed(
  content: LabContent,
  state: LabState,
  goods: Goods,
  bought: boolean,
  round: PastRound,
): LabState {
  // The boss is left out, because it will not be met again.
  const copy: LabState = { ...scratchCopy(state), phase: "round", round: 0 };
  // A modifier is put on the vial that was poured last.
  const poured = state.table.moves.flatMap((move) => ("card" in move ? move.card : []));
  if (goods.kind === "mod") copy.cards.unshift(...poured.slice(-1));
  if (bought) gain({ content, state: copy, events: [] }, goods);
  replayRound(content, copy, round);
  return copy;
}

/** Undefined for goods that a replay cannot show: a pack, a tool or a beaker. */
export function lastRoundFor(
  { table: { board, moves, devices } }: LabState,
  goods: Goods,
): PastRound | undefined {
  const shows = goods.id !== undefined && goods.kind !== "tool" && goods.kind !== "beaker";
  return board && moves.length > 0 && shows ? { board, moves, devices } : undefined;
}

/** The last round's score with today's build, and with these goods: as well, or in place of the catalyst in `slot`.
 * `caused` are the reactions that only they would have set off. */
export function wouldHaveAdded(
  content: LabContent,
  state: LabState,
  goods: Goods,
  slot?: number,
): { without: Big; with: Big; movesMatter: boolean; caused: string[] } | undefined {
  const round = lastRoundFor(state, goods);
  if (!round) return undefined;
  const old = replayed(content, state, goods, false, round).table;
  if (old.score.m === 0) return undefined;
  const catalysts = state.catalysts.filter((_, at) => at !== slot);
  const { score, beaker, tallies } = replayed(content, { ...state, catalysts }, goods, true, round).table;
  const reactionsIn = (some: readonly Tally[]): string[] =>
    some.flatMap(({ made }) => made.map(({ id }) => id));
  const caused = [...new Set(reactionsIn(tallies))].filter((id) => !reactionsIn(old.tallies).includes(id));
  return { without: old.score, with: score, movesMatter: beaker !== old.beaker, caused };
}
