// What a recruit's shift is worth to the shop, by the estimate that fittings and staff are judged by.
import { findEntry } from "../../entries.js";
import { estimator, worthOfDaily } from "../../shop/premises/estimate.js";
import { refreshStandingModifiers } from "../standing.js";
import type { Campaign } from "../types.js";

/** Returns a function that gives the won a day that one adds to the others on the shift. Its meals are not counted. */
export function shiftWorths(campaign: Campaign): (recruit: string) => number {
  const { content, campaignState } = campaign;
  const { outings } = campaignState;
  const gainOf = estimator(campaign);
  const profitWith = (shift: string[]): number =>
    gainOf((scratch) =>
      refreshStandingModifiers({
        ...campaign,
        shopState: scratch.shopState,
        campaignState: { ...campaignState, outings: { ...outings, shift } },
        log: [],
      }),
    ).profit;
  const now = profitWith(outings.shift);
  const worths = new Map<string, number>();
  function worthOf(recruit: string): number {
    const others = outings.shift.filter((id) => id !== recruit);
    const standing = outings.shift.includes(recruit)
      ? now - profitWith(others)
      : profitWith([...others, recruit]) - now;
    return standing + worthOfDaily(content, findEntry(content.quirks, recruit)?.daily ?? []);
  }
  return (recruit) => {
    const worth = worths.get(recruit) ?? worthOf(recruit);
    worths.set(recruit, worth);
    return worth;
  };
}
