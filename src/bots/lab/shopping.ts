// A beam search over purchases. Goods on the shelf are bought on the real engine. What a pack or a
// reroll would bring is hidden, so each counts by a guess and ends its line.

import { entry } from "../../engine/entries.js";
import type { LabAction } from "../../engine/lab/actions.js";
import { figureOf } from "../../engine/lab/board/finds.js";
import type { LabContent } from "../../engine/lab/content.js";
import { scratchCopy } from "../../engine/lab/scoring/pour.js";
import { cutPrice, cutRefusal } from "../../engine/lab/shop/cut.js";
import {
  buy,
  buyRefusal,
  freshHeld,
  rerollRefusal,
  sell,
  sellRefusal,
  slotRefusal,
} from "../../engine/lab/shop/shop.js";
import { moneyRefusal, priceOf, rerollPrice, salePrice } from "../../engine/lab/shop/stock.js";
import { acceptRefusal, catalystsTaken, moneyTaken } from "../../engine/lab/shop/visitor.js";
import type { Goods, LabState } from "../../engine/lab/state.js";
import { best } from "../../engine/numbers.js";
import type { Appraiser } from "./appraiser.js";
import { isSure } from "./gear.js";
import { kinship } from "./sight.js";
import { thinning } from "./thinning.js";

/** How far a bot looks: the purchases in a line and the lines kept. */
export interface Foresight {
  depth: number;
  width: number;
  /** Whether it prepares for the coming boss, thins its deck, and spends its savings when a target looks close. */
  wary: boolean;
  /** It buys no vials, because they would only crowd out those of its recipe. */
  keepsDeck?: boolean;
}

/** The guessed worth of a vial pack, less for each card that the deck has over its first eight. */
const VIAL_PACK = { first: 0.11, each: 0.025, deck: 8 };
/** The guessed worth of a fresh shelf, beyond its prices, with a slot free and with none. */
const SHELF = { free: 0.13, full: 0.07 };
/** A fresh shelf is of no use without the price of something on it. */
const USUAL_PRICE = 4;
/** What a trade, a beaker or a modifier must gain beyond its price, since replays flatter whatever is new by chance. */
const DOUBT = 0.04;
/** The guessed worth of a tool that saves one round in a few. */
const TOOL = 0.09;
/** The guessed odds that a round ends in a sweep on the gem that was cut. */
const CUT_ODDS = 0.4;
/** The worth of a vial, for what the fox may drink. */
const VIAL = 0.1;

interface Basket {
  actions: LabAction[];
  /** The last thing bought, and what that leaves. Missing once the line has met something hidden. */
  goods?: Goods | undefined;
  state?: LabState;
  worth: number;
}

/** The slot whose catalyst would be missed least, of those that would make room for `id`. */
function spareSlot(
  content: LabContent,
  state: LabState,
  appraiser: Appraiser,
  id: string,
): number | undefined {
  const without = (slot: number): LabState => ({ ...state, catalysts: state.catalysts.toSpliced(slot, 1) });
  return best(
    [...state.catalysts.keys()].filter(
      (slot) => !sellRefusal(content, state, slot) && !slotRefusal(content, without(slot), id),
    ),
    (slot) => appraiser.strength(without(slot)),
  );
}

/** The two untreated vials that ended the most rounds, where a modifier counts for most. */
function finishers({ cards }: LabState, { rounds }: Appraiser): number[] {
  const ends = (at: number): number =>
    rounds.filter(({ moves }) =>
      moves.slice(-1).some((move) => "card" in move && move.card.vial === cards[at]?.vial),
    ).length;
  return [...cards.keys()]
    .filter((at) => cards.findIndex(({ vial, mod }) => !mod && vial === cards[at]?.vial) === at)
    .sort((a, b) => ends(b) - ends(a))
    .slice(0, 2);
}

const withLevel = (state: LabState, id: string): LabState => ({
  ...state,
  levels: { ...state.levels, [id]: (state.levels[id] ?? 0) + 1 },
});

