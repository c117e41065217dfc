import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { openStream, pick } from "../../random.js";
import { dealBoard } from "../board/deal.js";
import type { LabContent } from "../content.js";
import { isBossRound, isGuided, lawsOf, slotsFor, slotsOf } from "../laws.js";
import { announce } from "../scoring/triggers.js";
import type { Draft, Goods, Held, LabState } from "../state.js";
import { refundCuts } from "./cut.js";
import {
  drawPack,
  drawShelf,
  moneyRefusal,
  priceOf,
  rerollPrice,
  reservedPlaces,
  salePrice,
} from "./stock.js";

const labelOf = ({ kind, id }: Goods): string => (id === undefined ? kind : `${kind}:${id}`);
const isFixture = ({ kind }: Goods): boolean =>
  kind === "vialPack" || kind === "levelPack" || kind === "voucher" || kind === "tool";

export const freshHeld = (id: string): Held => ({ id, chips: 0, mult: 0, times: 0, worth: 0, rounds: 0 });

/** Lays out the board of the round to come, and what skipping it would give. */
export function showNextRound({ content, state }: Draft): void {
  state.next = dealBoard(content, state);
  const reward = pick(openStream(state.seed, `reward/${state.ante}/${state.round}`), content.skipRewards);
  state.reward = (!isBossRound(content, state.round) && reward?.id) || null;
}

export function openShop(draft: Draft, isUnwatched = false): void {
  const { content, state } = draft;
  state.phase = "shop";
  const offers: Goods[] = [
    ...drawShelf(content, state, reservedPlaces(content, state)),
    { kind: "vialPack" },
    { kind: "levelPack" },
  ];
  const id = isGuided(content, state) && content.labRules.tutorial.catalysts[state.round - 1];
  const isThere = offers.some((offer) => offer.id === id) || state.catalysts.some((held) => held.id === id);
  if (id && !isThere) offers[0] = { kind: "catalyst", id };
  if (state.voucher) offers.push({ kind: "voucher", id: state.voucher });
  const tool = pick(state.streams.shop, content.tools);
  if (tool) offers.push({ kind: "tool", id: tool.id });
  if (isUnwatched) Object.assign(state, { next: null, reward: null });
  else showNextRound(draft);
  state.shop = { offers, rerolls: 0, discarded: false, cuts: 0, offered: offers.map(labelOf), bought: [] };
}

/** With no `id`, for a catalyst that cannot go on the rack. */
export function slotRefusal(content: LabContent, state: LabState, id?: string): Refusal | undefined {
  const held = id === undefined ? state.catalysts : [...state.catalysts, { id }];
  const slots = slotsFor(content, lawsOf(content, state), held);
  return state.catalysts.length >= slots ? refuse("lab-slots-full", { slots }) : undefined;
}

export function beltRefusal(content: LabContent, state: LabState): Refusal | undefined {
  const { belt } = lawsOf(content, state);
  return state.tools.length >= belt ? refuse("lab-belt-full", { belt }) : undefined;
}

/** With no `vial`, a modifier is judged as if one were still to be chosen. */
export function buyRefusal(
  content: LabContent,
  state: LabState,
  offer: number,
  vial?: number,
): Refusal | undefined {
  const goods = state.shop.offers[offer];
  if (!goods) return refuse("lab-no-offer");
  const refusal = moneyRefusal(content, state, priceOf(content, state, goods));
  if (refusal || goods.kind === "catalyst") return refusal ?? slotRefusal(content, state, goods.id);
  if (goods.kind === "tool") return beltRefusal(content, state);
  if (goods.kind !== "mod" || vial === undefined) return undefined;
  if (!state.cards[vial]) return refuse("lab-no-vial", { last: state.cards.length - 1 });
  return state.cards[vial].mod === goods.id ? refuse("lab-already-treated") : undefined;
}

export function gain(draft: Draft, goods: Goods, vial = 0): void {
  const { content, state, events } = draft;
  events.push({ type: "gained", goods });
  switch (goods.kind) {
    case "catalyst":
      state.catalysts.push(freshHeld(goods.id));
      break;
    case "level":
      state.levels[goods.id] = (state.levels[goods.id] ?? 0) + 1;
      break;
    case "mod":
      state.cards = state.cards.map((card, at) => (at === vial ? { ...card, mod: goods.id } : card));
      break;
    case "beaker":
      state.shape = goods.id;
      if (state.next?.id !== null) break;
      refundCuts(draft);
      showNextRound(draft);
      break;
    case "tool":
      state.tools.push(goods.id);
      break;
    case "voucher":
      state.vouchers.push(goods.id);
      state.voucher = null;
      break;
    default:
      state.pack = drawPack(content, state, goods.kind);
      state.phase = "pack";
  }
}

