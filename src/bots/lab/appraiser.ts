// Judging a build by playing the last few rounds again with it. Pours whose physics it does not change
// are not simulated again: `runTrial` remembers them. Worth is the natural log of a score, so 0.1 is
// about a tenth more.

import { entry } from "../../engine/entries.js";
import { big, ratio } from "../../engine/lab/big.js";
import type { LabContent } from "../../engine/lab/content.js";
import { isBossRound, lawsOf, targetOf } from "../../engine/lab/laws.js";
import { poursMade } from "../../engine/lab/scoring/facts.js";
import { scratchCopy } from "../../engine/lab/scoring/pour.js";
import { announce } from "../../engine/lab/scoring/triggers.js";
import type { PastRound } from "../../engine/lab/shop/replay.js";
import { replayRound } from "../../engine/lab/shop/replay.js";
import type { Card, LabState } from "../../engine/lab/state.js";
import type { Dial, Laws, Switch, Trigger } from "../../engine/lab/vocabulary.js";
import { clamp, mean, sum } from "../../engine/numbers.js";
import { entriesOf } from "../../engine/records.js";

type Rates = Partial<Record<Dial | Switch, number>>;

/** The worth of $1 that earns interest, of one that does not, and of one with little left to buy. */
const DOLLAR = { saved: 0.022, spare: 0.008, last: 0.002 };
/** What a replay cannot show: the worth of one more of each. */
const HUNCHES: Rates = {
  pours: 0.35,
  hand: 0.08,
  swaps: 0.06,
  slots: 0.3,
  target: -0.011,
  peek: 0.03,
  oracle: 0.02,
  rescue: 0.3,
  belt: 0.01,
  reach: 0.08,
  prospect: 0.08,
  roaming: 0.02,
};
/** The dollars a round that one more of each is thought to bring or save. */
const INCOMES: Rates = {
  wage: 1,
  sparePay: 1.3,
  interestCap: 0.25,
  discount: 0.07,
  freeRerolls: 2.2,
  rerollCost: -0.8,
  credit: 0.04,
  shelf: 1.6,
  packSize: 0.6,
  rareOdds: 0.007,
  refund: 0.7,
};
/** Income counts for half of the rounds left, up to this many; twice as many if it takes up no slot. */
const HORIZON = 5;
/** What a player does between rounds and in them, besides pouring. */
const HABITS: Trigger[] = ["roundEnd", "buy", "reroll", "swap", "sell"];
/** What is likely to be spent of the money that a shop is entered with. */
const SPENDING = 6;

/** A round's score grows about as its pours to this power. */
const POUR_POWER = 1.5;
/** The margin from which a wary bot saves as usual, and the patience that is left to it with none. */
const SAFE_MARGIN = 0.7;
const PANIC = 0.25;

function rated(content: LabContent, laws: Laws, rates: Rates): number {
  const base: Rates = content.labRules.base;
  let total = 0;
  for (const [name, rate] of entriesOf(rates)) total += (Number(laws[name]) - (base[name] ?? 0)) * rate;
  return total;
}

/** One visit's opinions, from the rounds before it. */
export class Appraiser {
  private readonly known = new Map<string, number>();
  private readonly money: number;
  private readonly roundsLeft: number;
  /** The worth of $1 to the catalysts that score by the money held. */
  private readonly hoarding: number;
  /** From 0 to 1: how much later shops matter beside the next round. */
  private readonly patience: number;

  constructor(
    private readonly content: LabContent,
    state: LabState,
    readonly rounds: readonly PastRound[],
    /** Whether it heeds the coming boss and target. */
    private readonly wary = false,
  ) {
    const { targets, rounds: ofAnAnte } = content.labRules;
    this.money = Math.max(0, state.money - SPENDING);
    this.roundsLeft = Math.max(1, (targets.length - state.ante + 1) * ofAnAnte.length - state.round);
    const safety = wary ? clamp(this.margin(state) / SAFE_MARGIN, 0, 1) : 1;
    this.patience = Math.min(1, (this.roundsLeft - 1) / HORIZON) * (PANIC + (1 - PANIC) * safety);
    const hoards = state.catalysts.some(({ id }) => entry(content.catalysts, id).rule?.per?.money);
    this.hoarding = hoards ? (this.judge(state, rounds, this.money + 20) - this.strength(state)) / 20 : 0;
  }

  /** How far the last rounds, with their unused pours, would have passed the next target. */
  private margin(state: LabState): number {
    const { content, rounds } = this;
    const next: LabState = { ...scratchCopy(state), phase: "round" };
    const { pours } = lawsOf(content, next);
    const unused = mean(rounds, ({ moves }) => Math.log(pours / Math.max(1, moves.length)) * POUR_POWER);
    const target = ratio(targetOf(content, state, state.round), big(1));
    return this.replay(next, rounds, () => state.round).score + unused - Math.log(target);
  }

