// Choosing a round's board and filling it from the seed, until the deck is proved to free its gems.

import { entry } from "../../entries.js";
import { memoBy } from "../../memo.js";
import { openStream, pick, pickWeighted, random, type Stream, shuffled } from "../../random.js";
import { lockOf, portionOf, type Scene, stillTrial, trialOf } from "../aim.js";
import type { Drawing, LabContent } from "../content.js";
import { partnersOf } from "../foresight/partners.js";
import { facesBoss, isGuided, lawsOf } from "../laws.js";
import { chemistryOf } from "../physics/chemistry.js";
import { AIR, cellsOf, pack } from "../physics/grid.js";
import { fits } from "../physics/locks.js";
import type { Point } from "../physics/pixels.js";
import { runTrial } from "../physics/pouring.js";
import type { LabState, Layout, PlacedFind } from "../state.js";
import type { Laws } from "../vocabulary.js";
import {
  type Mark,
  marksOf,
  mirrored,
  optionsFor,
  painted,
  SIGNS,
  spotsIn,
  withMounds,
  withWallsOf,
} from "./drawing.js";
import { fallen, isGuarded } from "./finds.js";
import { withGuard } from "./guards.js";
import { findKeys, marked, type Prover, type Step } from "./keys.js";
import { sceneOf } from "./scene.js";

/** Fillings of one template, and templates, before the last is dealt anyway; and guards for each one that is due. */
const TRIES = { fillings: 6, templates: 8, guards: 10 };
/** Weights of a material for a letter. */
const WEIGHT = {
  /** The deck reacts with it. */
  useful: 4,
  /** A gem would lie in it, and the vial whose turn it is to be a key reacts with it. */
  intended: 12,
  /** A gem would lie in it, and no vial that is left reacts with it. */
  keyless: 0.001,
  /** It would react with its neighbour before any pour. */
  clashing: 0.000001,
  /** It has been tried for this letter, or another letter has it. */
  stale: 0.05,
  /** A template that is new in this ante. */
  newcomer: 2,
};

interface Dealer {
  content: LabContent;
  /** As it will be in the round. */
  state: LabState;
  laws: Laws;
  stream: Stream;
  /** What the `keep` switch leaves in the beaker. */
  leftovers: string | undefined;
}

type Template = Drawing & { id: string | null; arena?: boolean };

function drawTemplate({ content, state, stream }: Dealer, attempt: number): Template {
  const { ownRound, ownAntes, mounds } = content.labRules;
  const arena =
    facesBoss(content, state) &&
    state.bosses.map((id) => entry(content.bossRules, id).board).find((id) => id);
  // An arena or a beaker that this deck cannot open gives way to the other boards at last.
  const insists = attempt < TRIES.templates / 2;
  if (arena && insists) return entry(content.boards, arena);
  const due = content.boards.filter((board) => !board.arena && board.ante <= state.ante);
  const unseen = due.filter(({ id }) => !state.pastBoards.includes(id));
  const board = pickWeighted(stream, unseen.length > 0 ? unseen : due, ({ ante }) =>
    ante === state.ante ? WEIGHT.newcomer : 1,
  );
  const isBought = state.shape !== entry(content.decks, state.deck).beaker;
  const isOwn = state.round + 1 === ownRound && (isBought || ownAntes.includes(state.ante));
  if (board && !(isOwn && insists)) return board;
  return {
    id: null,
    rows: withMounds(entry(content.beakers, state.shape), shuffled(stream, mounds)),
    fill: {},
    vents: [],
  };
}

/** Chooses for the letters that have no material yet: those that hold a gem first, each with a vial of its own in mind. */
function choose(
  dealer: Dealer,
  template: Template,
  marks: readonly Mark[],
  chosen: Map<string, string>,
  tried: Set<string>,
): void {
  const { content, state, laws, stream } = dealer;
  const locks = marks.flatMap(({ sign, letter }) => (sign === SIGNS.gem && letter) || []);
  const letters = [...new Set([...locks, ...marks.flatMap(({ letter }) => letter ?? [])])];
  const reacts = (first: string, second: string | undefined): boolean =>
    partnersOf(content, first, laws).has(second ?? "");
  const deck = state.cards.map((card) => portionOf(content, laws, card).material);
  const keys = shuffled(stream, deck);
  for (const letter of letters) {
    const own = marks.filter((mark) => mark.letter === letter);
    const beside = new Set(
      marks
        .filter((mark) => own.some(({ x, y }) => Math.abs(x - mark.x) + Math.abs(y - mark.y) === 2))
        .map((mark) => mark.letter ?? ""),
    );
    const neighbours = [...beside].flatMap(
      (other) =>
        chosen.get(other) ?? optionsFor(content, template, other).filter((_, __, all) => all.length === 1),
    );
    const isLock = locks.includes(letter);
    const weightOf = (material: string): number =>
      (neighbours.some((other) => reacts(material, other)) ? WEIGHT.clashing : 1) *
      ((isLock ? keys : deck).some((key) => reacts(key, material))
        ? WEIGHT.useful
        : isLock
          ? WEIGHT.keyless
          : 1) *
      (isLock && reacts(keys[0] ?? "", material) ? WEIGHT.intended : 1) *
      (tried.has(letter + material) || [...chosen.values()].includes(material) ? WEIGHT.stale : 1);
    const material =
      chosen.get(letter) ?? pickWeighted(stream, optionsFor(content, template, letter), weightOf) ?? "";
    chosen.set(letter, material);
    const key = isLock ? keys.findIndex((each) => reacts(each, material)) : -1;
    if (key >= 0) keys.splice(key, 1);
  }
}

