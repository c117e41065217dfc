// A pour is heard as it is shown: each reaction as it begins, and then the tally a line at a time.
import { findEntry } from "../../engine/entries.js";
import type { LabContent } from "../../engine/lab/content.js";
import type { Made } from "../../engine/lab/physics/trial.js";
import type { TallyLine } from "../../engine/lab/state.js";
import { type Sound, streakDegree } from "./happening.js";

/** A pour's playback as it stands. */
export interface ShownPour {
  made(): readonly Made[];
  /** The lines of the tally that have appeared. */
  lines(): readonly TallyLine[];
  isDone(): boolean;
  /** It meets the target of a round that goes on, and so has no fanfare to follow it. */
  meetsTarget: boolean;
}

/** Two octaves and a half. Any higher is shrill. */
const HIGHEST_DEGREE = 12;

/** A reaction sounds as its family does, on the degree of its place in the family, unless it has a cue of its own. */
export function reactionSound(content: LabContent & { cues: { id: string }[] }, id: string): Sound {
  const family = findEntry(content.reactions, id)?.family;
  const own = family ? `lab.reaction.${family}.${id}` : `lab.reaction.${id}`;
  if (findEntry(content.cues, own)) return { id: own };
  const place = content.reactions
    .filter((each) => each.family === family)
    .findIndex((each) => each.id === id);
  return { id: own, degree: Math.max(0, place) % (HIGHEST_DEGREE + 1) };
}

export class PourListener {
  private heard: { made: number; depth: number; lines: number; isDone: boolean } | undefined;

  constructor(private readonly pour: ShownPour) {}

  /** The sounds of what has been shown since the last call. A pour that is skipped has only its total. */
  news(content: LabContent & { cues: { id: string }[] }): Sound[] {
    const [made, lines, isDone] = [this.pour.made(), this.pour.lines(), this.pour.isDone()];
    const { heard } = this;
    const depth = Math.max(1, ...made.map((each) => each.depth));
    this.heard = { made: made.length, depth, lines: lines.length, isDone };
    if (heard?.isDone) return [];
    if (isDone)
      return [
        { id: made.length > 0 ? "lab.total" : "lab.dud" },
        ...(this.pour.meetsTarget ? [{ id: "lab.targetMet" }] : []),
      ];
    if (!heard) return [{ id: "lab.poured" }];
    return [
      ...made.slice(heard.made).map(({ id }) => reactionSound(content, id)),
      ...(depth > heard.depth ? [{ id: "lab.chain", degree: Math.min(HIGHEST_DEGREE, depth - 2) }] : []),
      ...lines.slice(heard.lines).map(({ kind }, offset) => ({
        id: `lab.tally.${kind}`,
        degree: streakDegree(heard.lines + offset + 1),
      })),
    ];
  }
}
