import { bots } from "../../src/bots/campaign/index.js";
import { readCompiled } from "../../src/content/built-in.js";
import { campaign } from "../../src/engine/campaign/index.js";
import { cpu, median, report } from "./measure.js";

const { content } = readCompiled();
const DAYS = 30;
const greedy = bots.greedy(content, "bench");
let { state } = campaign.start(content, {
  seed: "ten years",
  options: {},
  unlocks: campaign.freshProgress(content),
});

/** The greedy bot plays on. Returns the state at the close of each of the last days. */
function playTo(day: number) {
  const evenings = [];
  while ((state.shop?.day ?? 0) < day) {
    const turn = {
      imagine: () => campaign.reshuffle(content, state, "x"),
      actions: () => campaign.legalActions(content, state),
    };
    const action = state.ended ? { system: "campaign", type: "playOn" } : greedy(turn);
    if (action.type === "endDay" && state.shop.day >= day - DAYS) evenings.push(state);
    const outcome = campaign.reduce(content, state, action);
    if (!outcome.ok) throw new Error(`Day ${state.shop.day}: ${outcome.code}`);
    ({ state } = outcome);
  }
  return evenings;
}

/** Closing a day, opening the next, and serialising the save. */
function dayCost(evenings): number {
  const all = () => {
    for (const evening of evenings)
      JSON.stringify(campaign.reduce(content, evening, { system: "campaign", type: "endDay" }).state);
  };
  return cpu(all) / evenings.length;
}

const years = [playTo(365), playTo(3650)];
const rounds = Array.from({ length: 21 }, () => years.map(dayCost));
const [early, late] = [0, 1].map((year) => median(rounds.map((round) => round[year])));
const [small, large] = years.map((evenings) => JSON.stringify(evenings.at(-1)).length);
report([
  {
    name: "a day in year 10 ÷ year 1, in time",
    value: late / early,
    atMost: 1.5,
    note: `${late.toFixed(2)} ms ÷ ${early.toFixed(2)} ms`,
  },
  {
    name: "a day in year 10 ÷ year 1, in save size",
    value: large / small,
    atMost: 1.5,
    note: `${large} ÷ ${small} bytes`,
  },
]);
