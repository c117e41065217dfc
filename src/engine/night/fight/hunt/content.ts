// Lengths are pixels, speeds are units a tick, and times are ticks.
import type { AllyRole } from "../party/content.js";

export const STRUGGLE_WAYS = ["away", "across", "anywhere"] as const;

/**
 * What a wary kind's soul does against the cord. One that will `brace` must be dragged, and one that will `bolt` kept
 * twice as close. A `charge` must be jumped or dashed through, and after a `slip` the cord must be thrown again.
 */
export const TRICKS = ["brace", "bolt", "charge", "slip"] as const;

/** At each beat a tied soul makes for a place `flees` from the hero. */
export interface Struggle {
  way: (typeof STRUGGLE_WAYS)[number];
  trick: (typeof TRICKS)[number];
  every: number;
  flees: number;
  speed: number;
}

/** content/night/rules.yaml says what each number means. */
export interface HuntRules {
  sturdy: number;
  lingers: number;
  throw: number;
  lasts: number;
  reach: number;
  hold: number;
  deed: number;
  struggles: Record<AllyRole, Struggle>;
  /** The kind that the first climb's lesson offers. */
  lesson: string;
}
