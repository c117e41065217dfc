// What is noted of one run, for `simulate`.
import { entry, findEntry } from "../../engine/entries.js";
import { heldCards, placeOf } from "../../engine/night/climb/build.js";
import { type Outlook, outlookFor } from "../../engine/night/climb/power.js";
import type { Climbing } from "../../engine/night/climb/state.js";
import { dealtBy } from "../../engine/night/fight/party/strength.js";
import type { NightParts } from "../../engine/night/game.js";
import type { NightContent } from "../../engine/night/reduce.js";
import { sum } from "../../engine/numbers.js";
import { SECOND } from "../../engine/time.js";
import type { Studied, Watcher } from "../study.js";

export interface StageNotes {
  /** Ticks that the whole stage took, and its boss. Null unless the boss fell. */
  ticks: number | null;
  bossTicks: number | null;
  metBoss: boolean;
  /** Ticks in shut arenas, those with no enemy, the enemies summed over them, and the most at once. */
  shut: number;
  empty: number;
  foes: number;
  peak: number;
  /** The hero was told to walk, jump or dash while the way was shut. */
  moved: boolean;
  /** Wisps that the stage added to the purse, and that the woken mountain took from it. */
  found: number;
  drunk: number;
  /** What the crossroads makes of the build that came to it. */
  outlook?: Outlook["verdict"];
  /** The party's share of the damage, if a full one set out and the boss fell. */
  party?: number;
}

export interface Notes {
  /** By stage, for those that were entered. */
  stages: Record<string, StageNotes>;
  /** The enemy or boss that ended the run. "" for the mountain itself, and null for a win. */
  killer: string | null;
  /** The weapon cards of a winning build. */
  weapons: string[];
  /** Wisps that reached the village, and ticks of play. */
  banked: number;
  ticks: number;
}

function onArrival(content: NightContent, { kit, climb, field }: Climbing): StageNotes {
  const standing = field.allies.filter(({ hp }) => hp > 0).length;
  const outlook = outlookFor(content, kit, entry(content.nightStages, climb.stage), standing)?.verdict;
  const arenas = { shut: 0, empty: 0, foes: 0, peak: 0, moved: false };
  return {
    ticks: null,
    bossTicks: null,
    metBoss: false,
    ...arenas,
    found: 0,
    drunk: 0,
    ...(outlook && { outlook }),
  };
}

export function watchRun(content: NightContent): Watcher<NightParts, Notes> {
  const stages: Notes["stages"] = {};
  let [ticks, brought, fellAt] = [0, 0, 0];
  let isPartyFull = false;
  return {
    step(action, { state, events }, { night: before }) {
      const { field } = state.night;
      if (action.type !== "advance" || !field || !before.climb) return;
      const notes = stages[before.climb.stage] ?? onArrival(content, before);
      if (before.climb.ticks === 0) brought = before.climb.purse;
      stages[before.climb.stage] = notes;
      const passed = field.tick - before.field.tick;
      ticks += passed;
      if (before.climb.ticks === 0) isPartyFull = field.allies.length === content.recruitRules.partySize;
      if (field.route.length === 1) notes.metBoss = true;
      else if (field.ambush) {
        notes.shut += passed;
        if (before.field.ambush && (action.walk || action.jump || action.dash)) notes.moved = true;
        notes.foes += passed * field.foes.length;
        if (field.foes.length === 0) notes.empty += passed;
        notes.peak = Math.max(notes.peak, field.foes.length);
      }
      for (const event of events) {
        // Its soul may be hunted for a while after it has fallen.
        if (event.type === "character-defeated" && findEntry(content.bosses, event.character))
          fellAt = field.tick;
        if (event.type === "purse-drunk") notes.drunk += event.wisps;
        if (event.type !== "stage-ended") continue;
        notes.found = event.result.purse - brought + notes.drunk;
        if (!event.result.cleared) continue;
        Object.assign(notes, { ticks: event.result.ticks, bossTicks: fellAt });
        const { hero, party, moves } = dealtBy(before.climb);
        if (isPartyFull) notes.party = (party + moves) / (hero + party + moves);
      }
    },
    notes: ({ night }) => ({
      stages,
      killer: night.death?.by ?? null,
      weapons: heldCards(content, night.kit).flatMap((card) => (placeOf(card) === "weapon" ? card.id : [])),
      banked: night.wisps + (night.climb?.purse ?? 0),
      ticks,
    }),
  };
}

export type Runs = readonly Studied<Notes>[];

export const MINUTE: number = 60 * SECOND;

export function visitsTo(runs: Runs, stage: string): StageNotes[] {
  return runs.flatMap(({ notes }) => notes.stages[stage] ?? []);
}

/** How long each win of a stage, or of its boss, took, in units of this many ticks. */
export function timesOn(runs: Runs, stage: string, of: "ticks" | "bossTicks", unit: number): number[] {
  return visitsTo(runs, stage)
    .flatMap((notes) => notes[of] ?? [])
    .map((ticks) => ticks / unit);
}

/** A stage's shut arenas: their enemies on average and at most, and the share of the time with none. */
export function arenasOf(
  runs: Runs,
  stage: string,
): { foes: number; empty: number; peak: number } | undefined {
  const visits = visitsTo(runs, stage);
  const shut = sum(visits, (it) => it.shut);
  if (shut === 0) return undefined;
  const peak = visits.reduce((most, it) => Math.max(most, it.peak), 0);
  return { foes: sum(visits, (it) => it.foes) / shut, empty: sum(visits, (it) => it.empty) / shut, peak };
}

/** How often each id occurs, the commonest first. */
export function tally(ids: string[]): [id: string, count: number][] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

export function winningWeapons(runs: Runs): [id: string, count: number][] {
  return tally(runs.flatMap(({ won, notes }) => (won ? notes.weapons : [])));
}
