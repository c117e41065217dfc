// Why a round was lost, from its own facts.
import { entry } from "../entries.js";
import type { Params } from "../messages.js";
import { best, sum } from "../numbers.js";
import { ratio } from "./big.js";
import { isGem } from "./board/finds.js";
import type { LabContent } from "./content.js";
import { facesBoss, lawsOf, slotsOf, working } from "./laws.js";
import { depthOf, poursMade } from "./scoring/facts.js";
import type { LabState, Tally } from "./state.js";

export interface Reason {
  code:
    | "gaveUp"
    | "gems"
    | "order"
    | "muted"
    | "dry"
    | "boss"
    | "unspent"
    | "idle"
    | "shallow"
    | "noTimes"
    | "lowLevels"
    | "outgrown";
  params: Params;
  /** The catalysts or boss rules to blame. */
  ids?: string[];
}

/** One pour that only sets up the next is no fault. */
const DRY_POURS = 2;
const SHALLOW_TYPES = 3;
/** From this ante on, sums alone rarely keep up with the targets. */
const MULTIPLYING_ANTE = 4;

/** The likeliest first. There is always at least one. */
export function reasonsFor(content: LabContent, state: LabState): Reason[] {
  const { tallies, fired, pours, score, target, finds } = state.table;
  if (state.gaveUp || pours > 0) return [{ code: "gaveUp", params: {} }];
  const lines = tallies.flatMap((tally) => tally.lines);
  const muted = lines.filter(({ source }) => source === "muted" || source === "tooFew").length;
  const dry = tallies.filter(({ card, made }) => card && made.length === 0).length;
  const gems = finds.filter((find) => isGem(content, find));
  const missed = gems.filter(({ freed }) => !freed).length;
  const richest = best(tallies, ({ chips, mult }) => chips * mult);
  const gemsIn = (tally: Tally | undefined): number =>
    tally?.lines.filter(({ kind, source }) => kind === "times" && source === "find").length ?? 0;
  const wasted = gems.length - missed - gemsIn(richest);
  const top = best(tallies, (tally) => ratio(tally.score, target));
  const slots = slotsOf(content, state) - state.catalysts.length;
  const idle = working(content, state)
    .filter(({ id }) => entry(content.catalysts, id).rule?.on === "pour" && !fired.includes(id))
    .filter(({ id }) => !lines.some((line) => line.source === "catalyst" && line.id === id))
    .map(({ id }) => id);
  const levels = sum(Object.values(state.levels), (each) => each);
  const reasons: (Reason | false | undefined)[] = [
    missed > 0 && { code: "gems", params: { missed, gems: gems.length } },
    wasted > 0 && !lawsOf(content, state).fleeting && { code: "order", params: { count: wasted } },
    muted > 0 && { code: "muted", params: { count: muted } },
    dry >= DRY_POURS && { code: "dry", params: { dry, pours: poursMade(state.table) } },
    facesBoss(content, state) && state.bosses.length > 0 && { code: "boss", params: {}, ids: state.bosses },
    state.money >= content.labRules.prices.voucher && {
      code: "unspent",
      params: { money: state.money, slots: Math.max(0, slots) },
    },
    idle.length > 0 && { code: "idle", params: {}, ids: idle },
    top &&
      top.made.length <= SHALLOW_TYPES && {
        code: "shallow",
        params: { types: top.made.length, depth: depthOf(top.made) },
      },
    state.ante >= MULTIPLYING_ANTE &&
      !lines.some(
        ({ kind, source, amount }) =>
          kind === "times" && source !== "find" && source !== "sweep" && amount > 1,
      ) && {
        code: "noTimes",
        params: {},
      },
    levels < state.ante - 1 && { code: "lowLevels", params: { levels } },
    {
      code: "outgrown",
      params: {
        percent: Math.floor(ratio(score, target) * 100),
        shopped: state.ante + state.round > 1 ? "yes" : "no",
      },
    },
  ];
  return reasons.filter((reason) => !!reason);
}
