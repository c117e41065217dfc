import { useContext } from "react";
import type { LabState } from "../../engine/lab/state.js";
import type { Idea } from "../../text/guide.js";
import { waitingInLab } from "../../text/lab/introductions.js";
import { type NewIdea, useNewIdea } from "../kit/new-idea.js";
import { LabGuide } from "./guide.js";
import { useDescriber } from "./use-describer.js";

/** The shop's card that is chosen, and the ideas that it would be the first to name. */
interface Chosen {
  /** Differs for each card, and for each step through its ideas. */
  id: string;
  unmet: readonly Idea[];
}

/**
 * Each pour and each purchase makes room for another idea, unless the chosen card has one of its own.
 * The key that would ask for the next inspects here.
 */
export function useLabIdea(
  state: LabState,
  isCovered = false,
  { id, unmet }: Chosen = { id: "", unmet: [] },
): NewIdea {
  const { meet } = useContext(LabGuide);
  const waiting = waitingInLab(useDescriber().words, state);
  const beat = state.phase === "round" ? state.table.tallies.length : state.money;
  const common = { meet, isCovered, hasKey: false };
  const ofCard = useNewIdea({ ...common, waiting: unmet, beat: `${id} ${beat}` });
  const ofScreen = useNewIdea({ ...common, waiting, beat, isResting: unmet.length > 0 });
  return ofCard.idea ? ofCard : ofScreen;
}
