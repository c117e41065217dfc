// What a mod may add to recruiting. The rules in built-in.ts are written against this too.
import type { Params } from "../game.js";
import type { Recruitable, RecruitContent } from "./content.js";
import type { Recruit, RecruitBondedEvent, RecruitJoinedEvent, RecruitLeftEvent, Roster } from "./state.js";

/** Whoever won the battle. */
export interface Captor {
  skills: readonly string[];
  /** Percentage points added to each capture roll's chance. */
  bonus?: number;
  /** Circumstances of the whole battle, such as `bout`. */
  how?: readonly string[];
}

export interface CaptureAttempt {
  content: RecruitContent;
  roster: Readonly<Roster>;
  character: Recruitable;
  captor: Captor;
  /** The character's own condition holds for the one that is being rolled for. */
  met: boolean;
  /** If that one was bound: how firmly, as a percent. */
  grip?: number | undefined;
}

export interface RecruitCondition {
  /** When it forbids a capture, the panel shows the message `recruits.condition.<id>` if there is one. */
  id: string;
  allows(attempt: CaptureAttempt): boolean;
}

export interface CaptureModifier {
  /** When it changes a chance, the report shows the message `recruits.modifier.<id>` if there is one. */
  id: string;
  /** Returns the chance, in percent. Modifiers run in order, and the result is kept within 0 and 100. */
  adjust(attempt: CaptureAttempt, chance: number): number;
}

/** Something that a recruit and the player have shared. */
export type BondMoment =
  | { type: "meal"; liked: boolean }
  | { type: "victory" | "shift" | "errand" | "teamwork" | "wonOver" | "reunion" };

export interface BondRule {
  id: string;
  /** What the moment adds to the bond. Every rule's points are summed. */
  points(moment: BondMoment, life: RecruitLife): number;
}

/** One recruit, as a behaviour sees it. A behaviour may change `recruit`. */
export interface RecruitLife {
  content: RecruitContent;
  roster: Readonly<Roster>;
  recruit: Recruit;
  /** Tells the player, with the message `recruits.notice.<code>`. */
  notify(code: string, params?: Params): void;
  /** Uses one portion of a supply on the recruit. False if there is too little. */
  use(supply: string): boolean;
  /** The recruit goes, once this behaviour has returned. */
  leave(): void;
}

/** `State` must be plain JSON: it is saved in the recruit. */
export interface RecruitBehaviour<State = unknown> {
  id: string;
  /** On capture, or when a recruit first meets a mod that was added later. */
  setUp(life: RecruitLife): State;
  /** Each game hour. Returns the next state. */
  tick(life: RecruitLife, state: State): State;
  /** After a meal. Returns the next state. */
  fed?(life: RecruitLife, state: State): State;
  /** When the recruit leaves. */
  remove?(life: RecruitLife, state: State): void;
}

export interface RecruitMod {
  conditions?: readonly RecruitCondition[];
  modifiers?: readonly CaptureModifier[];
  behaviours?: readonly RecruitBehaviour[];
  bonds?: readonly BondRule[];
  onBonded?(event: RecruitBondedEvent, life: RecruitLife): void;
  onJoined?(event: RecruitJoinedEvent, life: RecruitLife): void;
  onLeft?(event: RecruitLeftEvent, life: RecruitLife): void;
}