function packGuess(state: LabState, appraiser: Appraiser, { kind }: Goods): number {
  if (kind === "vialPack") return VIAL_PACK.first - (state.cards.length - VIAL_PACK.deck) * VIAL_PACK.each;
  // A pack tends to hold one of the three reactions that have scored most.
  const leaders = Object.entries(state.chipsBy)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 3);
  const raised = leaders.reduce((sofar, [id]) => withLevel(sofar, id), state);
  return (appraiser.strength(raised) - appraiser.strength(state)) / Math.max(1, leaders.length - 0.5);
}

const isFluky = (goods: Goods | undefined): boolean => goods?.kind === "beaker" || goods?.kind === "mod";

/** Each way to make one more purchase. */
function purchases(
  content: LabContent,
  from: Basket,
  state: LabState,
  appraiser: Appraiser,
  isWanted: (goods: Goods) => boolean,
): Basket[] {
  const baskets: Basket[] = [];
  const gamble = (action: LabAction, price: number, guess: number): void => {
    const worth = from.worth + guess - appraiser.cost(state, price);
    baskets.push({ actions: [...from.actions, action], worth });
  };
  const take = (offer: number, { slot, vial }: { slot?: number; vial?: number }): void => {
    const draft = { content, state: scratchCopy(state), events: [] };
    if ((slot !== undefined && sell(draft, slot)) || buy(draft, offer, vial)) return;
    const sale: LabAction[] = slot === undefined ? [] : [{ type: "sell", slot }];
    baskets.push({
      actions: [...from.actions, ...sale, { type: "buy", offer, ...(vial !== undefined && { vial }) }],
      goods: state.shop.offers[offer],
      state: draft.state,
      worth:
        from.worth +
        appraiser.worth(draft.state) -
        appraiser.worth(state) -
        (slot !== undefined || isFluky(state.shop.offers[offer]) ? DOUBT : 0),
    });
  };
  const full = !!slotRefusal(content, state);
  state.shop.offers.forEach((goods, offer) => {
    if (!isWanted(goods)) return;
    if (goods.kind === "catalyst" && slotRefusal(content, state, goods.id)) {
      const dearest = Math.max(...state.catalysts.map((held) => salePrice(content, state, held)));
      if (moneyRefusal(content, state, priceOf(content, state, goods) - dearest)) return;
      const slot = spareSlot(content, state, appraiser, goods.id);
      if (slot !== undefined) take(offer, { slot });
    } else if (goods.kind === "mod") {
      for (const vial of finishers(state, appraiser)) take(offer, { vial });
    } else if (goods.kind === "tool") {
      if (isSure(entry(content.tools, goods.id)) && !buyRefusal(content, state, offer))
        gamble({ type: "buy", offer }, priceOf(content, state, goods), TOOL);
    } else if (goods.id !== undefined) take(offer, {});
    else if (!buyRefusal(content, state, offer))
      gamble({ type: "buy", offer }, priceOf(content, state, goods), packGuess(state, appraiser, goods));
  });
  const price = rerollPrice(content, state);
  if (!rerollRefusal(content, state) && (price === 0 || state.money - price >= USUAL_PRICE))
    gamble({ type: "reroll" }, price, full ? SHELF.full : SHELF.free);
  return baskets;
}

function discards(content: LabContent, state: LabState, appraiser: Appraiser): Basket[] {
  const thinner = thinning(content, state, appraiser.rounds);
  const cost = appraiser.cost(state, content.labRules.prices.discard);
  return thinner ? [{ actions: [{ type: "discard", vial: thinner.vial }], worth: thinner.worth - cost }] : [];
}

/** A cut for the gem that sweeps for most already, since that is the one to end on. */
function cuts(content: LabContent, state: LabState, appraiser: Appraiser): Basket[] {
  const gems = [...(state.next?.finds.entries() ?? [])].filter(([gem]) => !cutRefusal(content, state, gem));
  const [gem, find] = best(gems, ([, each]) => figureOf(content, each)) ?? [];
  if (gem === undefined || !find) return [];
  const gain = Math.log(1 + content.labRules.cut.sweep / figureOf(content, find)) * CUT_ODDS;
  const worth = appraiser.forOneRound(gain) - appraiser.cost(state, cutPrice(content, state));
  return [{ actions: [{ type: "cut", gem }], worth }];
}

