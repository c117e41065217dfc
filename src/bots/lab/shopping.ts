// Judging goods by playing the last few rounds again with them. Pours whose physics the goods do not
// change are not simulated again: `runTrial` remembers them.
import { entry } from "../../engine/entries.js";
import { type Big, big, plus, ratio } from "../../engine/lab/big.js";
import type { LabContent } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { type Aim, pourCard, scratchCopy } from "../../engine/lab/pour.js";
import { layTable } from "../../engine/lab/round.js";
import { buyRefusal, freshHeld, rerollRefusal, sellRefusal, slotRefusal } from "../../engine/lab/shop.js";
import type { Card, Goods, LabAction, LabState } from "../../engine/lab/state.js";
import { priceOf, rerollPrice, salePrice } from "../../engine/lab/stock.js";
import { announce } from "../../engine/lab/triggers.js";
import type { Dial } from "../../engine/lab/vocabulary.js";
import { best, sum } from "../../engine/numbers.js";
import { kinship } from "./aim.js";

/** The pours of one round, as they were made. */
export type Recollection = (Aim & { card: Card })[];

/** The share of score that $1 is thought to be worth. */
const DOLLAR = 0.025;
/** What a replay cannot show: the share of score that one more of each is thought to add. */
const HUNCHES: Partial<Record<Dial, number>> = {
  pours: 0.45,
  hand: 0.08,
  swaps: 0.04,
  slots: 0.35,
  shelf: 0.15,
  discount: 0.008,
  wage: 0.1,
  sparePay: 0.12,
  freeRerolls: 0.08,
  target: -0.012,
};
const PACK_WORTH = { vialPack: 0.11, levelPack: 0.16 };
const FULL_DECK = 11;

export class Appraiser {
  private readonly now: number;

  constructor(
    private readonly content: LabContent,
    private readonly state: LabState,
    private readonly rounds: readonly Recollection[],
  ) {
    this.now = this.strength(state);
  }

  /** Plays the remembered rounds on `state`, whose catalysts grow as they would have. */
  private replay(state: LabState): { total: Big; earned: number } {
    const { content } = this;
    let [total, earned] = [big(0), 0];
    for (const pours of this.rounds) {
      state.table = layTable(content, state);
      for (const { card, ...aim } of pours)
        state.table.tallies.push(pourCard(content, state, card, aim).tally);
      announce({ content, state, events: [] }, "roundEnd");
      total = plus(total, state.table.score);
      earned += state.money - this.state.money;
      state.money = this.state.money;
    }
    return { total, earned };
  }

  private strength(build: LabState): number {
    const { content } = this;
    const state: LabState = { ...scratchCopy(build), phase: "round", round: 0, money: this.state.money };
    const { total: first, earned } = this.replay(state);
    // What grows is judged as it will be partway through the rest of the run.
    const ahead = Math.max(0, content.labRules.targets.length - state.ante) / Math.max(1, this.rounds.length);
    let grows = false;
    state.catalysts.forEach((held, slot) => {
      for (const field of ["chips", "mult", "times"] as const) {
        const before = build.catalysts[slot]?.[field] ?? 0;
        grows ||= held[field] > before;
        held[field] = before + (held[field] - before) * ahead;
      }
    });
    const total = grows ? this.replay(state).total : first;
    const laws = { ...lawsOf(content, state) };
    // A slot that a catalyst gives is the one that it takes.
    laws.slots -= sum(state.catalysts, ({ id }) => entry(content.catalysts, id).changes?.slots ?? 0);
    const hunch = sum(
      Object.entries(HUNCHES),
      ([dial, worth]) => (laws[dial as Dial] - content.labRules.base[dial as Dial]) * worth,
    );
    const income =
      (earned / Math.max(1, this.rounds.length)) * (HUNCHES.wage ?? 0) * (state.ante < 5 ? 0.7 : 0.2);
    return Math.max(1, ratio(total, big(1))) * Math.max(0.1, 1 + hunch + income);
  }

  /** The share of score that this change to the build adds. */
  gain(change: Partial<LabState>): number {
    return this.strength({ ...this.state, ...change }) / this.now - 1;
  }

  level(id: string): number {
    const { levels } = this.state;
    return this.gain({ levels: { ...levels, [id]: (levels[id] ?? 0) + 1 } });
  }

