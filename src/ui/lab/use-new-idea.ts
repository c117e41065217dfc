import { useContext } from "react";
import type { LabState } from "../../engine/lab/state.js";
import { waitingInLab } from "../../text/lab/introductions.js";
import { type NewIdea, useNewIdea } from "../kit/new-idea.js";
import { LabGuide } from "./guide.js";
import { useDescriber } from "./use-describer.js";

/** Each pour and each purchase makes room for another idea. The key that would ask for one inspects here. */
export function useLabIdea(state: LabState, isCovered = false): NewIdea {
  const { meet } = useContext(LabGuide);
  const waiting = waitingInLab(useDescriber().words, state);
  const beat = state.phase === "round" ? state.table.tallies.length : state.money;
  return useNewIdea({ meet, waiting, beat, isCovered, hasKey: false });
}
