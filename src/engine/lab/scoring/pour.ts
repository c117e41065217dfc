// One pour, from the vial to its tally.
import { draftOf } from "../../draft.js";
import { entry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { type Aim, stillTrial, strokeTrial, trialOf } from "../aim.js";
import { atLeast, big, plus, ratio, times, whole } from "../big.js";
import { fallen, gemsLeft, isFreedBy, isGem, loosened, sweepTimes, timesOf } from "../board/finds.js";
import type { LabContent } from "../content.js";
import { lawsOf } from "../laws.js";
import { runTrial } from "../physics/pouring.js";
import type { Made, Result, Trial } from "../physics/trial.js";
import { type Card, type LabState, labStateSchema, type Move, type Tally, type TallyLine } from "../state.js";
import type { Laws } from "../vocabulary.js";
import { depthOf, type Facts, madeBefore } from "./facts.js";
import { applyAll, chipsOf, fire, levelOf, sizeOf, tidy } from "./triggers.js";

export function isMuted(content: LabContent, state: LabState, laws: Laws, reaction: string): boolean {
  const isOfMuted = laws.mute.some((muted) => muted === entry(content.reactions, reaction).family);
  return isOfMuted || (laws.noRepeat && madeBefore(state, reaction));
}

function reactionLine(facts: Facts, made: Made): TallyLine {
  const { id, cells } = made;
  if (!facts.made.includes(made)) return { kind: "chips", source: "muted", id, amount: 0, detail: { cells } };
  const detail = {
    cells,
    base: entry(facts.content.reactions, id).chips,
    level: levelOf(facts, id),
    size: sizeOf(cells),
  };
  return { kind: "chips", source: "reaction", id, amount: chipsOf(facts, made), detail };
}

function ownLines({ laws, made, state, pour }: Facts): TallyLine[] {
  const [types, depth] = [made.length, depthOf(made)];
  const lines: TallyLine[] = [{ kind: "mult", source: "base", amount: laws.baseMult }];
  // A round from before boards has no gems to make up for the cap.
  const further = Math.min(types - 1, state.table.board ? laws.typeCap : types);
  if (further > 0) {
    const detail = { count: types, ...(further < types - 1 && { most: further + 1 }) };
    lines.push({ kind: "mult", source: "types", amount: further * laws.typeMult, detail });
  }
  if (depth > 1)
    lines.push({
      kind: "mult",
      source: "depth",
      amount: (depth - 1) * laws.depthMult,
      detail: { count: depth },
    });
  if (types > 0 && types < laws.minTypes)
    lines.push({ kind: "times", source: "tooFew", amount: 0, detail: { count: laws.minTypes } });
  const toll = pour?.card ? Math.min(laws.toll, Math.max(0, state.money)) : 0;
  if (toll > 0) lines.push({ kind: "money", source: "toll", amount: -toll });
  state.money -= toll;
  return lines;
}

/** What each find gives as it is freed, and the multiplier of each that has been. */
function findLines(facts: Facts, freed: Tally["freed"]): TallyLine[] {
  const { content, state, laws } = facts;
  const multiplying = laws.fleeting ? freed : state.table.finds.filter((find) => find.freed);
  return [
    ...freed.flatMap(({ id }) => applyAll(facts, entry(content.finds, id).effects, "find", id)),
    ...multiplying.flatMap(({ id }): TallyLine[] => {
      const amount = timesOf(content, laws, id);
      return amount === 1 ? [] : [{ kind: "times", source: "find", id, amount }];
    }),
  ];
}

/** Of several last gems, the best counts. A lesson's gem is alone on its board, and so makes no sweep. */
function sweepLines({ content, state, laws }: Facts, freed: Tally["freed"]): TallyLine[] {
  if (freed.length === 0 || state.lesson !== null || gemsLeft(content, state.table).length > 0) return [];
  const figures = state.table.finds
    .filter((find) => isGem(content, find) && freed.some(({ x, y }) => x === find.x && y === find.y))
    .map((find) => sweepTimes(content, laws, find));
  return figures.length > 0 ? [{ kind: "times", source: "sweep", amount: Math.max(...figures) }] : [];
}

const ORDER: TallyLine["kind"][] = ["chips", "mult", "times", "money", "perk"];

/** (Σ chips) × (Σ mult) × Π times, of these lines. */
export function totalOf(lines: readonly TallyLine[]): Pick<Tally, "chips" | "mult" | "score"> {
  const added = (kind: TallyLine["kind"]): number =>
    Math.max(0, tidy(sum(lines, (line) => (line.kind === kind ? line.amount : 0))));
  const [chips, mult] = [added("chips"), added("mult")];
  let score = times(big(chips), big(mult));
  for (const { kind, amount } of lines) if (kind === "times") score = times(score, big(amount));
  return { chips, mult, score: whole(score) };
}

export interface Poured {
  trial: Trial;
  ticks: number;
  tally: Tally;
  facts: Facts;
}

function played(content: LabContent, state: LabState, laws: Laws, move: Move, trial: Trial): Poured {
  const result = runTrial(content, trial);
  const { table } = state;
  const before = { beaker: table.beaker, finds: table.finds, devices: table.devices };
  const { tally, facts } = scoreMove(content, state, laws, move, result);
  table.finds = fallen(content, table);
  // A puzzle has only its own answer.
  if (state.puzzle === null) table.finds = loosened(content, before, table);
  return { trial, ticks: result.ticks, tally, facts };
}

/** Makes a move in the beaker of `state` and scores it, changing `state`. The hand and the belt are the caller's business. */
export function makeMove(content: LabContent, state: LabState, move: Move): Poured {
  const { table } = state;
  if ("card" in move) {
    const laws = lawsOf(content, state, move.card);
    return played(content, state, laws, move, trialOf(content, laws, table, move.card, move));
  }
  const laws = lawsOf(content, state);
  const { stroke } = entry(content.tools, move.tool);
  const trial = stroke
    ? strokeTrial(content, laws, table, { ...stroke, x: move.x, y: move.y })
    : stillTrial(content, laws, table.beaker);
  return played(content, state, laws, move, trial);
}

/** Each reaction's part of a pour's score, as a share of the round's target. One round counts for at most this. */
const MOST_CREDIT = 1;

function keepRecords(state: LabState, { lines, score }: Tally): void {
  const reactions = lines.filter(({ source }) => source === "reaction");
  const credit =
    Math.min(MOST_CREDIT, ratio(score, state.table.target)) /
    Math.max(
      1,
      sum(reactions, ({ amount }) => amount),
    );
  for (const { id = "", amount } of reactions) {
    state.chipsBy[id] = (state.chipsBy[id] ?? 0) + amount;
    state.creditBy[id] = Math.round(((state.creditBy[id] ?? 0) + amount * credit) * 1000) / 1000;
  }
  state.table.score = plus(state.table.score, score);
  state.total = plus(state.total, score);
  if (atLeast(score, state.bestPour)) state.bestPour = score;
}

/** The half of `makeMove` that follows the physics. */
export function scoreMove(
  content: LabContent,
  state: LabState,
  laws: Laws,
  move: Move,
  result: Result,
): Pick<Poured, "tally" | "facts"> {
  const { table } = state;
  const { made, ticks, thrown, census } = result;
  const [card, angle] = "card" in move ? [move.card, move.angle] : [undefined, 0];
  const freed: Tally["freed"] = [];
  table.finds = table.finds.map((find) => {
    const reached = find.freed ? undefined : result.freed.find(({ x, y }) => x === find.x && y === find.y);
    if (!reached) return find;
    const cracks = find.loose && reached.by !== undefined && !isFreedBy(content, laws, find, reached.by);
    const id = cracks ? content.labRules.crackedGem : find.id;
    freed.push({ id, ...reached });
    return { ...find, id, freed: true };
  });
  freed.sort((a, b) => a.tick - b.tick);
  table.beaker = result.beaker;
  table.moves.push(move);
  if (card) {
    table.pours--;
    table.primed = [];
  }
  const counted = made.filter(({ id }) => !isMuted(content, state, laws, id));
  const facts: Facts = {
    content,
    state,
    laws,
    made: counted,
    census,
    pour: { card, angle, ticks, thrown, freed: freed.length },
  };
  const lines = [
    ...made.map((each) => reactionLine(facts, each)),
    ...ownLines(facts),
    ...findLines(facts, freed),
    ...(card || counted.length > 0 ? fire(facts, "pour") : []),
    ...sweepLines(facts, freed),
  ]
    // Without a reaction there is nothing to score, whatever the catalysts would add.
    .filter(
      ({ kind, source }) => counted.length > 0 || source === "muted" || kind === "money" || kind === "perk",
    )
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const tally: Tally = {
    ...("card" in move ? { card: move.card } : { tool: move.tool }),
    made,
    freed,
    lines,
    ...totalOf(lines),
  };
  keepRecords(state, tally);
  table.tallies.push(tally);
  return { tally, facts };
}

/** A copy for trying something on. */
export const scratchCopy = (state: LabState): LabState => draftOf(labStateSchema, state);

/** What a pour would do, leaving the state as it is. */
export function tryPour(content: LabContent, state: LabState, card: Card, aim: Aim): Poured {
  return makeMove(content, scratchCopy(state), { card, x: aim.x, angle: aim.angle });
}