  /** The mean log score of the rounds on `state`, whose catalysts grow as they would have. */
  private replay(
    state: LabState,
    rounds: readonly PastRound[],
    roundOf: (turn: number) => number,
  ): Record<"score" | "earned" | "pours", number> {
    const { content } = this;
    const { money } = state;
    const resale = (): number => sum(state.catalysts, ({ worth }) => worth);
    const total = { score: 0, earned: -resale(), pours: 0 };
    let turn = 0;
    for (const round of rounds) {
      state.round = roundOf(turn);
      replayRound(content, state, round, turn);
      total.pours += poursMade(state.table) - lawsOf(content, state).pours;
      turn++;
      for (const habit of HABITS)
        if (habit !== "sell" || turn % 2 === 0) announce({ content, state, events: [] }, habit);
      // A round that a change spoils would have been played otherwise, so it cannot count for nothing.
      total.score += Math.log(ratio(state.table.score, big(1)) + ratio(state.table.target, big(8)));
      total.earned += state.money - money;
      total.pours += state.table.pours;
      state.money = money;
      state.tools = [];
    }
    const count = Math.max(1, rounds.length);
    return {
      score: total.score / count,
      earned: (total.earned + resale()) / count,
      pours: total.pours / count,
    };
  }

  private judge(build: LabState, rounds: readonly PastRound[], money: number): number {
    const { content, roundsLeft } = this;
    const state: LabState = { ...scratchCopy(build), phase: "round", round: 0, money };
    // With the boss next, every other round is replayed under its rule.
    const facing = this.wary && isBossRound(content, build.round);
    const roundOf = (turn: number): number => (facing && turn % 2 === 1 ? build.round : 0);
    const { score, earned, pours } = this.replay(state, rounds, roundOf);
    // What grows is judged as it will be a third of the way through the rest of the run.
    const ahead = Math.max(0, roundsLeft / 3 / Math.max(1, rounds.length) - 0.5);
    let grows = false;
    state.catalysts.forEach((held, slot) => {
      for (const field of ["chips", "mult", "times"] as const) {
        const before = build.catalysts[slot]?.[field] ?? 0;
        grows ||= held[field] > before;
        held[field] = before + (held[field] - before) * ahead;
      }
    });
    const laws = lawsOf(content, state, undefined, false);
    // A slot that a catalyst gives is the one that it takes.
    const taken = sum(state.catalysts, ({ id }) => entry(content.catalysts, id).changes?.slots ?? 0);
    const hunch = rated(content, laws, HUNCHES) + pours * (HUNCHES.pours ?? 0) - taken * (HUNCHES.slots ?? 0);
    const standing = rated(content, lawsOf(content, { ...state, catalysts: [] }, undefined, false), INCOMES);
    const slotted = earned + rated(content, laws, INCOMES) - standing;
    const roundsOf = (most: number): number => Math.min(most, (roundsLeft - 1) / 2);
    const income =
      (slotted * roundsOf(HORIZON) + standing * roundsOf(HORIZON * 2)) * DOLLAR.saved * this.patience;
    return (grows ? this.replay(state, rounds, roundOf).score : score) + hunch + income;
  }

  /** The worth of a build, money aside. */
  strength(build: LabState): number {
    const { catalysts, vouchers, pacts, levels, shape, cards } = build;
    const key = JSON.stringify([catalysts, vouchers, pacts, levels, shape, cards]);
    const strength = this.known.get(key) ?? this.judge(build, this.rounds, this.money);
    this.known.set(key, strength);
    return strength;
  }

  /** The worth of holding this much money. */
  purse(state: LabState, money = state.money): number {
    const earning = Math.min(
      money,
      lawsOf(this.content, state).interestCap * this.content.labRules.interestStep,
    );
    const { patience } = this;
    const kept = earning * DOLLAR.saved + (money - earning) * DOLLAR.spare;
    return kept * patience + money * (DOLLAR.last * (1 - patience) + this.hoarding);
  }

  /** The worth of a gain that lasts only for the next round. */
  forOneRound(gain: number): number {
    return gain / (1 + (HORIZON - 1) * this.patience);
  }

  cost(state: LabState, price: number): number {
    return this.purse(state) - this.purse(state, state.money - price);
  }

  worth(state: LabState): number {
    return this.strength(state) + this.purse(state);
  }

  /** What this card would have added, poured just before the end of each of the last two rounds. */
  addition(state: LabState, card: Card): number {
    const build = { ...state, cards: [card, ...state.cards.filter(({ vial }) => vial !== card.vial)] };
    return mean(this.rounds.slice(-2), ({ board, moves }) => {
      const last = moves.at(-1);
      const longer = last && "card" in last ? [...moves.slice(0, -1), { ...last, card }, last] : moves;
      return (
        this.judge(build, [{ board, moves: longer }], this.money) -
        this.judge(state, [{ board, moves }], this.money)
      );
    });
  }
}
