// The sandbox: a beaker with no score, in which any material that the player has met can be drawn or poured.
import { entry } from "../entries.js";
import { type Aim, stillTrial } from "./aim.js";
import { dealBoard } from "./board/deal.js";
import type { LabContent, Material } from "./content.js";
import { baseLaws } from "./laws.js";
import type { Point } from "./physics/pixels.js";
import type { PlacedStroke } from "./physics/strokes.js";
import type { Trial } from "./physics/trial.js";
import { freshProgress } from "./progress.js";
import { freshState } from "./run.js";
import type { LabProgress } from "./state.js";
import { type Portion, STATES } from "./vocabulary.js";

/** What the starting deck pours, and all that takes part in a discovered reaction or comes of one. */
export function knownMaterials(content: LabContent, { reactions, everything }: LabProgress): Material[] {
  const met = new Set([
    ...(content.decks[0]?.vials ?? []).map((vial) => entry(content.vials, vial).material),
    ...content.reactions
      .filter(({ id }) => reactions.includes(id))
      .flatMap((each) => [...each.of, ...each.with, each.becomes, each.leaves]),
  ]);
  return content.materials.filter(
    ({ id, state }) => state !== "air" && (everything || state === "wall" || met.has(id)),
  );
}

/** The sandbox's `turn`-th board, filled as a first round's would be. */
export function sandboxBoard(content: LabContent, turn: number): string {
  const state = freshState(content, `sandbox/${turn}`, freshProgress());
  const cards = (content.decks[0]?.vials ?? []).map((vial) => ({ vial }));
  return dealBoard(content, { ...state, cards, ante: 1 + (turn % content.labRules.targets.length) }).beaker;
}

/** The beaker only settles. */
export function plainTrial(content: LabContent, beaker: string): Trial {
  return stillTrial(content, baseLaws(content), beaker);
}

/** Draws a disc of a material over whatever is there, and lets it settle. With no material it erases. */
export function brushTrial(
  content: LabContent,
  beaker: string,
  material: string | undefined,
  at: Point,
  radius: number,
): Trial {
  const stroke: PlacedStroke = {
    act: "replace",
    shape: "disc",
    size: radius,
    material,
    states: [...STATES],
    ...at,
  };
  return { ...plainTrial(content, beaker), stroke };
}

export function sandboxPour(content: LabContent, beaker: string, portion: Portion, { x, angle }: Aim): Trial {
  return { ...plainTrial(content, beaker), portions: [portion], x, angle };
}
