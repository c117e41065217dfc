import { draftOf } from "../draft.js";
import { type Game, step } from "../game.js";
import { openStream, openStreams } from "../random.js";
import { newRoster, type RecruitMod, restoreRoster } from "../recruits/index.js";
import { readState } from "../schema.js";
import { inStage } from "./climb/actions.js";
import { newNight } from "./climb/reduce.js";
import { restoreNight } from "./climb/restore.js";
import { STREAMS } from "./climb/state.js";
import { dealPacks } from "./fight/waves.js";
import { freshProgress, type NightProgress, nightProgressSchema, withEvent } from "./progress.js";
import {
  type NightAction,
  type NightContent,
  type NightEvent,
  nightActions,
  parseNightAction,
  reduceNight,
} from "./reduce.js";
import { type NightState, nightStateSchema } from "./state.js";
import { type NightView, viewOf } from "./view.js";

export interface NightParts {
  content: NightContent;
  state: NightState;
  action: NightAction;
  event: NightEvent;
  view: NightView;
  progress: NightProgress;
}

function reshuffle(content: NightContent, state: NightState, seed: string): NightState {
  const dealt = draftOf(nightStateSchema, state);
  const { night, roster } = dealt;
  night.seed = seed;
  night.streams = openStreams(seed, STREAMS);
  roster.dice = openStream(seed, "capture");
  if (!night.field) return dealt;
  const { field } = night;
  field.chance = openStream(seed, "field");
  if (field.ambush) field.ambush.waiting = dealPacks(content, field.chance, field.ambush.waiting);
  return dealt;
}

function restore(content: NightContent, saved: unknown): NightState | undefined {
  const state = readState(nightStateSchema, saved);
  const roster = state && restoreRoster(content, state.roster);
  if (!state || !roster) return undefined;
  const night = restoreNight(content, state.night);
  return { ...state, night, roster: night.climb ? roster : { ...roster, knots: null } };
}

/** The arcade's Night, with these mods on top of the built-in recruit rules. */
export function createNightGame(mods: readonly RecruitMod[] = []): Game<NightParts> {
  return {
    mode: "night",
    schema: nightStateSchema,
    progressSchema: nightProgressSchema,
    sections: [
      ...["nightRules", "nightStages", "terrains", "looks", "figures", "enemies", "bosses", "weapons"],
      ...["cards", "items", "traits", "heroes", "elites", "omens"],
      ...[
        "recruitRules",
        "recruitable",
        "supplies",
        "signatures",
        "kindreds",
        "errands",
        "recruitStories",
        "recruitForms",
      ],
    ],
    sharing: {
      unlocks: ["traits", "cleared", "omens", "taught"],
      of: ({ night: { seed, kit, cleared, omens, taught } }) => ({
        seed,
        options: {},
        unlocks: { traits: kit.traits, cleared, omens, taught },
      }),
    },
    start(content, { seed, unlocks }) {
      const { skills, supplies } = content.nightRules;
      return step({
        night: newNight(content, seed, unlocks),
        roster: newRoster(seed, supplies),
        skills,
        news: [],
      });
    },
    parseAction: parseNightAction,
    reduce: (content, state, action) => reduceNight(content, state, action, mods),
    legalActions: nightActions,
    view: viewOf,
    isOver: ({ night }) => (night.phase === "dead" && !night.climb.practice) || night.climb?.summit === true,
    verdict: (_content, { night }) => (night.deaths > 0 ? "lost" : night.climb?.summit ? "won" : undefined),
    reshuffle,
    summary: ({ night }) => ({ level: night.level, wisps: night.wisps, cleared: night.cleared.length }),
    restore,
    // A save inside a stage keeps items and recruits, and is never a checkpoint: opening it is a death.
    isSavePoint: ({ type }, { state }) =>
      state.night.phase !== "fight" || (type !== "advance" && type !== "pick" && type !== "reroll"),
    onResume: ({ night }, crashed) => (inStage(night) ? { type: crashed ? "resume" : "abandon" } : undefined),
    freshProgress,
    recordProgress: (_content, progress, { state, events }) =>
      state.night.climb?.practice
        ? progress
        : events.reduce((next, event) => withEvent(next, event, state.night.omens), progress),
  };
}

export const nightGame: Game<NightParts> = createNightGame();
