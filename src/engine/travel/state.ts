import type { Press } from "./body.js";
import type { TravelContent } from "./content.js";
import type { Trace } from "./ghost.js";
import type { RunResult } from "./result.js";
import type { Kit, Run, RunEvent } from "./run.js";
import type { TravelView } from "./view.js";

export const PHASES = ["map", "flight", "shop", "briefing", "running", "cleared", "failed", "home"] as const;
export type Phase = (typeof PHASES)[number];

export interface Traveller extends Kit {
  miles: number;
}

/** One attempt at a stage. A failed one scores 0, and is ranked by how far it got. */
export interface Attempt {
  seed: string;
  score: number;
  ticks: number;
  metres: number;
  mileage: number;
  slower: boolean;
  trace: Trace;
}

export interface TravelProgress {
  /** The best clear of each stage, on any seed. */
  records: Record<string, Attempt>;
  souvenirs: string[];
}

export interface TravelState {
  seed: string;
  phase: Phase;
  /** The stage being played, or the one that comes next. */
  stage: string;
  /** The stage that a tour of a country has reached, which waits while the traveller is at the map. */
  tour: string | null;
  /** As the traveller entered this stage. A run changes it only when the trip moves on. */
  traveller: Traveller;
  /** As the traveller landed in this country. */
  landed: Traveller;
  /** A day trip to one city: three lives, an empty bag, and nothing carried home but souvenirs. */
  dayTrip: boolean;
  run: Run | null;
  result: (RunResult & { record: boolean; newSouvenirs: string[] }) | null;
  failures: number;
  /** The best attempt at each stage on this seed, which runs as the ghost. */
  ghosts: Record<string, Attempt>;
  /** The best score of each stage ever cleared. */
  scores: Record<string, number>;
  souvenirs: string[];
}

export type TravelAction =
  | { type: "depart"; country: string }
  | { type: "visit"; stage: string }
  | { type: "continue" }
  | { type: "buy"; good: string }
  | { type: "discard"; good: string }
  | { type: "run"; ticks: number; press?: Press; slower?: boolean }
  | { type: "pause" }
  | { type: "retry" }
  | { type: "restart-country" }
  | { type: "map" };

export type TravelEvent =
  | RunEvent
  | { type: "flight"; country: string }
  | { type: "bought" | "discarded"; good: string }
  | { type: "started"; stage: string }
  | { type: "cleared"; stage: string; score: number }
  | { type: "failed"; stage: string; why: "late" | "hurt" }
  | { type: "souvenir"; souvenir: string }
  | { type: "home" };

export interface TravelParts {
  content: TravelContent;
  state: TravelState;
  action: TravelAction;
  event: TravelEvent;
  view: TravelView;
  progress: TravelProgress;
}
