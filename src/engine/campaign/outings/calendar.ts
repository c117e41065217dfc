// What the other systems add to each morning and evening.

import { findEntry } from "../../entries.js";
import { randomInt } from "../../random.js";
import { home } from "../../shop/state.js";
import { isOpen } from "../../shop/store/store.js";
import { WEEKDAYS } from "../../shop/vocabulary.js";
import { takeEffect } from "../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import { drawSign } from "./mountain-market.js";
import { atWork, bondOverShift, feedRecruits } from "./recruits.js";

export function isTonight({ shopState, campaignState: { outings } }: Campaign): boolean {
  return outings.nextNight === shopState.day;
}

/** An owner who has stayed off the mountain for a while is no longer stopped for it. */
export function remindsOfNight(campaign: Campaign): boolean {
  const { content, shopState, campaignState } = campaign;
  return (
    isTonight(campaign) &&
    shopState.day - campaignState.outings.lastNight <= content.outingRules.night.remindFor
  );
}

/** When a night has passed, one in the following Monday-to-Sunday week is announced. */
export function outingsMorning(campaign: CampaignDraft): void {
  const {
    shopState,
    campaignState: { outings, events },
  } = campaign;
  const announced = outings.nextNight;
  const week = WEEKDAYS.length;
  outings.worked = [];
  while (outings.open.includes("night") && outings.nextNight < shopState.day)
    outings.nextNight = Math.ceil(outings.nextNight / week) * week + randomInt(events.stream, 2, week - 1);
  if (outings.nextNight !== announced) drawSign(campaign);
}

export function outingsEvening(campaign: CampaignDraft): void {
  const { content, campaignState } = campaign;
  if (isOpen(campaign, home(campaign))) {
    for (const id of atWork(campaign))
      takeEffect(campaign, findEntry(content.quirks, id)?.daily, { spirit: id });
    bondOverShift(campaign);
    for (const id of campaignState.events.keepsakes)
      takeEffect(campaign, findEntry(content.keepsakes, id)?.daily, {});
  }
  campaignState.outings.worked = [
    ...new Set([...campaignState.outings.worked, ...campaignState.outings.shift]),
  ];
  feedRecruits(campaign);
}
