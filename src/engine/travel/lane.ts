import type { TravelContent, TravelRules, TravelStage } from "./content.js";
import type { Survey } from "./course.js";
import type { Run, RunEvent } from "./state.js";

/** A run while its ticks are being played: a draft, what it runs on, and what has happened so far. */
export interface Lane {
  content: TravelContent;
  rules: TravelRules;
  stage: TravelStage;
  survey: Survey;
  run: Run;
  events: RunEvent[];
  /** What the bag does for the whole run: percent less fading of pace, and pixels more reach. */
  flask: number;
  magnet: number;
}
