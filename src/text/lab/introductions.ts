// Where and when the Lab introduces each of its ideas.
import { isSealed } from "../../engine/lab/aim.js";
import { gemsLeft, isGem, isGuarded } from "../../engine/lab/board/finds.js";
import type { LabContent, ShownPart } from "../../engine/lab/content.js";
import { facesBoss, lawsOf, slotsOf } from "../../engine/lab/laws.js";
import { isStakeOpen } from "../../engine/lab/progress.js";
import { isTargetMet } from "../../engine/lab/round.js";
import type { Goods, LabState, PayLine } from "../../engine/lab/state.js";
import { keysOf } from "../../engine/records.js";
import { type Guide, guideOf, type Idea } from "../guide.js";
import type { SettingsAccess } from "../setting-items.js";
import type { Describer } from "./describer.js";
import { unmetIn } from "./named-ideas.js";

/** What a run that has ended counts as, in rounds. */
const ROUNDS_A_RUN = 2;
/** Rounds after which nobody is new to the Lab, whatever they have been shown. */
const SEASONED = 24;
/** From this many catalysts, one may be worth selling or moving. */
const SEVERAL = 3;

function roundsSeen({ labRules }: LabContent, { ante, round, unlocks }: LabState): number {
  const antes = Math.max(ante, unlocks.bestAnte) - 1;
  return antes * labRules.rounds.length + round + unlocks.runs * ROUNDS_A_RUN;
}

/** Whoever has rounds behind them but was never introduced to anything has played elsewhere. A puzzle hides nothing. */
export function labGuide(access: Omit<SettingsAccess, "t">, content: LabContent, state: LabState): Guide {
  const hasBegun = access.settings.met.some((id) => id === "work" || id.startsWith("lab."));
  const isNewcomer = !state.unlocks.everything && roundsSeen(content, state) < (hasBegun ? SEASONED : 1);
  return guideOf(access, isNewcomer && state.puzzle === null);
}

interface Introduction {
  at: LabState["phase"] | LabState["phase"][];
  /** Its entry in `tutorial.shown`, if it must wait for some rounds. */
  from?: ShownPart;
  when?(state: LabState, words: Describer): unknown;
}

const GOODS_IDEAS: Record<Exclude<Goods["kind"], "catalyst">, Idea> = {
  vialPack: "lab.packs",
  levelPack: "lab.packs",
  level: "lab.levels",
  mod: "lab.treatments",
  beaker: "lab.beakers",
  voucher: "lab.vouchers",
  tool: "lab.tools",
};

export function isOnShelf({ shows }: Describer, { kind }: Goods): boolean {
  return kind === "catalyst" || shows(GOODS_IDEAS[kind]);
}

const whenStocked = (idea: Idea): Introduction => ({
  at: "shop",
  from: "packs",
  when: ({ shop }, words) => shop.offers.some((goods) => unmetIn(words, goods).join() === idea),
});

const onOffer = (idea: Idea, from: ShownPart): Introduction => ({
  at: "shop",
  from,
  when: ({ shop }) => shop.offers.some(({ kind }) => kind !== "catalyst" && GOODS_IDEAS[kind] === idea),
});

/** A first round's pay is one figure, so its parts wait for the first shop. */
const whenPaid = (source: PayLine["source"]): Introduction => ({
  at: "cleared",
  when: ({ pay }, { shows }) =>
    shows("lab.catalysts") && pay.some((line) => line.source === source && line.amount > 0),
});