  /** The same rounds with every pour of this card treated, shared among its copies. */
  private treat(mod: string, card: Card): number {
    const treated = this.rounds.map((pours) =>
      pours.map((pour) => (pour.card.vial === card.vial ? { ...pour, card: { ...card, mod } } : pour)),
    );
    const copies = this.state.cards.filter(({ vial }) => vial === card.vial).length;
    return (new Appraiser(this.content, this.state, treated).now / this.now - 1) / copies;
  }

  /** The best way to take an offer, which may be to sell something first. */
  plan(goods: Goods, offer: number): { action: LabAction; gain: number; cost: number } | undefined {
    const { content, state } = this;
    const cost = priceOf(content, state, goods);
    const action: LabAction = { type: "buy", offer };
    if (goods.kind === "catalyst" && slotRefusal(content, state)) {
      const trades = state.catalysts.flatMap((held, slot) => {
        const net = cost - salePrice(content, state, held);
        if (
          net > state.money ||
          sellRefusal(content, state, slot) ||
          entry(content.catalysts, held.id).changes?.discount
        )
          return [];
        const catalysts = [...state.catalysts.toSpliced(slot, 1), freshHeld(goods.id)];
        return [
          { action: { type: "sell", slot } as LabAction, gain: this.gain({ catalysts }), cost: net + 2 },
        ];
      });
      return best(trades, ({ gain }) => gain);
    }
    if (buyRefusal(content, state, offer)) return undefined;
    switch (goods.kind) {
      case "catalyst":
        return { action, cost, gain: this.gain({ catalysts: [...state.catalysts, freshHeld(goods.id)] }) };
      case "voucher":
        return { action, cost, gain: this.gain({ vouchers: [...state.vouchers, goods.id] }) };
      case "beaker":
        return { action, cost, gain: this.gain({ shape: goods.id }) };
      case "level":
        return { action, cost, gain: this.level(goods.id) };
      case "mod": {
        const plain = state.cards.flatMap((card, vial) =>
          card.mod || state.cards.slice(0, vial).some((other) => other.vial === card.vial && !other.mod)
            ? []
            : [{ card, vial }],
        );
        return best(
          plain.map(({ card, vial }) => ({
            action: { ...action, vial },
            cost,
            gain: this.treat(goods.id, card),
          })),
          ({ gain }) => gain,
        );
      }
      default:
        return {
          action,
          cost,
          gain: goods.kind === "vialPack" && state.cards.length >= FULL_DECK ? 0 : PACK_WORTH[goods.kind],
        };
    }
  }
}

/** Money above what earns interest, or with no rounds left to earn it in, is cheap. */
function dollarFor(content: LabContent, state: LabState): number {
  const { interestStep, targets } = content.labRules;
  const saved = state.money > lawsOf(content, state).interestCap * interestStep;
  return saved || state.ante >= targets.length ? DOLLAR / 4 : DOLLAR;
}

export function chooseInShop(
  content: LabContent,
  state: LabState,
  rounds: readonly Recollection[],
): LabAction {
  const appraiser = new Appraiser(content, state, rounds);
  const dollar = dollarFor(content, state);
  const plans = state.shop.offers.flatMap((goods, offer) => appraiser.plan(goods, offer) ?? []);
  const plan = best(plans, ({ gain, cost }) => gain - cost * dollar);
  if (plan && plan.gain > plan.cost * dollar) return plan.action;
  const price = rerollPrice(content, state);
  const canSpare =
    price === 0 || state.money - price >= content.labRules.prices.voucher + state.shop.rerolls * 4;
  return canSpare && !rerollRefusal(content, state) ? { type: "reroll" } : { type: "continue" };
}

export function chooseFromPack(
  content: LabContent,
  state: LabState,
  rounds: readonly Recollection[],
): LabAction {
  const { cards, levels } = state.pack;
  const appraiser = new Appraiser(content, state, rounds);
  const worths = [
    ...cards.map((card) => kinship(content, card, state.cards) + (card.mod ? 10 : 0)),
    ...levels.map((id) => appraiser.level(id)),
  ];
  return worths.length === 0
    ? { type: "continue" }
    : { type: "pick", choice: worths.indexOf(Math.max(...worths)) };
}