/** The board, with the loose matter of the old beaker wherever it has air. */
function withLeftovers({ content, laws }: Dealer, board: string, old: string): string {
  const chemistry = chemistryOf(content);
  const left = cellsOf(old, chemistry);
  const cells = cellsOf(board, chemistry).map((material, at) =>
    material === AIR && chemistry.motion[left[at] ?? AIR] ? (left[at] ?? AIR) : material,
  );
  return runTrial(content, stillTrial(content, laws, pack(cells, chemistry))).beaker;
}

/** The finds and vents of a drawing. */
export function furnishings(
  content: LabContent,
  { vents }: Drawing,
  marks: readonly Mark[],
  stream: Stream,
): Pick<Layout, "finds" | "devices"> {
  const sideFind = (): string | undefined => pickWeighted(stream, content.finds, ({ odds }) => odds)?.id;
  return {
    finds: marks.flatMap(({ sign, x, y }) => {
      const id = sign === SIGNS.gem ? content.labRules.gem : sign === SIGNS.find && sideFind();
      return id ? { id, x, y, freed: false } : [];
    }),
    devices: marks.flatMap(({ sign, x, y }) => {
      const id = sign === SIGNS.vent && pick(stream, vents);
      return id ? { id, x: x + 1, y: y + 1, fixed: true } : [];
    }),
  };
}

type Columns = Pick<Prover, "hints" | "openings">;

/** A board at rest, and the pours that free its gems. */
interface Proved extends Columns {
  scene: Scene;
  steps: Step[];
  stuck?: Point | undefined;
}

/** A toy's blast frees whatever it hits, which would tell nothing of a gem's family or of its guard. */
const unarmed = memoBy(
  (laws: Laws): Laws => ({ ...laws, impact: laws.impact.filter(({ act }) => act !== "blast") }),
);

function proved(
  { content, state, laws, stream }: Dealer,
  scene: Scene,
  { hints, openings }: Columns,
): Proved {
  const start = sceneOf(content, { ...laws, prospect: false }, scene);
  const proof = findKeys({
    content,
    lawsFor: (card) => unarmed(lawsOf(content, state, card)),
    start: { ...start, devices: start.devices.filter(({ fixed }) => fixed) },
    deck: shuffled(stream, state.cards),
    hints,
    openings,
  });
  return { ...proof, hints, openings, scene: { ...scene, finds: marked(content, scene.finds, proof.steps) } };
}

/** The last of these numbers holds from its ante on. */
const dueIn = (byAnte: readonly number[], { ante }: LabState): number =>
  byAnte[ante - 1] ?? byAnte.at(-1) ?? 0;

/** The gems of this round that should be guarded. A run's first board has none, nor has the guided run's first ante, and a boss's own has one fewer. */
function guardsDue({ content, state, laws }: Dealer, { arena }: Template): number {
  const { gems } = content.labRules.guarded;
  if ((state.ante === 1 && state.round === 0) || isGuided(content, state)) return 0;
  return dueIn(gems, state) + laws.guards - Number(!!arena);
}

/** The board with guards over as many of its gems as can be proved, up to `due`. */
function guarded(dealer: Dealer, open: Proved, due: number): Proved {
  const { content, state, laws, stream } = dealer;
  const deck = state.cards.map((card) => portionOf(content, laws, card).material);
  const guards = content.labRules.guarded.guards.filter(({ ante }) => ante <= state.ante);
  let [board, left] = [open, due];
  for (let attempt = 0; left > 0 && attempt < TRIES.guards * due; attempt++) {
    const gem = pick(
      stream,
      board.scene.finds.filter((find) => find.family && !isGuarded(content, find)),
    );
    const raw = gem && withGuard({ content, laws, stream, deck, guards }, board.scene, gem);
    const rested = raw && runTrial(content, stillTrial(content, laws, raw.scene.beaker));
    if (!raw || !rested || rested.made.length > 0) continue;
    const openings = [...board.openings, ...raw.openings];
    const next = proved(dealer, { ...raw.scene, beaker: rested.beaker }, { hints: board.hints, openings });
    if (!next.stuck) [board, left] = [next, left - 1];
  }
  return board;
}

