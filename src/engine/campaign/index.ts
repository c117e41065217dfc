import { type ActionShapes, readAction } from "../action-shape.js";
import { draftOf } from "../draft.js";
import { findEntry } from "../entries.js";
import { type Game, type Parts, type Step, step } from "../game.js";
import { isRecord } from "../json.js";
import { openStream } from "../random.js";
import { entriesOf } from "../records.js";
import { type RecruitMod, ROSTER_SHAPES } from "../recruits/index.js";
import { SHOP_ACTIONS, type ShopAction } from "../shop/actions.js";
import { reshuffleShop } from "../shop/restore.js";
import { LINES } from "../shop/vocabulary.js";
import { OUTINGS, type Outing } from "./outings/content.js";
import type { CareAction, World, Worlds } from "./outings/state.js";
import { GAMES, gameOf, playedIn } from "./outings/worlds.js";
import { freshProgress, recordProgress } from "./progress.js";
import { careAction, legalActions, reduce, shopAction, storyAction } from "./reduce.js";
import { restore } from "./restore.js";
import { campaignProgressSchema, campaignStateSchema } from "./state.js";
import {
  type CampaignAction,
  type CampaignContent,
  type CampaignEvent,
  type CampaignProgress,
  type CampaignState,
  NORMAL,
  type StoryAction,
} from "./types.js";
import { stillLocked } from "./unlocks.js";
import { type CampaignView, view } from "./view.js";

export interface CampaignParts {
  content: CampaignContent;
  state: CampaignState;
  action: CampaignAction;
  event: CampaignEvent;
  view: CampaignView;
  progress: CampaignProgress;
}

const STORY_ACTIONS: ActionShapes<StoryAction> = {
  pickCharacter: { character: "string", difficulty: "string?", district: "string?", short: "boolean?" },
  choose: { choice: "integer?" },
  endDay: {},
  repeatDay: {},
  runWeek: {},
  runDay: {},
  push: {},
  playOn: {},
  goOut: {
    to: OUTINGS,
    where: "string?",
    line: [undefined, ...LINES],
    vial: "string?",
    bait: "string?",
    settle: "boolean?",
  },
  comeHome: {},
  spendWisps: { ware: "string?", trait: "string?" },
};

const CARE_ACTIONS: ActionShapes<CareAction> = {
  ...ROSTER_SHAPES,
  shift: { recruit: "string", on: "boolean" },
};

/** `system` may be left out of all but the actions of the Lab, Travel and Night. */
function parseAction(raw: unknown): CampaignAction | undefined {
  if (!isRecord(raw)) return undefined;
  const system = OUTINGS.find((to) => to === raw.system);
  if (system) {
    const own = GAMES[system].parseAction(raw);
    return own && ({ system, ...own } as CampaignAction);
  }
  const shop = readAction<ShopAction>(SHOP_ACTIONS, raw);
  const story = readAction<StoryAction>(STORY_ACTIONS, raw);
  const care = readAction<CareAction>(CARE_ACTIONS, raw);
  const action = (shop && shopAction(shop)) ?? (story && storyAction(story)) ?? (care && careAction(care));
  return (raw.system ?? action?.system) === action?.system ? action : undefined;
}

function reshuffle(content: CampaignContent, state: CampaignState, seed: string): CampaignState {
  const dealt = draftOf(campaignStateSchema, state);
  dealt.seed = seed;
  dealt.events.stream = openStream(seed, "events");
  // What a choice has set in motion is known; what merely came up and is waiting is not.
  dealt.events.queue = dealt.events.queue.filter(({ event }) => {
    const queued = findEntry(content.events, event);
    return queued?.kind === "chain" && !queued.trigger;
  });
  if (dealt.shop) reshuffleShop({ content, shopState: dealt.shop, log: [] }, seed);
  // A bot asks for thousands of these a year and looks into few of the worlds, so each is dealt when first read.
  const worlds: Worlds = {};
  for (const [to, world] of entriesOf<Outing, World<Parts>>(state.worlds)) {
    let own: object | undefined;
    const get = (): object => {
      own ??= { ...world, state: gameOf(to).reshuffle(content, world.state, seed) };
      return own;
    };
    Object.defineProperty(worlds, to, { get, enumerable: true });
  }
  dealt.worlds = worlds;
  const { failed } = state;
  if (failed) {
    let before: CampaignState | undefined;
    dealt.failed = {
      attempt: failed.attempt,
      get before() {
        before ??= reshuffle(content, failed.before, seed);
        return before;
      },
    };
  }
  return dealt;
}

