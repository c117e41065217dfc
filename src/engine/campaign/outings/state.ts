import type { Roll } from "../../dice.js";
import type { Parts } from "../../game.js";
import type { LabAction, LabEvent, LabParts } from "../../lab/state.js";
import type { NightParts } from "../../night/game.js";
import type { NightAction, NightEvent } from "../../night/reduce.js";
import { tableOf } from "../../records.js";
import type { RecruitEvent, RosterAction } from "../../recruits/index.js";
import type { Cast } from "../../shop/cast.js";
import type { Line } from "../../shop/vocabulary.js";
import type { TravelAction, TravelEvent, TravelParts } from "../../travel/state.js";
import type { Story } from "../types.js";
import type { Outing } from "./content.js";

/** What happens away from the shop that the story can wait for. */
export const DEEDS = [
  "labCleared",
  "labLost",
  "labWon",
  "cityCleared",
  "cityMissed",
  "stageCleared",
  "nightDied",
  "recruitJoined",
  "recruitLeft",
] as const;

export interface Deed {
  type: "deed";
  what: (typeof DEEDS)[number];
  cast: Cast;
}

export interface OutingParts {
  lab: LabParts;
  travel: TravelParts;
  night: NightParts;
}

/** One of the other systems, as this campaign has left it. Its progress is not the arcade's. */
export interface World<P extends Parts> {
  state: P["state"];
  progress: P["progress"];
}

/** Each is missing until it is first needed. Replaced, never changed, so copies of a campaign share them. */
export type Worlds = { readonly [To in Outing]?: World<OutingParts[To]> };

export interface Plan {
  to: Outing;
  /** A city or a stage of the mountain. Left out, it is the next one. */
  where?: string;
  /** The research that a visit to the Lab serves. Left out, it is the first unfinished line. */
  line?: Line;
  /** A vial from the shelf, to take into the Lab's run. */
  vial?: string;
}

/** An outing under way. */
export interface Away extends Plan {
  /** Earned so far, and handed over on coming home. */
  haul: Story["effects"];
  deeds: Deed[];
}

export interface Outings {
  open: Outing[];
  away?: Away;
  /** How often the owner has gone out to each, and how often each deed was done. */
  trips: Record<Outing, number>;
  deeds: Record<Deed["what"], number>;
  /** The first day on which the back room can be used again. */
  labReady: number;
  /** Vials on the shelf, and those of them that the Lab's present run has taken. */
  vials: string[];
  packed: string[];
  /** A city whose fare is paid and whose appointment is still to be kept. */
  ticket?: string;
  /** The announced night, and the last on which the owner went up or was first asked to. */
  nextNight: number;
  lastNight: number;
  /** Recruits who work by day, and those who have worked today and so cannot fight tonight. */
  shift: string[];
  worked: string[];
}

export function noOutings(): Outings {
  return {
    open: [],
    trips: { lab: 0, travel: 0, night: 0 },
    deeds: tableOf(DEEDS, () => 0),
    labReady: 0,
    vials: [],
    packed: [],
    nextNight: 0,
    lastNight: 0,
    shift: [],
    worked: [],
  };
}

export type OutingAction =
  /** `settle` decides it by one D100 check. */
  ({ type: "goOut"; settle?: boolean } & Plan) | { type: "comeHome" };

export type CareAction = RosterAction | { type: "shift"; recruit: string; on: boolean };

/** An action of the system that the owner is out in. */
export type PlayAction =
  | ({ system: "lab" } & LabAction)
  | ({ system: "travel" } & TravelAction)
  | ({ system: "night" } & NightAction);

export type OutingEvent =
  | Deed
  | { type: "opened"; to: Outing }
  | { type: "wentOut"; to: Outing }
  | ({ type: "cameHome"; roll?: Roll } & Away)
  | { type: "played"; system: Outing; event: LabEvent | TravelEvent | NightEvent }
  | { type: "recruits"; event: RecruitEvent };
