// A newcomer's screens gain the Lab's parts a round at a time. The rules are the same throughout.
import type { LabContent, ShownPart } from "../../engine/lab/content.js";
import type { Goods, LabState } from "../../engine/lab/state.js";

/** What a run that has ended counts as, in rounds. */
const ROUNDS_A_RUN = 2;

export function roundsSeen({ labRules }: LabContent, { ante, round, unlocks }: LabState): number {
  if (unlocks.everything) return Number.POSITIVE_INFINITY;
  const antes = Math.max(ante, unlocks.bestAnte) - 1;
  return antes * labRules.rounds.length + round + unlocks.runs * ROUNDS_A_RUN;
}

export function isShown(content: LabContent, state: LabState, part: ShownPart): boolean {
  return roundsSeen(content, state) >= content.labRules.tutorial.shown[part];
}

export function isOnShelf(content: LabContent, state: LabState, { kind }: Goods): boolean {
  if (kind === "catalyst") return true;
  return isShown(content, state, kind === "vialPack" || kind === "levelPack" ? "packs" : "goods");
}
