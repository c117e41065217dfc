// Cutting a gem of the next board: a bet that the round will end in a sweep on it.
import { type Refusal, refuse } from "../../game.js";
import { figureOf, isGem } from "../board/finds.js";
import type { LabContent } from "../content.js";
import type { Draft, LabState } from "../state.js";
import { moneyRefusal } from "./stock.js";

export const cutPrice = ({ labRules }: LabContent, { shop }: LabState): number =>
  labRules.cut.price * (shop.cuts + 1);

/** `gem` counts in the next board's finds. Without it, it is judged as if one were still to be chosen. */
export function cutRefusal(content: LabContent, state: LabState, gem?: number): Refusal | undefined {
  const { ante } = content.labRules.cut;
  if (state.ante < ante) return refuse("lab-no-cutter", { ante });
  const isThere = state.next?.finds.some((find, at) => at === (gem ?? at) && isGem(content, find));
  return isThere ? moneyRefusal(content, state, cutPrice(content, state)) : refuse("lab-no-gem");
}

export function cut({ content, state }: Draft, gem: number): Refusal | undefined {
  const refusal = cutRefusal(content, state, gem);
  if (refusal || !state.next) return refusal;
  state.money -= cutPrice(content, state);
  state.shop.cuts++;
  const finds = state.next.finds.map((find, at) =>
    at === gem ? { ...find, sweep: figureOf(content, find) + content.labRules.cut.sweep } : find,
  );
  state.next = { ...state.next, finds };
  return undefined;
}

/** For a board that is dealt again. */
export function refundCuts({ content, state }: Draft): void {
  while (state.shop.cuts > 0) {
    state.shop.cuts--;
    state.money += cutPrice(content, state);
  }
}