/** The finds, with seals on the open gems that the proof frees last, in a way that a seal allows. */
function sealed({ content, state }: Dealer, { scene, steps }: Proved): PlacedFind[] {
  const { find: id, gems, sweep } = content.labRules.sealed;
  const places = steps
    .filter(({ index, by, pours: [pour] }, at) => {
      const gem = (steps[at - 1]?.after ?? scene).finds[index];
      if (!gem || !pour || scene.finds[index]?.guard) return false;
      const laws = lawsOf(content, state, pour.card);
      const lock = lockOf(content, laws, { ...gem, id }, trialOf(content, laws, scene, pour.card, pour));
      return lock && fits(lock, by);
    })
    .map(({ index }) => index)
    .reverse()
    .slice(0, dueIn(gems, state));
  return scene.finds.map((find, at) => (places.includes(at) ? { ...find, id, sweep } : find));
}

/** How each guarded gem is freed, from the first reaction of its chain. */
function waysOf(content: LabContent, { scene, steps }: Proved): Layout["ways"] {
  return steps.flatMap(({ index, by, pours, made }) => {
    const gem = scene.finds[index];
    const chainTo = (id: string | undefined): string[] =>
      id === undefined ? [] : [...chainTo(made.find((each) => each.id === id)?.cause), id];
    return gem && isGuarded(content, gem) ? { gem: index, pours, reactions: chainTo(by.id) } : [];
  });
}

/** Half of all drawings are mirrored, and some have walls that give way. */
function drawnFor({ content, state, stream }: Dealer, { rows, arena }: Template): string[] {
  const { letter, ante, chance } = content.labRules.frail;
  const turned = random(stream) < 0.5 ? rows : mirrored(rows);
  return arena || state.ante < ante
    ? turned
    : withWallsOf(turned, letter, () => random(stream) * 100 < chance);
}

/** The first filling whose gems are all proved, or else the last. */
export function fillTemplate(dealer: Dealer, template: Template): { layout: Layout; proved: boolean } {
  const { content, laws, stream, leftovers } = dealer;
  const marks = marksOf(drawnFor(dealer, template));
  const { finds, devices } = furnishings(content, template, marks, stream);
  const hints = marks.filter(({ sign }) => sign === SIGNS.spot).map(({ x }) => x + 1);
  const [chosen, tried] = [new Map<string, string>(), new Set<string>()];
  for (let filling = 1; ; filling++) {
    choose(dealer, template, marks, chosen, tried);
    const rested = runTrial(content, stillTrial(content, laws, painted(content, marks, chosen)));
    const beaker = leftovers ? withLeftovers(dealer, rested.beaker, leftovers) : rested.beaker;
    const bare = { beaker, finds: fallen(content, { beaker, finds, devices }), devices };
    const isLast = filling === TRIES.fillings;
    const [stirred] = isLast ? [] : rested.made;
    const columns = { hints, openings: [] };
    const open = stirred
      ? { ...columns, scene: bare, steps: [], stuck: stirred }
      : proved(dealer, bare, columns);
    const { stuck } = open;
    if (!stuck || isLast) {
      const board = stuck ? open : guarded(dealer, open, guardsDue(dealer, template));
      const layout = {
        id: template.id,
        ...board.scene,
        finds: sealed(dealer, board),
        spots: [...new Set([...spotsIn(marks), ...board.openings])].sort((a, b) => a - b),
        keys: board.steps.flatMap(({ pours }) => pours.map(({ card }) => card)),
        ways: waysOf(content, board),
      };
      return { layout, proved: !stuck };
    }
    for (const { letter = "", x } of marks) {
      if (Math.abs(x - stuck.x) > 2 || !chosen.has(letter)) continue;
      tried.add(letter + chosen.get(letter));
      chosen.delete(letter);
    }
  }
}

export function dealerFor(content: LabContent, real: LabState): Dealer {
  const state: LabState = { ...real, phase: "round", table: { ...real.table, primed: [] } };
  const laws = lawsOf(content, state);
  // A stream for each round, so that no choice in the run changes the luck of a later board.
  const stream = openStream(state.seed, `board/${state.ante}/${state.round}`);
  return { content, state, laws, stream, leftovers: laws.keep ? state.table.beaker : undefined };
}

/** The board of the state's round. */
export function dealBoard(content: LabContent, state: LabState): Layout {
  const dealer = dealerFor(content, state);
  for (let attempt = 0; ; attempt++) {
    // A kept beaker is rinsed only if it buries every board.
    if (attempt === TRIES.templates - 2) dealer.leftovers = undefined;
    const template = drawTemplate(dealer, attempt);
    const { layout, proved } = fillTemplate(dealer, template);
    // A first board that has room for no guard is put back.
    const isBare = attempt === 0 && layout.ways.length === 0 && guardsDue(dealer, template) > 0;
    if ((proved && !isBare) || attempt === TRIES.templates - 1) return layout;
  }
}
