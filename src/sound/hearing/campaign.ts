import type { Outing } from "../../engine/campaign/outings/content.js";
import type { CampaignState } from "../../engine/campaign/state.js";
import { type CampaignContent, type CampaignEvent, campaignOf } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import { daysLeft, seasonOf } from "../../engine/shop/calendar.js";
import { type Ear, named, type Sound } from "./happening.js";
import { recruitSound } from "./recruits.js";

function soundsOf(content: CampaignContent, event: CampaignEvent): Sound[] {
  switch (event.type) {
    case "played":
      return [];
    case "recruits":
      return [recruitSound(event.event) ?? named("recruits", event.event)];
    case "dayClosed":
      return [named("shop", event), { id: event.report.profit >= 0 ? "shop.profit" : "shop.loss" }];
    case "story":
      return [named("shop", event, `${findEntry(content.events, event.event)?.kind}.${event.event}`)];
    case "favourEnded":
      return [named("shop", event, event.done ? "done" : "missed")];
    case "orderEnded":
      return [named("shop", event, event.delivered ? "delivered" : "missed")];
    case "ended":
      return [named("shop", event, event.result)];
    default:
      return [named("shop", event)];
  }
}

/** An outing sounds as it does in the arcade. */
export function campaignEar(outings: Record<Outing, Ear>): Ear<CampaignState, CampaignEvent> {
  return {
    sounds(happening) {
      const { content, before, after, events } = happening;
      const own = events.flatMap((event) => soundsOf(content, event));
      const to = after.outings.away?.to ?? before.outings.away?.to;
      const [was, now] = [before, after].map(({ worlds }) => to && worlds[to]?.state);
      if (!to || !was || !now) return own;
      const played = events.flatMap((event) => (event.type === "played" ? [event.event] : []));
      const away = outings[to].sounds({ ...happening, before: was, after: now, events: played });
      // A day that passes during a trip is not shown until the owner is home.
      return before.outings.away && after.outings.away ? away : [...away, ...own];
    },
    tune(content, state) {
      const to = state.outings.away?.to;
      const world = to && state.worlds[to];
      if (to && world) return outings[to].tune(content, world.state);
      const campaign = campaignOf(content, state);
      if (!campaign) return "title";
      if (state.ended?.result === "bankrupt") return "night.village";
      return state.ended || daysLeft(campaign) === 1 ? "finale" : `shop.${seasonOf(campaign)}`;
    },
  };
}
