// A campaign set up to show one event, whatever its conditions say. It is for writers, and is never saved.
import { streamRolling } from "../dice.js";
import { entry } from "../entries.js";
import { type Game, refuse, type Step, step } from "../game.js";
import { copy } from "../json.js";
import { closeDay, openDay } from "../shop/day.js";
import { openShop } from "../shop/start.js";
import { home } from "../shop/state.js";
import { undiscovered } from "../shop/store/products.js";
import { drawPartTimer } from "../shop/store/staff.js";
import type { Stats } from "../shop/vocabulary.js";
import { endedByStory } from "./ending.js";
import { type CampaignParts, campaign } from "./index.js";
import { openTurn, turnOf } from "./story/conversation.js";
import { variantKey } from "./story/memory.js";
import { keyOfId, resultsOf } from "./story/script.js";
import { tell } from "./story/tell.js";
import type { CampaignContent, CampaignDraft, CampaignEvent, CampaignState } from "./types.js";

export interface Rehearsal {
  day: number;
  cash: number;
  stats: Stats;
  flags: string[];
  keepsakes?: string[];
  counters?: Record<string, number>;
  /** How often the event has happened before, which also picks among its variants. */
  times?: number;
  /** The id of the turn that the conversation opens on. */
  turn?: string | undefined;
  /** What every check comes up as; 0 leaves it to the dice. */
  roll: number;
}

type Prepared = Step<CampaignState, CampaignEvent>;

/** An event with no choice is read on the report of the day before, so that day is traded too. */
function onMorningOf(draft: CampaignDraft, day: number, arrive: () => void): Prepared {
  draft.shopState.day = day - 1;
  // The days that are skipped must not age the stock.
  for (const lot of home(draft).stock) lot.since = day - 1;
  closeDay(draft);
  draft.log.push({ type: "dayOpened", day });
  openDay(draft);
  arrive();
  return step(draft.campaignState, draft.campaignState.events.open ? [] : draft.log);
}

/** A shop as the rehearsal describes it, to which `arrive` then happens. */
export function rehearseMorning(
  content: CampaignContent,
  seed: string,
  { day, cash, stats, flags, counters = {}, keepsakes = [] }: Rehearsal,
  arrive: (draft: CampaignDraft) => void,
): Prepared {
  const { state: campaignState } = campaign.start(content, {
    seed,
    options: {},
    unlocks: campaign.freshProgress(content),
  });
  campaignState.shop = openShop(content, seed, content.characters[0]?.id ?? "", []);
  const draft: CampaignDraft = { content, shopState: campaignState.shop, campaignState, log: [] };
  home(draft).staff.push(drawPartTimer(draft, home(draft)));
  for (const flag of flags) campaignState.events.flags = { ...campaignState.events.flags, [flag]: 0 };
  Object.assign(campaignState.events, { counters, keepsakes });
  return onMorningOf(draft, day, () => {
    Object.assign(draft.shopState, { cash, mood: 50, stats: { ...stats } });
    arrive(draft);
  });
}

/** Makes each of the event's texts come out as its variant number `times`, counted round from 0. */
function asIfTold({ content, campaignState: { events } }: CampaignDraft, event: string, times: number): void {
  events.times = { ...events.times, [event]: times };
  for (const { result, path } of resultsOf(entry(content.events, event))) {
    const oldestFirst = [result.text ?? []].flat().map((_, age, all) => (times + age) % all.length);
    events.read = { ...events.read, [variantKey(event, path)]: oldestFirst };
  }
}

export function rehearse(
  content: CampaignContent,
  event: string,
  seed: string,
  rehearsal: Rehearsal,
): Prepared {
  return rehearseMorning(content, seed, rehearsal, (draft) => {
    const [lacked] = undiscovered(draft);
    const { times = 0, turn } = rehearsal;
    asIfTold(draft, event, times);
    tell(draft, { event, cast: lacked ? { recipe: lacked.id } : {} });
    const { open } = draft.campaignState.events;
    const wanted = turn === undefined ? undefined : turnOf(draft, { event, turn: keyOfId(turn) });
    if (open && wanted) openTurn(draft, open, wanted);
  });
}

export function rehearseEnding(
  content: CampaignContent,
  ending: string,
  seed: string,
  rehearsal: Rehearsal,
): CampaignState {
  const { result } = entry(content.endings, ending);
  const byStory = endedByStory(content.events).has(ending);
  return rehearseMorning(content, seed, rehearsal, ({ campaignState }) => {
    campaignState.ended = { result, ending, ...(byStory && { byStory }) };
  }).state;
}

/** Skips to the next step of the chain. */
export const FOLLOW_CHAIN = { type: "followChain" } as const;

function followChain(content: CampaignContent, state: CampaignState): ReturnType<typeof campaign.reduce> {
  const campaignState = copy(state);
  const next = campaignState.events.queue.shift();
  if (!next || !campaignState.shop || campaignState.events.open) return refuse("not-now");
  const draft: CampaignDraft = { content, shopState: campaignState.shop, campaignState, log: [] };
  return onMorningOf(draft, Math.max(next.due, campaignState.shop.day + 1), () => tell(draft, next));
}

/** The campaign, with its checks forced and `FOLLOW_CHAIN` understood. */
export function rehearsalGame(roll: number): Game<CampaignParts> {
  return {
    ...campaign,
    reduce(content, state, action) {
      if ((action.type as string) === FOLLOW_CHAIN.type) return followChain(content, state);
      if (roll === 0 || !state.shop) return campaign.reduce(content, state, action);
      const streams = { ...state.shop.streams, checks: streamRolling(roll) };
      return campaign.reduce(content, { ...state, shop: { ...state.shop, streams } }, action);
    },
  };
}
