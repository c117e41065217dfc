// What a mod may add to recruiting. The skill check and hunger are written against this too.
import type { Params } from "../game.js";
import type {
  Recruit,
  Recruitable,
  RecruitContent,
  RecruitJoinedEvent,
  RecruitLeftEvent,
  Roster,
} from "./roster.js";

/** Whoever won the battle. */
export interface Captor {
  skills: readonly string[];
  /** Percentage points added to each capture roll's chance. */
  bonus?: number;
}

export interface CaptureAttempt {
  content: RecruitContent;
  roster: Readonly<Roster>;
  character: Recruitable;
  captor: Captor;
}

export interface RecruitCondition {
  /** When it forbids a capture, the panel shows the message `recruits.condition.<id>` if there is one. */
  id: string;
  allows(attempt: CaptureAttempt): boolean;
}

/** One recruit, as a behaviour sees it. A behaviour may change `recruit`. */
export interface RecruitLife {
  content: RecruitContent;
  roster: Readonly<Roster>;
  recruit: Recruit;
  /** Tells the player, with the message `recruits.notice.<code>`. */
  notify(code: string, params?: Params): void;
  /** Uses one of a supply on the recruit. False if there is none. */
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
  behaviours?: readonly RecruitBehaviour[];
  onJoined?(event: RecruitJoinedEvent, life: RecruitLife): void;
  onLeft?(event: RecruitLeftEvent, life: RecruitLife): void;
}
