import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import type { Refusal } from "../../engine/game.js";
import type { NightStage } from "../../engine/night/climb/content.js";
import type { Kit } from "../../engine/night/climb/state.js";
import type { Recruit, Roster, RosterAction } from "../../engine/recruits/index.js";
import type { Guide } from "../guide.js";
import type { Spans } from "../spans.js";

/** Where recruits can also work by day. */
export interface Shifts {
  working: readonly string[];
  most: number;
  toggle(recruit: string): { ok: true } | Refusal;
  /** What its post and its quirk give, each as a list of phrases, and what it is like to work with. */
  lines(recruit: Recruit): Spans[][];
  about(recruit: string): string;
  /** What its shift adds to a day, as a short figure. */
  worth(recruit: string): Spans;
}

/** Whoever keeps a roster, as the panel and plain mode need it. */
export interface Keeper extends Guide {
  content: Content;
  t: Translator;
  roster: Roster;
  /** The hero's, which the party's damage follows. */
  kit: Kit;
  /** The stages that the party is being chosen for. */
  ahead: readonly NightStage[];
  refusalOf(action: RosterAction): Refusal | undefined;
  send(action: RosterAction): { ok: true } | Refusal;
  shifts?: Shifts | undefined;
}
