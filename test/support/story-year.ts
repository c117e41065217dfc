// The built-in story's events alone, played by script.
import { options } from "../../src/engine/campaign/story/conversation.js";
import { conditionHolds } from "../../src/engine/campaign/terms.js";
import { content } from "./content.js";
import { openTable } from "./shop.js";

/** For each event, the options to take at its turns that have any, counted from 1. */
export type Answers = Record<string, number | number[]>;

/** Plays the open conversation to its end. Where `answers` is silent, it takes the first option that is open. */
function answer(table, answers: Answers, roll: number): void {
  const left = [answers[table.campaignState.events.open?.event] ?? []].flat();
  while (table.campaignState.events.open) {
    const all = options(table.shop);
    const wanted = all.length > 1 ? left.shift() : undefined;
    table.rig(roll).do("choose", { choice: wanted ? wanted - 1 : all.findIndex(({ isOpen }) => isOpen) });
  }
}

/** Ends the year as the district's first or second shop, and gives its ending. */
export function closeYear(table, first: boolean, answers: Answers = {}): string {
  table.tend().shopState.day = 365;
  for (const store of table.market.stores)
    store.revenue = Array(90).fill((store === table.store) === first ? 2_000_000 : 1_000_000);
  answer(table.do("endDay"), answers, 1);
  return table.campaignState.ended.ending;
}

/** Stops on the last day, before it is closed. */
export function storyYear(answers: Answers, roll = 1) {
  const table = openTable((all) => {
    all.events = structuredClone(content.events.filter(({ story }) => story));
  });
  while (table.shopState.day < 365) answer(table.tend().do("endDay"), answers, roll);
  return table;
}

export function epilogues(table): string[] {
  return content.epilogues.filter(({ when }) => conditionHolds(table.shop, when)).map(({ id }) => id);
}
