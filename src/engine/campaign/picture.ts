// What the shop's picture shows, as plain data: the day screen draws it, and the collection keeps it.

import * as z from "zod";
import { findEntry } from "../entries.js";
import { dayOfYear, seasonOf } from "../shop/calendar.js";
import { lookOf } from "../shop/person.js";
import { friendsOf } from "../shop/premises/familiars.js";
import { fitted, styleOf } from "../shop/premises/places.js";
import { SKIES, type Sky, SPOTS } from "../shop/premises/vocabulary.js";
import { home, homeMarket, type Market, ownStore, rivalsIn } from "../shop/state.js";
import { stockOf } from "../shop/store/stock.js";
import { isOpen } from "../shop/store/store.js";
import { SEASONS } from "../shop/vocabulary.js";
import { boardDay } from "../shop/week/board.js";
import { plaquesOf } from "../shop/week/contests.js";
import { postOf } from "./outings/posts.js";
import { atWork } from "./outings/recruits.js";
import { recruitsOf } from "./outings/worlds.js";
import { conditionHolds } from "./terms.js";
import type { Campaign } from "./types.js";

const ids = z.array(z.string()).default([]);
const spot = z.enum(SPOTS);

export const shopPictureSchema = z.object({
  /** Of the year. */
  day: z.int(),
  hour: z.number(),
  season: z.enum(SEASONS),
  sky: z.enum(SKIES),
  district: z.string(),
  /** The owner's id. A branch has none, and no mountain behind it. */
  owner: z.string().optional(),
  style: z.string().optional(),
  open: z.boolean(),
  hygiene: z.number(),
  fryer: z.number(),
  stock: z.number(),
  plaques: z.int().default(0),
  hasLab: z.boolean().default(false),
  fittings: ids,
  extensions: ids,
  sights: ids,
  keepsakes: ids,
  staff: z.array(z.object({ look: z.int(), spot })),
  friends: z.array(z.int()).default([]),
  recruits: z
    .array(z.object({ id: z.string(), spot, answers: z.array(z.int()).readonly(), rare: z.boolean() }))
    .default([]),
  rivals: z.array(z.object({ id: z.string(), outlets: z.int() })),
});
export type ShopPicture = z.infer<typeof shopPictureSchema>;

export function skyOf({ content }: Campaign, weather = ""): Sky {
  return findEntry(content.weathers, weather)?.sky ?? "clear";
}

/** Any of the player's shops, with nothing of the owner's in it. */
export function storePicture(campaign: Campaign, market: Market): ShopPicture {
  const { opensAt, hours } = campaign.content.shopRules.day;
  const store = ownStore(market);
  return {
    day: dayOfYear(campaign),
    hour: opensAt + hours - campaign.shopState.hours,
    season: seasonOf(campaign),
    sky: skyOf(campaign, boardDay(campaign)?.weather),
    district: market.district,
    open: isOpen(campaign, store),
    hygiene: store.hygiene,
    fryer: store.fryer,
    stock: stockOf(store),
    plaques: 0,
    hasLab: false,
    fittings: [],
    sights: [],
    keepsakes: [],
    staff: [...(store.manager ? [store.manager] : []), ...store.staff].map(({ name, life }) => ({
      look: lookOf(name),
      spot: findEntry(campaign.content.staffPosts, life?.post ?? "")?.room ?? "kitchen",
    })),
    extensions: [],
    friends: [],
    recruits: [],
    rivals: rivalsIn(market).map(({ owner, outlets = [] }) => ({ id: owner, outlets: outlets.length })),
  };
}

export function shopPicture(campaign: Campaign): ShopPicture {
  const { content, shopState, campaignState } = campaign;
  const working = atWork(campaign);
  return {
    ...storePicture(campaign, homeMarket(campaign)),
    owner: shopState.character,
    plaques: plaquesOf(campaign, home(campaign)),
    style: styleOf(content, fitted(campaign)),
    fittings: [...shopState.premises.fittings],
    extensions: Object.keys(shopState.premises.extensions),
    friends: friendsOf(campaign).map(({ name }) => lookOf(name)),
    hasLab: campaignState.outings.open.includes("lab"),
    sights: content.sights.filter(({ when }) => conditionHolds(campaign, when)).map(({ id }) => id),
    keepsakes: [...campaignState.events.keepsakes],
    recruits: recruitsOf(campaign).map(({ id, answers, rare }) => ({
      id,
      answers,
      rare,
      spot: working.includes(id) ? (postOf(content, id)?.area ?? "kitchen") : "roof",
    })),
  };
}
