// The shop as its picture shows it now.

import { findEntry } from "../entries.js";
import { dayOfYear, seasonOf } from "../shop/calendar.js";
import { lookOf } from "../shop/person.js";
import { friendsOf } from "../shop/premises/familiars.js";
import { fitted, styleOf } from "../shop/premises/places.js";
import type { Sky } from "../shop/premises/vocabulary.js";
import { home, homeMarket, type Market, ownStore, rivalsIn } from "../shop/state.js";
import { stockOf } from "../shop/store/stock.js";
import { isOpen } from "../shop/store/store.js";
import { boardDay } from "../shop/week/board.js";
import { plaquesOf } from "../shop/week/contests.js";
import { postOf } from "./outings/posts.js";
import { atWork } from "./outings/recruits.js";
import { recruitsOf } from "./outings/worlds.js";
import type { Portrait, ShopPicture } from "./picture-state.js";
import { conditionHolds } from "./terms.js";
import type { Campaign } from "./types.js";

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

/** It is taken at closing time on a clear night, and with the lights on unless the shop has failed. */
export function portraitOf(campaign: Campaign): Portrait {
  const { content, shopState, campaignState } = campaign;
  const { seed, difficulty, ended } = campaignState;
  const { opensAt, hours } = content.shopRules.day;
  const now = shopPicture(campaign);
  return {
    picture: {
      ...now,
      hour: opensAt + hours,
      sky: now.sky === "snow" ? "snow" : "clear",
      open: ended?.result !== "bankrupt",
    },
    seed,
    day: shopState.day,
    difficulty,
    ending: ended?.ending ?? "",
    staff: home(campaign).staff.map(({ name }) => name),
    friends: friendsOf(campaign).map(({ name }) => name),
  };
}
