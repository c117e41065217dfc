// A run's beginning, and the way from one round to the next.

import { draftOf } from "../draft.js";
import { entry, findEntry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import { openStreams, pickWeighted } from "../random.js";
import { type Big, big } from "./big.js";
import type { LabContent } from "./content.js";
import { isBossRound, lawsOf } from "./laws.js";
import { isStakeOpen, lockOn, mainReactionOf } from "./progress.js";
import { cleanBeaker, emptyTable, startRound } from "./round.js";
import { openShop } from "./shop/shop.js";
import { drawVoucher } from "./shop/stock.js";
import { callVisitor } from "./shop/visitor.js";
import { type Draft, type LabProgress, type LabState, labProgressSchema, STREAMS } from "./state.js";

/** A boss rule that has just come of age is this many times as likely as an older one. */
const NEWCOMER = 2;

export function freshState(content: LabContent, seed: string, unlocks: LabProgress): LabState {
  const { id: deck = "", beaker: shape = "" } = content.decks[0] ?? {};
  return {
    phase: "setup",
    seed,
    streams: openStreams(seed, STREAMS),
    unlocks: draftOf(labProgressSchema, unlocks),
    deck,
    stake: content.stakes[0]?.id ?? "",
    shape,
    ante: 1,
    round: 0,
    money: content.labRules.money,
    cards: [],
    catalysts: [],
    vouchers: [],
    pacts: [],
    visitors: [],
    levels: {},
    bosses: [],
    pastBosses: [],
    voucher: null,
    table: emptyTable(cleanBeaker(content, shape)),
    lesson: null,
    pay: [],
    shop: { offers: [], rerolls: 0, discarded: false, cuts: 0, offered: [], bought: [] },
    pack: { cards: [], levels: [] },
    visit: null,
    chipsBy: {},
    bestPour: big(0),
    total: big(0),
    won: false,
    tools: [],
    next: null,
    reward: null,
    pastBoards: [],
    creditBy: {},
    earned: 0,
    gaveUp: false,
    puzzle: null,
  };
}

/** The boss is drawn as its ante opens, so that there are two rounds and their shops to prepare in. */
function openAnte({ content, state }: Draft): void {
  state.pastBosses.push(...state.bosses.splice(0));
  for (let left = lawsOf(content, state).bossRules; left > 0; left--) {
    const all = content.bossRules.filter(({ id, ante }) => ante <= state.ante && !state.bosses.includes(id));
    const finales = all.filter(({ finale }) => finale && state.ante % content.labRules.targets.length === 0);
    const due =
      finales.length > 0 && state.bosses.length === 0 ? finales : all.filter(({ finale }) => !finale);
    const unmet = due.filter(({ id }) => !state.pastBosses.includes(id));
    const boss = pickWeighted(state.streams.boss, unmet.length > 0 ? unmet : due, ({ ante }) =>
      ante === state.ante ? NEWCOMER : 1,
    );
    if (boss) state.bosses.push(boss.id);
  }
  state.voucher = drawVoucher(content, state);
}

export function beginRefusal(
  content: LabContent,
  unlocks: LabProgress,
  deck: string,
  stake: string,
): Refusal | undefined {
  if (!findEntry(content.decks, deck)) return refuse("lab-no-deck", { deck });
  if (!findEntry(content.stakes, stake)) return refuse("lab-no-stake", { stake });
  const lock = lockOn(content, unlocks, "decks", deck);
  if (lock) return refuse("lab-deck-locked", { points: lock.points, have: unlocks.points });
  return isStakeOpen(content, unlocks, stake) ? undefined : refuse("lab-stake-locked");
}

export function begin(draft: Draft, deck: string, stake: string): Refusal | undefined {
  const refusal = beginRefusal(draft.content, draft.state.unlocks, deck, stake);
  if (!refusal) startRun(draft, deck, stake);
  return refusal;
}

export function startRun(draft: Draft, deck: string, stake: string): void {
  const { content, state, events } = draft;
  const { vials, beaker } = entry(content.decks, deck);
  Object.assign(state, { deck, stake, shape: beaker, cards: vials.map((vial) => ({ vial })) });
  state.table.beaker = cleanBeaker(content, beaker);
  events.push({ type: "runStarted", seed: state.seed, deck, stake });
  openAnte(draft);
  startRound(draft);
}

/** The first deck and stake on a fixed seed, with the lessons as its first pours. */
export function beginTutorial(draft: Draft): Refusal | undefined {
  const { content, state } = draft;
  state.seed = content.labRules.tutorial.seed;
  state.streams = openStreams(state.seed, STREAMS);
  state.lesson = 0;
  return begin(draft, state.deck, state.stake);
}

/** Proving a board is slow, so with `isUnwatched` the next one is left for `showNextRound` to deal. */
export function leaveRound(draft: Draft, isUnwatched = false): void {
  const { content, state } = draft;
  const beaten = isBossRound(content, state.round) ? state.ante : undefined;
  state.pay = [];
  state.round = beaten ? 0 : state.round + 1;
  if (beaten) {
    state.ante++;
    openAnte(draft);
  }
  if (!(beaten && content.labRules.visitorAntes.includes(beaten) && callVisitor(draft)))
    openShop(draft, isUnwatched);
}

/** What a run has come to so far, for whoever started it. */
export interface LabResult {
  outcome: "playing" | "won" | "lost";
  antesCleared: number;
  total: Big;
  bestPour: Big;
  /** The reaction that has done most to meet the targets. */
  mainReaction: string | undefined;
}

export function resultOf(content: LabContent, state: LabState): LabResult {
  const justBeaten =
    (state.phase === "cleared" || state.phase === "won") && isBossRound(content, state.round);
  return {
    outcome: state.won ? "won" : state.phase === "lost" ? "lost" : "playing",
    antesCleared: state.ante - (justBeaten ? 0 : 1),
    total: state.total,
    bestPour: state.bestPour,
    mainReaction: mainReactionOf(state),
  };
}
