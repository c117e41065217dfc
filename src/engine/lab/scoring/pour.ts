// One pour, from the vial to its tally.
import { draftOf } from "../../draft.js";
import { entry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { atLeast, big, plus, times, whole } from "../big.js";
import type { LabContent } from "../content.js";
import { lawsOf } from "../laws.js";
import { chemistryLaws } from "../physics/chemistry.js";
import { WIDTH } from "../physics/grid.js";
import { runTrial } from "../physics/pouring.js";
import type { Made, Result, Trial } from "../physics/trial.js";
import { type Card, type LabState, labStateSchema, type Tally, type TallyLine } from "../state.js";
import type { Laws, Portion } from "../vocabulary.js";
import { depthOf, type Facts, madeBefore } from "./facts.js";
import { chipsOf, fire, levelOf, sizeOf, tidy } from "./triggers.js";

export interface Aim {
  x: number;
  angle: number;
}

/** The columns that a vial can be held over. */
export function mouthOf({ mouth }: Laws): { min: number; max: number } {
  const min = Math.max(0, (WIDTH - mouth) >> 1);
  return { min, max: Math.min(WIDTH, min + mouth) - 1 };
}

/** What really comes out of a vial under these laws. */
export function portionOf(content: LabContent, laws: Laws, card: Card): Portion {
  const { material, amount } = entry(content.vials, card.vial);
  const percent = laws.amount + sum(laws.more, (more) => (more.material === material ? more.percent : 0));
  return {
    material: laws.convert.findLast(({ from }) => from === material)?.to ?? material,
    amount: Math.max(1, Math.floor((amount * percent) / 100)),
  };
}

/** A straight pour that the game makes itself, to prepare the beaker. */
export function plainTrial(
  { labRules }: LabContent,
  laws: Laws,
  beaker: string,
  portion: Portion,
  x: number,
): Trial {
  const { tickCap, base } = labRules;
  const portions = [{ material: portion.material, amount: portion.amount }];
  return {
    beaker,
    laws: chemistryLaws(laws),
    portions,
    laced: [],
    x,
    angle: 0,
    nozzle: base.nozzle,
    tumble: false,
    cutoff: tickCap,
    tickCap,
  };
}

export function trialOf(
  content: LabContent,
  laws: Laws,
  beaker: string,
  card: Card,
  { x, angle }: Aim,
): Trial {
  return {
    beaker,
    laws: chemistryLaws(laws),
    portions: [portionOf(content, laws, card), ...laws.chaser],
    laced: laws.lace,
    x,
    angle: angle + laws.wind,
    nozzle: laws.nozzle,
    tumble: laws.tumble,
    cutoff: laws.cutoff,
    tickCap: content.labRules.tickCap,
  };
}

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

function ownLines({ laws, made, state }: Facts): TallyLine[] {
  const [types, depth] = [made.length, depthOf(made)];
  const lines: TallyLine[] = [{ kind: "mult", source: "base", amount: laws.baseMult }];
  if (types > 1)
    lines.push({
      kind: "mult",
      source: "types",
      amount: (types - 1) * laws.typeMult,
      detail: { count: types },
    });
  if (depth > 1)
    lines.push({
      kind: "mult",
      source: "depth",
      amount: (depth - 1) * laws.depthMult,
      detail: { count: depth },
    });
  if (types > 0 && types < laws.minTypes)
    lines.push({ kind: "times", source: "tooFew", amount: 0, detail: { count: laws.minTypes } });
  const toll = Math.min(laws.toll, Math.max(0, state.money));
  if (toll > 0) lines.push({ kind: "money", source: "toll", amount: -toll });
  state.money -= toll;
  return lines;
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

/** Pours a card into the beaker of `state` and scores it, changing `state`. The hand is the caller's business. */
export function pourCard(content: LabContent, state: LabState, card: Card, aim: Aim): Poured {
  const laws = lawsOf(content, state, card);
  const trial = trialOf(content, laws, state.table.beaker, card, aim);
  const result = runTrial(content, trial);
  const { tally, facts } = scorePour(content, state, laws, { card, angle: aim.angle }, result);
  return { trial, ticks: result.ticks, tally, facts };
}

/** The half of `pourCard` that follows the physics. */
export function scorePour(
  content: LabContent,
  state: LabState,
  laws: Laws,
  { card, angle }: { card: Card; angle: number },
  { beaker, made, ticks, census }: Result,
): Pick<Poured, "tally" | "facts"> {
  const { table } = state;
  table.beaker = beaker;
  table.pours--;
  const counted = made.filter(({ id }) => !isMuted(content, state, laws, id));
  const facts: Facts = {
    content,
    state,
    laws,
    made: counted,
    census,
    pour: { card, angle, ticks },
  };
  const lines = [
    ...made.map((each) => reactionLine(facts, each)),
    ...ownLines(facts),
    ...fire(facts, "pour"),
  ];
  lines.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const { chips, mult, score } = totalOf(lines);
  const tally: Tally = { card, made: made.map((each) => ({ ...each })), lines, chips, mult, score };
  for (const { source, id, amount } of lines) {
    if (source === "reaction" && id) state.chipsBy[id] = (state.chipsBy[id] ?? 0) + amount;
  }
  table.score = plus(table.score, tally.score);
  state.total = plus(state.total, tally.score);
  if (atLeast(tally.score, state.bestPour)) state.bestPour = tally.score;
  return { tally, facts };
}

/** A copy for trying something on. */
export const scratchCopy = (state: LabState): LabState => draftOf(labStateSchema, state);

/** What a pour would do, leaving the state as it is. */
export function tryPour(content: LabContent, state: LabState, card: Card, aim: Aim): Poured {
  return pourCard(content, scratchCopy(state), card, aim);
}
