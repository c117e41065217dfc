import type { LabParts } from "../../engine/lab/state.js";
import { type Ear, named } from "./happening.js";

/** These are heard as they are played back: see pour.ts. */
const PLAYED_BACK = ["poured", "worked"];

export const labEar: Ear<LabParts["state"], LabParts["event"]> = {
  sounds: ({ events }) =>
    events
      .filter(({ type }) => !PLAYED_BACK.includes(type))
      .map((event) => named("lab", event, event.type === "gained" ? event.goods.kind : undefined)),
  tune(content, { phase, round }) {
    if (phase === "lost") return undefined;
    if (phase === "round") return round === content.labRules.rounds.length - 1 ? "lab.boss" : "lab";
    return phase === "shop" || phase === "pack" || phase === "visitor" ? "lab.shop" : "lab";
  },
};
