// A round, from the deal to the pay.

import { entry, findEntry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import { memo } from "../memo.js";
import { best, clamp, sum } from "../numbers.js";
import { shuffled } from "../random.js";
import { type Aim, mouthOf, prepared } from "./aim.js";
import { reasonsFor } from "./autopsy.js";
import { atLeast, big, ratio } from "./big.js";
import { dealBoard } from "./board/deal.js";
import { floorUnder, gemsLeft, isGem } from "./board/finds.js";
import { sceneOf } from "./board/scene.js";
import { isSame } from "./cards.js";
import type { LabContent, Lesson } from "./content.js";
import { isBossRound, lawsOf, targetOf, working } from "./laws.js";
import { chemistryOf } from "./physics/chemistry.js";
import { type Beaker, emptyBeaker, HEIGHT } from "./physics/grid.js";
import { FIND_SIZE } from "./physics/trial.js";
import { checkAchievements } from "./progress.js";
import { type Facts, roundFacts } from "./scoring/facts.js";
import { makeMove, tryPour } from "./scoring/pour.js";
import { announce } from "./scoring/triggers.js";
import type { Card, Draft, LabState, Layout, PayLine, Table, Tally } from "./state.js";

export function lessonOf({ labRules }: LabContent, { lesson }: LabState): Lesson | undefined {
  return lesson === null ? undefined : labRules.tutorial.lessons[lesson];
}

const cleaned = memo<Beaker>(16);

export function cleanBeaker(content: LabContent, shape: string): Beaker {
  return cleaned(content, shape, () => emptyBeaker(entry(content.beakers, shape), chemistryOf(content)));
}

/** The table's own spots, moved inside the mouth. A lesson with a gem has only that. */
export function spotsOf(content: LabContent, state: LabState): number[] {
  const { min, max } = mouthOf(lawsOf(content, state));
  const { board, finds } = state.table;
  if (state.lesson !== null && finds.length > 0) return finds.map(({ x }) => x);
  const spots = board?.spots.length ? board.spots : entry(content.beakers, state.shape).spots;
  return [...new Set(spots.map((x) => clamp(x, min, max)))];
}

export function emptyTable(beaker: Beaker): Table {
  const [score, target] = [big(0), big(0)];
  const unplayed = { tallies: [], fired: [], moves: [], primed: [], nudged: false, beforePour: null };
  return {
    beaker,
    hand: [],
    pile: [],
    used: [],
    pours: 0,
    swaps: 0,
    score,
    target,
    board: null,
    finds: [],
    devices: [],
    ...unplayed,
  };
}

/** The table at the start of the state's round on this board, before any card is dealt. */
export function layTable(content: LabContent, state: LabState, board: Layout): Table {
  const laws = lawsOf(content, state);
  const { pours, swaps } = laws;
  const target =
    state.lesson === null ? targetOf(content, state, state.round) : big(content.labRules.tutorial.target);
  return { ...emptyTable(board.beaker), ...sceneOf(content, laws, board), board, pours, swaps, target };
}

export function fillHand({ content, state }: Draft): void {
  const { table } = state;
  const lesson = lessonOf(content, state);
  if (lesson) table.hand = [{ vial: lesson.vial }];
  for (
    const size = lesson || state.puzzle !== null ? 0 : lawsOf(content, state).hand;
    table.hand.length < size;
  ) {
    if (table.pile.length === 0) table.pile = shuffled(state.streams.draw, table.used.splice(0));
    const card = table.pile.shift();
    if (!card) break;
    table.hand.push(card);
  }
}

/** The deck, shuffled so that the board's keys come first. Their places in the first hand tell nothing. */
function stacked({ content, state }: Draft, keys: readonly Card[]): Card[] {
  const rest = shuffled(state.streams.draw, state.cards);
  const first = keys.flatMap((key) => {
    const at = rest.findIndex((card) => isSame(card, key));
    const other = at < 0 ? rest.findIndex(({ vial }) => vial === key.vial) : at;
    return other < 0 ? [] : rest.splice(other, 1);
  });
  const pile = [...first, ...rest];
  return [...shuffled(state.streams.draw, pile.splice(0, lawsOf(content, state).hand)), ...pile];
}

export function startRound(draft: Draft): void {
  const { content, state, events } = draft;
  const bare = {
    id: null,
    beaker: cleanBeaker(content, state.shape),
    finds: [],
    devices: [],
    spots: [],
    keys: [],
    ways: [],
  };
  const board = state.lesson === null ? (state.next ?? dealBoard(content, state)) : bare;
  if (board.id !== null) state.pastBoards.push(board.id);
  Object.assign(state, { phase: "round", next: null, reward: null });
  state.table = layTable(content, state, board);
  state.table.pile = stacked(draft, board.keys);
  fillHand(draft);
  events.push({ type: "roundStarted", ante: state.ante, round: state.round });
}

export function endRun({ content, state, events }: Draft, phase: "won" | "lost"): void {
  state.phase = phase;
  const cause = phase === "won" ? "won" : (reasonsFor(content, state)[0]?.code ?? "outgrown");
  events.push({ type: "runEnded", ante: state.ante, cause, build: state.catalysts.map(({ id }) => id) });
}

function payOut(draft: Draft): void {
  const { content, state } = draft;
  const { rounds, interestStep, sweepPay, overkill } = content.labRules;
  const margin = ratio(state.table.score, state.table.target);
  const laws = lawsOf(content, state);
  const own: PayLine[] = [
    { source: "round", amount: Math.max(0, (rounds[state.round]?.pay ?? 0) + laws.wage) },
    { source: "spare", amount: state.table.pours * laws.sparePay },
    {
      source: "interest",
      amount: Math.min(laws.interestCap, Math.floor(Math.max(0, state.money) / interestStep)),
    },
  ];
  if (state.table.finds.some((find) => isGem(content, find)))
    own.splice(
      2,
      0,
      { source: "sweep", amount: gemsLeft(content, state.table).length === 0 ? sweepPay : 0 },
      { source: "overkill", amount: overkill.filter((step) => margin >= step).length },
    );
  const earned = announce(draft, "roundEnd").filter(({ kind }) => kind === "money");
  state.money += sum(own, ({ amount }) => amount);
  state.pay = [...own, ...earned.map(({ id = "", amount }): PayLine => ({ source: "catalyst", id, amount }))];
}

function clearRound(draft: Draft): void {
  const { content, state, events } = draft;
  const { ante, round } = state;
  events.push({ type: "roundCleared", ante, round, score: state.table.score });
  checkAchievements(draft, "roundEnd", roundFacts(content, state));
  payOut(draft);
  state.catalysts = state.catalysts.filter((held) => {
    const spent = ++held.rounds >= (entry(content.catalysts, held.id).lasts ?? Number.POSITIVE_INFINITY);
    if (spent) events.push({ type: "spent", catalyst: held.id, rescued: false });
    return !spent;
  });
  state.phase = "cleared";
  if (!isBossRound(content, round)) return;
  events.push({ type: "anteCleared", ante });
  if (state.won || ante < content.labRules.targets.length) return;
  state.won = true;
  events.push({ type: "runWon", stake: state.stake });
  checkAchievements(draft, "win", roundFacts(content, state));
  endRun(draft, "won");
}

/** A catalyst with the `rescue` switch breaks to save a round that came close. */
function isRescued({ content, state, events }: Draft): boolean {
  const { score, target } = state.table;
  const saviour = working(content, state).find(({ id }) => entry(content.catalysts, id).changes?.rescue);
  if (!saviour || ratio(score, target) * 100 < content.labRules.rescueShare) return false;
  state.catalysts = state.catalysts.filter((held) => held !== saviour);
  events.push({ type: "spent", catalyst: saviour.id, rescued: true });
  return true;
}

export function pourRefusal(
  content: LabContent,
  state: LabState,
  vial: number,
  aim: Aim,
): Refusal | undefined {
  const card = state.table.hand[vial];
  if (!card) return refuse("lab-no-vial", { last: state.table.hand.length - 1 });
  const laws = lawsOf(content, state, card);
  const mouth = mouthOf(laws);
  if (aim.x < mouth.min || aim.x > mouth.max) return refuse("lab-outside", mouth);
  if (Math.abs(aim.angle) > laws.tilt) return refuse("lab-too-steep", { tilt: laws.tilt });
  const expected = lessonOf(content, state)?.expects;
  const misses = expected && !tryPour(content, state, card, aim).tally.made.some(({ id }) => id === expected);
  return misses ? refuse("lab-lesson-missed") : undefined;
}

function nextLesson({ content, state, events }: Draft, x: number): void {
  state.lesson = (state.lesson ?? 0) + 1;
  const lesson = lessonOf(content, state);
  const away = best(entry(content.beakers, state.shape).spots, (spot) => Math.abs(spot - x)) ?? x;
  for (const portion of lesson?.prepare ?? [])
    state.table.beaker = prepared(content, lawsOf(content, state), state.table.beaker, portion, away);
  if (lesson?.find) {
    const y = Math.min(HEIGHT - FIND_SIZE, floorUnder(content, state.table.beaker, { x: away, y: 0 }) + 1);
    const family = findEntry(content.reactions, lesson.expects ?? "")?.family;
    state.table.finds.push({ id: lesson.find, x: away, y, freed: false, ...(family && { family }) });
  }
  if (lesson) return;
  state.lesson = null;
  // What the lessons prepared is not among the moves, so the round cannot be replayed.
  state.table.board = null;
  events.push({ type: "taught" });
}

function endPuzzle({ content, state, events }: Draft, puzzle: string): void {
  if (gemsLeft(content, state.table).length > 0) {
    if (state.table.pours === 0) state.phase = "unsolved";
    return;
  }
  state.phase = "solved";
  if (!state.unlocks.puzzles.includes(puzzle)) state.unlocks.puzzles.push(puzzle);
  events.push({ type: "solved", puzzle });
}

/** A lesson and a puzzle have no target to meet. */
export const isTargetMet = ({ lesson, puzzle, table }: LabState): boolean =>
  lesson === null && puzzle === null && atLeast(table.score, table.target);

/** Ends a round that has been played on past its target. */
export function cashOut(draft: Draft): Refusal | undefined {
  if (!isTargetMet(draft.state)) return refuse("not-now");
  clearRound(draft);
  return undefined;
}

/** What follows a pour or a tool's work: discoveries, and then the next hand or the end of the round. */
export function afterMove(draft: Draft, tally: Tally, facts: Facts, stay: boolean): void {
  const { content, state, events } = draft;
  const { table } = state;
  for (const { id } of tally.made.filter((made) => !state.unlocks.reactions.includes(made.id))) {
    state.unlocks.reactions.push(id);
    events.push({ type: "discovered", reaction: id });
  }
  if (state.puzzle === null) checkAchievements(draft, "pour", facts);
  if (state.puzzle !== null) endPuzzle(draft, state.puzzle);
  else if (state.lesson !== null) fillHand(draft);
  else if (stay && table.pours > 0 && gemsLeft(content, table).length > 0) fillHand(draft);
  else if (isTargetMet(state)) clearRound(draft);
  else if (table.pours > 0) fillHand(draft);
  else if (isRescued(draft)) clearRound(draft);
  else endRun(draft, "lost");
}

export function pour(
  draft: Draft,
  vial: number,
  { x, angle, stay = false }: Aim & { stay?: boolean },
): Refusal | undefined {
  const { content, state, events } = draft;
  const { table } = state;
  const refusal = pourRefusal(content, state, vial, { x, angle });
  const [card] = refusal ? [] : table.hand.splice(vial, 1);
  if (!card) return refusal;
  table.beforePour = { beaker: table.beaker, finds: table.finds, score: table.score };
  if (state.lesson === null) table.used.push(card);
  const shut = table.devices.flatMap((device) => (device.shut ? device.id : []));
  const move = { card, x, angle, ...(shut.length > 0 && { shut }) };
  const { trial, ticks, tally, facts } = makeMove(content, state, move);
  events.push({ type: "poured", x, angle, trial, ticks, tally });
  if (state.lesson !== null) nextLesson(draft, x);
  afterMove(draft, tally, facts, stay);
  return undefined;
}

export function swapRefusal(state: LabState, vial: number): Refusal | undefined {
  const { hand, swaps, pile, used } = state.table;
  if (state.lesson !== null) return refuse("not-now");
  if (!hand[vial]) return refuse("lab-no-vial", { last: hand.length - 1 });
  if (swaps < 1) return refuse("lab-no-swaps");
  return pile.length + used.length === 0 ? refuse("lab-no-pile") : undefined;
}

export function swap(draft: Draft, vial: number): Refusal | undefined {
  const { table } = draft.state;
  const refusal = swapRefusal(draft.state, vial);
  const [card] = refusal ? [] : table.hand.splice(vial, 1);
  if (!card) return refusal;
  table.swaps--;
  // Drawn before the old one is put back, so that it cannot come straight up again.
  fillHand(draft);
  table.used.push(card);
  draft.events.push({ type: "swapped", vial: card.vial });
  announce(draft, "swap");
  return undefined;
}
