// What the other systems add to each morning and evening.
import { findEntry } from "../../entries.js";
import { randomInt } from "../../random.js";
import { home } from "../../shop/state.js";
import { isOpen } from "../../shop/store.js";
import { WEEKDAYS } from "../../shop/words.js";
import { takeEffect } from "../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import { atWork, feedRecruits } from "./recruits.js";

export function isTonight({ state, whole: { outings } }: Campaign): boolean {
  return outings.nextNight === state.day;
}

/** An owner who has stayed off the mountain for a while is no longer stopped for it. */
export function remindsOfNight(campaign: Campaign): boolean {
  const { content, state, whole } = campaign;
  return isTonight(campaign) && state.day - whole.outings.lastNight <= content.outingRules.night.remindFor;
}

/** When a night has passed, one in the following Monday-to-Sunday week is announced. */
export function outingsMorning({ state, whole: { outings, events } }: CampaignDraft): void {
  const week = WEEKDAYS.length;
  outings.worked = [];
  while (outings.open.includes("night") && outings.nextNight < state.day)
    outings.nextNight = Math.ceil(outings.nextNight / week) * week + randomInt(events.stream, 2, week - 1);
}

export function outingsEvening(campaign: CampaignDraft): void {
  const { content, whole } = campaign;
  for (const id of isOpen(campaign, home(campaign)) ? atWork(campaign) : [])
    takeEffect(campaign, findEntry(content.quirks, id)?.daily, { spirit: id });
  whole.outings.worked = [...new Set([...whole.outings.worked, ...whole.outings.shift])];
  feedRecruits(campaign);
}