/** The actions of the next purchase: a sale may come first. */
export function chooseInShop(
  content: LabContent,
  state: LabState,
  appraiser: Appraiser,
  { depth, width, wary, keepsDeck }: Foresight,
): LabAction[] {
  const singles = purchases(
    content,
    { actions: [], worth: 0 },
    state,
    appraiser,
    ({ kind }) => !keepsDeck || kind !== "vialPack",
  );
  // A reroll sweeps the shelf, so whatever is worth having there comes first.
  const tempted = singles.some((basket) => basket.state && basket.worth > 0);
  let beam = singles.filter(({ actions }) => !tempted || actions[0]?.type !== "reroll");
  const found = [
    ...beam,
    ...cuts(content, state, appraiser),
    ...(wary ? discards(content, state, appraiser) : []),
  ];
  const hopeful = singles.filter(({ worth }) => worth > -DOUBT).map(({ goods }) => goods);
  const isWanted = (goods: Goods | undefined): boolean => hopeful.includes(goods);
  for (let bought = 1; bought < depth; bought++) {
    beam = beam
      .filter((basket) => basket.state && isWanted(basket.goods))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, width)
      .flatMap((basket) =>
        purchases(content, basket, basket.state ?? state, appraiser, isWanted).filter(
          ({ worth }) => worth > basket.worth,
        ),
      );
    found.push(...beam);
  }
  // A line that only ends well by a gamble must not excuse a bad first purchase.
  const sound = found.filter(
    ({ worth, state: after, actions }) => worth > 0 && (after || actions.length === 1),
  );
  const { actions } = best(sound, ({ worth }) => worth) ?? {};
  return actions?.slice(0, actions[0]?.type === "sell" ? 2 : 1) ?? [{ type: "continue" }];
}

export function chooseFromPack(content: LabContent, state: LabState, appraiser: Appraiser): LabAction {
  const { cards, levels } = state.pack;
  const worths = [
    ...cards.map(
      (card) =>
        appraiser.addition(state, card) + (kinship(content, card, state.cards) / state.cards.length) * VIAL,
    ),
    ...levels.map((id) => appraiser.strength(withLevel(state, id))),
  ];
  return worths.length === 0
    ? { type: "continue" }
    : { type: "pick", choice: worths.indexOf(Math.max(...worths)) };
}

export function answerVisitor(content: LabContent, state: LabState, appraiser: Appraiser): LabAction[] {
  const refusal = acceptRefusal(content, state);
  if (!state.visit || (refusal && refusal.code !== "lab-slots-full")) return [{ type: "continue" }];
  const visitor = entry(content.labVisitors, state.visit.id);
  const slot = refusal && spareSlot(content, state, appraiser, state.visit.gift);
  const draft = { content, state: scratchCopy(state), events: [] };
  if (slot !== undefined) sell(draft, slot);
  const before = draft.state;
  if (acceptRefusal(content, before)) return [{ type: "continue" }];
  const taken = catalystsTaken(content, before, visitor);
  const lost: LabState = {
    ...before,
    money: before.money - moneyTaken(before, visitor),
    pacts: visitor.takes.changes ? [...state.pacts, visitor.id] : state.pacts,
    catalysts: before.catalysts.filter((held) => !taken.includes(held)),
  };
  const given = { ...lost, catalysts: [...lost.catalysts, freshHeld(state.visit.gift)] };
  const odds = (visitor.chance ?? 100) / 100;
  const after =
    odds * appraiser.worth(given) + (1 - odds) * appraiser.worth(lost) - (visitor.takes.vials ?? 0) * VIAL;
  if (after <= appraiser.worth(state) + DOUBT) return [{ type: "continue" }];
  return slot === undefined ? [{ type: "accept" }] : [{ type: "sell", slot }, { type: "accept" }];
}