/** An outing is saved by its own system's rule. */
function isSavePoint(action: CampaignAction, { state, events }: Step<CampaignState, CampaignEvent>): boolean {
  const to = state.outings.away?.to;
  if (to !== action.system) return true;
  return gameOf(to).isSavePoint?.(action, step(state.worlds[to]?.state, playedIn(events))) ?? true;
}

function onResume({ outings, worlds }: CampaignState, crashed: boolean): CampaignAction | undefined {
  const system = outings.away?.to;
  const own = system && worlds[system] && gameOf(system).onResume?.(worlds[system].state, crashed);
  return own && ({ system, ...own } as CampaignAction);
}

const OWN_SECTIONS: (keyof CampaignContent)[] = [
  ...(["dice", "shopRules", "characters", "recipes", "grades", "work", "strategies", "rivals"] as const),
  ...(["districts", "familyNames", "givenNames", "events", "eventRules", "endings"] as const),
  ...([
    "weekRules",
    "dishTraits",
    "crowds",
    "weathers",
    "occasions",
    "orders",
    "contests",
    "openings",
    "sites",
    "traditions",
    "trends",
    "techniques",
  ] as const),
  ...(["favours", "difficulties", "outingRules", "quirks", "posts", "counters", "keepsakes"] as const),
  ...([
    "premisesRules",
    "fittings",
    "shopStyles",
    "extensions",
    "staffPosts",
    "staffTraits",
    "wishes",
    "friendships",
    "wispWares",
    "nightSigns",
  ] as const),
];

/** The campaign, with these mods on top of the built-in recruit rules. */
export function createCampaignGame(mods: readonly RecruitMod[] = []): Game<CampaignParts> {
  return {
    mode: "campaign",
    sections: [...OWN_SECTIONS, ...OUTINGS.flatMap((to) => GAMES[to].sections)],
    schema: campaignStateSchema,
    progressSchema: campaignProgressSchema,
    sharing: {
      unlocks: [],
      of: ({ seed, difficulty, shop, short = shop?.short }) => ({
        seed,
        options: { difficulty, short: short ? 1 : 0 },
        unlocks: {},
      }),
    },
    start: (content, { seed, options, unlocks }) =>
      step(
        campaignStateSchema.parse({
          seed,
          locked: stillLocked(content, unlocks?.opened ?? []),
          difficulty: String(options.difficulty ?? NORMAL),
          ...(options.short === 1 && { short: true }),
          events: { queue: [], seen: {}, flags: {}, stream: openStream(seed, "events") },
        }),
      ),
    parseAction,
    reduce: (content, state, action) => reduce(content, state, action, mods),
    legalActions,
    view,
    restore,
    isOver: ({ ended }) => ended !== undefined,
    verdict: (_content, { ended }) => ended && (ended.result === "won" ? "won" : "lost"),
    reshuffle,
    summary: ({ shop, ended }) => ({
      day: shop?.day ?? 1,
      cashWon: shop?.cash ?? 0,
      status: ended?.result ?? (shop ? "open" : "new"),
    }),
    isSavePoint,
    onResume,
    freshProgress,
    recordProgress,
  };
}

export const campaign: Game<CampaignParts> = createCampaignGame();
