import { type Entry, findEntry } from "../entries.js";
import { readState } from "../schema.js";
import type { Scene } from "./aim.js";
import { isSame } from "./cards.js";
import type { LabContent } from "./content.js";
import { chemistryOf } from "./physics/chemistry.js";
import { cellsOf, pack } from "./physics/grid.js";
import { lessonOf } from "./round.js";
import { freshState } from "./run.js";
import {
  type Card,
  type Goods,
  type LabState,
  type Layout,
  labStateSchema,
  type Move,
  type PayLine,
  type TallyLine,
} from "./state.js";

type Source = Goods["kind"] | TallyLine["source"] | PayLine["source"];

/** Leaves out whatever today's content no longer has. */
export function restore(content: LabContent, saved: unknown): LabState | undefined {
  const state = readState(labStateSchema, saved);
  if (!state) return undefined;
  if (state.puzzle !== null && !findEntry(content.puzzles, state.puzzle))
    return freshState(content, state.seed, state.unlocks);
  const { table, shop } = state;
  const has =
    (list: readonly Entry[]) =>
    (id: string | null | undefined): boolean =>
      !!id && !!findEntry(list, id);
  const orFirst = (list: readonly Entry[], id: string): string => (has(list)(id) ? id : (list[0]?.id ?? id));
  const isReaction = has(content.reactions);
  const byReaction = (record: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(record).filter(([id]) => isReaction(id)));
  const cards = (list: Card[]): Card[] =>
    list
      .filter(({ vial }) => has(content.vials)(vial))
      .map((card) => (has(content.vialMods)(card.mod) ? card : { vial: card.vial }));
  const lists: Partial<Record<Source, readonly Entry[]>> = {
    catalyst: content.catalysts,
    level: content.reactions,
    mod: content.vialMods,
    beaker: content.beakers,
    voucher: content.vouchers,
    reaction: content.reactions,
    muted: content.reactions,
    tool: content.tools,
    find: content.finds,
    boss: content.bossRules,
    reward: content.skipRewards,
  };
  const exists = (kind: Source, id: string | undefined): boolean =>
    id === undefined || has(lists[kind] ?? [])(id);

  state.deck = orFirst(content.decks, state.deck);
  state.stake = orFirst(content.stakes, state.stake);
  state.shape = orFirst(content.beakers, state.shape);
  state.round = Math.min(state.round, content.labRules.rounds.length - 1);
  state.cards = cards(state.cards);
  state.catalysts = state.catalysts.filter(({ id }) => has(content.catalysts)(id));
  state.vouchers = state.vouchers.filter(has(content.vouchers));
  state.pacts = state.pacts.filter(has(content.labVisitors));
  state.bosses = state.bosses.filter(has(content.bossRules));
  state.levels = byReaction(state.levels);
  state.chipsBy = byReaction(state.chipsBy);
  state.creditBy = byReaction(state.creditBy);
  state.tools = state.tools.filter(has(content.tools));
  if (!has(content.skipRewards)(state.reward)) state.reward = null;
  state.pay = state.pay.filter(({ source, id }) => exists(source, id));
  state.pack = { cards: cards(state.pack.cards), levels: state.pack.levels.filter(isReaction) };
  shop.offers = shop.offers.filter(({ kind, id }) => exists(kind, id));
  if (!has(content.vouchers)(state.voucher)) state.voucher = null;
  if (!has(content.labVisitors)(state.visit?.id) || !has(content.catalysts)(state.visit?.gift))
    state.visit = null;
  if (state.phase === "visitor" && !state.visit) state.phase = "shop";
  if (!lessonOf(content, state)) state.lesson = null;

  const legend = chemistryOf(content);
  const known = (beaker: string): string => pack(cellsOf(beaker, legend), legend);
  const scene = ({ beaker, finds, devices }: Scene): Scene => ({
    beaker: known(beaker),
    finds: finds.filter(({ id }) => has(content.finds)(id)),
    devices: devices.filter(({ id }) => has(content.devices)(id)),
  });
  const layout = (board: Layout | null): Layout | null => {
    const templates = state.puzzle === null ? content.boards : content.puzzles;
    return (
      board && {
        ...board,
        ...scene(board),
        id: has(templates)(board.id) ? board.id : null,
        keys: cards(board.keys),
        ways: board.ways.filter(
          ({ pours, reactions }) =>
            pours.every(({ card }) => cards([card]).some((each) => isSame(each, card))) &&
            reactions.every(isReaction),
        ),
      }
    );
  };
  if (table.beforePour?.finds.some(({ id }) => !has(content.finds)(id))) table.beforePour = null;
  Object.assign(table, scene(table));
  [table.board, state.next] = [layout(table.board), layout(state.next)];
  for (const part of ["hand", "pile", "used"] as const) table[part] = cards(table[part]);
  table.primed = table.primed.filter(has(content.tools));
  table.moves = table.moves.flatMap((move): Move[] =>
    "card" in move
      ? cards([move.card]).map((card) => ({ ...move, card }))
      : has(content.tools)(move.tool)
        ? [move]
        : [],
  );
  table.tallies = table.tallies.flatMap((tally) => {
    const [card] = cards(tally.card ? [tally.card] : []);
    if (!card && !has(content.tools)(tally.tool)) return [];
    return {
      ...tally,
      ...(card && { card }),
      made: tally.made.filter(({ id }) => isReaction(id)),
      freed: tally.freed.filter(({ id }) => has(content.finds)(id)),
      lines: tally.lines.filter(({ source, id }) => exists(source, id)),
    };
  });
  const spare = content.decks[0]?.vials.map((vial) => ({ vial })) ?? [];
  if (state.phase !== "setup" && state.cards.length === 0) state.cards = spare;
  if (state.phase === "round" && table.hand.length === 0) table.hand = state.cards.slice(0, 1);
  return state;
}