export function buy(draft: Draft, offer: number, vial: number | undefined): Refusal | undefined {
  const { content, state } = draft;
  const goods = state.shop.offers[offer];
  const refusal = buyRefusal(content, state, offer, vial);
  if (refusal || !goods) return refusal;
  if (goods.kind === "mod" && vial === undefined) return refuse("lab-needs-vial");
  state.money -= priceOf(content, state, goods);
  state.shop.offers.splice(offer, 1);
  state.shop.bought.push(labelOf(goods));
  announce(draft, "buy");
  gain(draft, goods, vial);
  return undefined;
}

export function pickFromPack(draft: Draft, choice: number): Refusal | undefined {
  const { state } = draft;
  const [card, level] = [state.pack.cards[choice], state.pack.levels[choice]];
  if (card) state.cards.push(card);
  else if (level) gain(draft, { kind: "level", id: level });
  else return refuse("lab-no-offer");
  closePack(state);
  return undefined;
}

export function closePack(state: LabState): void {
  state.pack = { cards: [], levels: [] };
  state.phase = "shop";
}

export function sellRefusal(content: LabContent, state: LabState, slot: number): Refusal | undefined {
  const held = state.catalysts[slot];
  if (!held) return refuse("lab-no-catalyst");
  const given = entry(content.catalysts, held.id).changes?.slots ?? 0;
  const crowded = given > 0 && state.catalysts.length - 1 > slotsOf(content, state) - given;
  return crowded ? refuse("lab-holds-others") : undefined;
}

export function sell(draft: Draft, slot: number): Refusal | undefined {
  const { content, state, events } = draft;
  const held = state.catalysts[slot];
  const refusal = sellRefusal(content, state, slot);
  if (refusal || !held) return refusal;
  const price = salePrice(content, state, held);
  state.catalysts.splice(slot, 1);
  state.money += price;
  events.push({ type: "sold", catalyst: held.id, price });
  announce(draft, "sell");
  return undefined;
}

/** Catalysts fire from the left, and some copy a neighbour. Their order is set between rounds. */
export function moveCatalyst({ state }: Draft, slot: number, to: number): Refusal | undefined {
  if (!state.catalysts[slot] || !state.catalysts[to]) return refuse("lab-no-catalyst");
  state.catalysts.splice(to, 0, ...state.catalysts.splice(slot, 1));
  return undefined;
}

export function rerollRefusal(content: LabContent, state: LabState): Refusal | undefined {
  return moneyRefusal(content, state, rerollPrice(content, state));
}

export function reroll(draft: Draft): Refusal | undefined {
  const { content, state } = draft;
  const refusal = rerollRefusal(content, state);
  if (refusal) return refusal;
  state.money -= rerollPrice(content, state);
  const shelf = drawShelf(content, state);
  state.shop.rerolls++;
  state.shop.offers = [...shelf, ...state.shop.offers.filter(isFixture)];
  state.shop.offered.push(...shelf.map(labelOf));
  announce(draft, "reroll");
  return undefined;
}

export function discardRefusal(content: LabContent, state: LabState, vial: number): Refusal | undefined {
  const { smallestDeck, prices } = content.labRules;
  if (!state.cards[vial]) return refuse("lab-no-vial", { last: state.cards.length - 1 });
  if (state.shop.discarded) return refuse("lab-discarded");
  if (state.cards.length <= smallestDeck) return refuse("lab-deck-small", { least: smallestDeck });
  return moneyRefusal(content, state, prices.discard);
}

export function discard({ content, state }: Draft, vial: number): Refusal | undefined {
  const refusal = discardRefusal(content, state, vial);
  if (refusal) return refusal;
  state.money -= content.labRules.prices.discard;
  state.shop.discarded = true;
  state.shop.bought.push(`discard:${state.cards.splice(vial, 1)[0]?.vial}`);
  return undefined;
}
