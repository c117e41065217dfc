import type { LabContent } from "../../engine/lab/content.js";
import type { ContentSystem } from "../system.js";
import { check, verify } from "./lab/checks.js";
import { sections } from "./lab/sections.js";

export const lab: ContentSystem<LabContent> = {
  sections,
  check,
  verify,
  // Air, walls and housekeeping are in the lists, but are nothing to play with.
  counts: ({ materials, reactions, boards }) => ({
    boards: boards.filter(({ arena }) => !arena).length,
    materials: materials.filter(({ state }) => state !== "air" && state !== "wall").length,
    reactions: reactions.filter(({ family }) => family).length,
  }),
};
