// A campaign set up to show one event, whatever its conditions say. It is for writers, and is never saved.
import { streamRolling } from "../dice.js";
import { type Game, refuse, type Step, step } from "../game.js";
import { copy } from "../json.js";
import { closeDay, openDay } from "../shop/day.js";
import { openShop } from "../shop/start.js";
import { home } from "../shop/state.js";
import { undiscovered } from "../shop/store/products.js";
import { drawPartTimer } from "../shop/store/staff.js";
import type { Stats } from "../shop/vocabulary.js";
import { type CampaignParts, campaign } from "./index.js";
import { tell } from "./story/tell.js";
import type { CampaignContent, CampaignDraft, CampaignEvent, CampaignState } from "./types.js";

export interface Rehearsal {
  day: number;
  cash: number;
  stats: Stats;
  flags: string[];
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
  { day, cash, stats, flags }: Rehearsal,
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
  return onMorningOf(draft, day, () => {
    Object.assign(draft.shopState, { cash, mood: 50, stats: { ...stats } });
    arrive(draft);
  });
}

export function rehearse(
  content: CampaignContent,
  event: string,
  seed: string,
  rehearsal: Rehearsal,
): Prepared {
  return rehearseMorning(content, seed, rehearsal, (draft) => {
    const [lacked] = undiscovered(draft);
    tell(draft, { event, cast: lacked ? { recipe: lacked.id } : {} });
  });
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
