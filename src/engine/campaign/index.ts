import { type ActionShapes, readAction } from "../action-shape.js";
import { findEntry } from "../entries.js";
import { type Game, step } from "../game.js";
import { copy, isRecord } from "../json.js";
import { isStream, openStream } from "../random.js";
import { SHOP_ACTIONS, type ShopAction } from "../shop/actions.js";
import { fitToContent, isShopState, reshuffleShop } from "../shop/restore.js";
import { draftOf } from "./draft.js";
import { legalActions, reduce, shopAction, storyAction } from "./reduce.js";
import type {
  CampaignAction,
  CampaignContent,
  CampaignEvent,
  CampaignProgress,
  CampaignState,
  StoryAction,
} from "./types.js";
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
  pickCharacter: { character: "string" },
  choose: { choice: "integer?" },
  endDay: {},
  repeatDay: {},
  runWeek: {},
  playOn: {},
};

/** `system` may be left out where the type alone is clear. */
function parseAction(raw: unknown): CampaignAction | undefined {
  const shop = readAction<ShopAction>(SHOP_ACTIONS, raw);
  const story = readAction<StoryAction>(STORY_ACTIONS, raw);
  const action = shop ? shopAction(shop) : story && storyAction(story);
  return isRecord(raw) && (raw.system ?? action?.system) === action?.system ? action : undefined;
}

function restore(content: CampaignContent, saved: unknown): CampaignState | undefined {
  if (!isRecord(saved) || typeof saved.seed !== "string" || !isRecord(saved.events)) return undefined;
  if (!isStream(saved.events.stream) || (saved.shop !== undefined && !isShopState(saved.shop)))
    return undefined;
  const state = copy(saved) as unknown as CampaignState;
  const { events, shop } = state;
  if (shop) fitToContent({ content, state: shop, log: [] });
  if (events.open && !findEntry(content.events, events.open.event)?.choices) delete events.open;
  for (const { cast } of [...events.queue, ...(events.open ? [events.open] : [])]) {
    if (cast.recipe !== undefined && !findEntry(content.recipes, cast.recipe)) delete cast.recipe;
  }
  return state;
}

function recordProgress(progress: CampaignProgress, events: CampaignEvent[]): CampaignProgress {
  let next = progress;
  const add = (list: keyof CampaignProgress, id: string): void => {
    if (!next[list].includes(id)) next = { ...next, [list]: [...next[list], id] };
  };
  for (const event of events) {
    if (event.type === "recipeLearned") add("recipes", event.recipe);
    if (event.type === "story") add("events", event.event);
    if (event.type === "ended") add("endings", event.ending);
  }
  return next;
}

export const campaign: Game<CampaignParts> = {
  mode: "campaign",
  sections:
    "dice shopRules characters recipes grades work strategies rivals districts familyNames givenNames events eventRules endings".split(
      " ",
    ),
  start: (_content, { seed }) =>
    step({ seed, events: { queue: [], seen: {}, flags: {}, stream: openStream(seed, "events") } }),
  parseAction,
  reduce,
  legalActions,
  view,
  restore,
  isOver: ({ ended }) => ended !== undefined,
  verdict: (_content, { ended }) => ended && (ended.result === "won" ? "won" : "lost"),
  reshuffle(content, state, seed) {
    const dealt = { ...draftOf(state), seed };
    dealt.events.stream = openStream(seed, "events");
    // What a choice has set in motion is known; what merely came up and is waiting is not.
    dealt.events.queue = dealt.events.queue.filter(
      ({ event }) => findEntry(content.events, event)?.kind === "chain",
    );
    if (dealt.shop) reshuffleShop({ content, state: dealt.shop, log: [] }, seed);
    return dealt;
  },
  summary: ({ shop, ended }) => ({
    day: shop?.day ?? 1,
    cashWon: shop?.cash ?? 0,
    status: ended?.result ?? (shop ? "open" : "new"),
  }),
  freshProgress: (content) => ({ recipes: [content.shopRules.start.recipe], events: [], endings: [] }),
  recordProgress: (_content, progress, { events }) => recordProgress(progress, events),
};