/** Where several are due, the earliest here goes first. */
const INTRODUCTIONS = {
  "lab.runs": { at: "setup" },
  "lab.decks": { at: "setup", when: ({ unlocks }) => unlocks.runs > 0 },
  "lab.stakes": {
    at: "setup",
    when: ({ unlocks }, { content }) =>
      content.stakes.slice(1).some(({ id }) => isStakeOpen(content, unlocks, id)),
  },
  "lab.points": { at: "setup", when: ({ unlocks }) => unlocks.runs > 0 },
  "lab.extras": { at: "setup", when: ({ unlocks }) => unlocks.runs > 0 },
  "lab.sandbox": { at: "setup", when: ({ unlocks }) => unlocks.runs > 0 },

  "lab.vials": { at: "round" },
  "lab.guards": {
    at: "round",
    when: ({ table }, { content }) => gemsLeft(content, table).some((gem) => isGuarded(content, gem)),
  },
  "lab.seals": {
    at: "round",
    when: ({ table }, { content }) => gemsLeft(content, table).some((gem) => isSealed(content, gem)),
  },
  "lab.loose": {
    at: "round",
    when: ({ table }, { content }) => gemsLeft(content, table).some(({ loose }) => loose),
  },
  "lab.tools": {
    at: ["round", "shop"],
    when: (state, { content }) =>
      state.phase === "round"
        ? state.tools.length > 0
        : roundsSeen(content, state) >= content.labRules.tutorial.shown.goods &&
          state.shop.offers.some(({ kind }) => kind === "tool"),
  },
  "lab.chains": { at: "round", from: "chains" },
  "lab.families": { at: "round", from: "chains" },
  "lab.sweeps": {
    at: "round",
    from: "sweeps",
    when: ({ table }, { content }) => gemsLeft(content, table).length > 1,
  },
  "lab.swaps": { at: "round", from: "swaps", when: ({ table }) => table.swaps > 0 },
  "lab.burying": {
    at: "round",
    from: "chains",
    when: ({ table }, { content }) => gemsLeft(content, table).length > 0,
  },
  "lab.finds": {
    at: "round",
    from: "chains",
    when: ({ table }, { content }) => table.finds.some((find) => !find.freed && !isGem(content, find)),
  },
  "lab.tilt": { at: "round", from: "sweeps" },
  "lab.inspect": { at: "round", from: "swaps" },

  "lab.pay.spare": whenPaid("spare"),
  "lab.pay.overkill": whenPaid("overkill"),
  "lab.pay.sweep": whenPaid("sweep"),

  "lab.catalysts": { at: "shop" },
  "lab.placing": whenStocked("lab.placing"),
  "lab.rack": {
    at: "shop",
    when: (state, { content }) => slotsOf(content, state) > lawsOf(content, state).slots,
  },
  "lab.boss": { at: "shop", from: "ahead" },
  "lab.packs": onOffer("lab.packs", "packs"),
  "lab.toys": whenStocked("lab.toys"),
  "lab.watch": { at: "shop", from: "ahead" },
  "lab.reroll": { at: "shop", from: "services" },
  "lab.interest": { at: "shop", from: "services" },
  "lab.ahead": { at: "shop", from: "packs" },
  "lab.selling": { at: "shop", from: "services", when: ({ catalysts }) => catalysts.length >= SEVERAL },
  "lab.tags": { at: "shop", from: "services" },
  "lab.levels": onOffer("lab.levels", "goods"),
  "lab.treatments": onOffer("lab.treatments", "goods"),
  "lab.vouchers": onOffer("lab.vouchers", "goods"),
  "lab.beakers": onOffer("lab.beakers", "goods"),
  "lab.discard": { at: "shop", from: "upkeep" },
  "lab.order": { at: "shop", from: "upkeep", when: ({ catalysts }) => catalysts.length >= SEVERAL },
  "lab.skip": { at: "shop", from: "upkeep" },
  "lab.cut": {
    at: "shop",
    from: "upkeep",
    when: ({ ante }, { content }) => ante >= content.labRules.cut.ante,
  },
} satisfies Partial<Record<Idea, Introduction>>;

/** The ideas that the screen of this phase could introduce now, in order. */
export function waitingInLab(words: Describer, state: LabState): Idea[] {
  const { content, shows } = words;
  // A lesson, a boss's rule and the offer to cash out each have the column to themselves.
  if (state.phase === "round" && (state.lesson !== null || facesBoss(content, state) || isTargetMet(state)))
    return [];
  const seen = roundsSeen(content, state);
  return keysOf(INTRODUCTIONS).filter((idea) => {
    const { at, from, when }: Introduction = INTRODUCTIONS[idea];
    if (
      shows(idea) ||
      ![at].flat().includes(state.phase) ||
      (from && seen < content.labRules.tutorial.shown[from])
    )
      return false;
    return !when || when(state, words);
  });
}
