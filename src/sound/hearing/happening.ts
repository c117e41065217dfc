import type { CampaignContent } from "../../engine/campaign/types.js";
import type { Typed } from "../../engine/game.js";

/** A cue by its fullest name, and how far up the scale to play it. */
export interface Sound {
  id: string;
  degree?: number;
}

/** One step of a game, or the part of one that a replay has just shown. */
export interface Happening<State = unknown, Event = Typed> {
  content: CampaignContent;
  before: State;
  after: State;
  events: readonly Event[];
  isRealTime: boolean;
}

/** What one mode sounds like. It only reads what the engine has decided. */
export interface Ear<State = unknown, Event = Typed> {
  sounds(happening: Happening<State, Event>): Sound[];
  /** Undefined for no music. */
  tune(content: CampaignContent, state: State): string | undefined;
}

/** `lab.sold`, or with a detail `travel.hit.pit`. So an event is given a sound by adding a cue of that name. */
export function named(system: string, { type }: Typed, detail?: string): Sound {
  return { id: detail === undefined ? `${system}.${type}` : `${system}.${type}.${detail}` };
}

/** The ids whose condition holds. */
export function when(conditions: Record<string, boolean>): Sound[] {
  return Object.entries(conditions).flatMap(([id, holds]) => (holds ? [{ id }] : []));
}

const STREAK = { climb: 10, round: 5 };

/** The degree of the nth of a series, from 1. It climbs two octaves and then goes round the upper one, so it always rises. */
export function streakDegree(nth: number): number {
  const place = Math.max(0, nth - 1);
  return place < STREAK.climb ? place : STREAK.climb - STREAK.round + (place % STREAK.round);
}
