// What recruits' shifts add to a campaign year: the same seeds with them, and with no place on the shift.
// YEARS sets the sample, and SEED names it.
import { bots } from "../../src/bots/campaign/index.js";
import { campaign } from "../../src/engine/campaign/index.js";
import { appetiteOf } from "../../src/engine/recruits/index.js";
import { content } from "../support/content.js";
import { median, report } from "./measure.js";

const YEARS = Number(process.env.YEARS ?? 4);
const SEED = process.env.SEED ?? "bench";
const MILLION = 1e6;

function yearOf(rules, seed) {
  const player = bots.greedy(rules, seed);
  let { state } = campaign.start(rules, { seed, options: {}, unlocks: campaign.freshProgress(rules) });
  const year = { profit: 0, chickens: 0, met: new Set(), worked: new Set() };
  for (let events = []; !state.ended; ) {
    const now = state;
    const action = player({
      view: () => campaign.view(rules, now),
      actions: () => campaign.legalActions(rules, now),
      imagine: () => campaign.reshuffle(rules, now, seed),
      events,
    });
    const outcome = campaign.reduce(rules, state, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused (${outcome.code})`);
    ({ state, events } = outcome);
    const { recruits = [] } = state.worlds.night?.state.roster ?? {};
    for (const { id } of recruits) year.met.add(id);
    for (const { report: day } of events.filter(({ type }) => type === "dayClosed")) {
      year.profit += day.profit;
      year.chickens += appetiteOf(rules, recruits);
      for (const id of state.outings.shift) year.worked.add(id);
    }
  }
  return year;
}

const { outingRules } = content;
const idle = {
  ...content,
  outingRules: { ...outingRules, recruits: { ...outingRules.recruits, shifts: 0 } },
};
const pairs = Array.from({ length: YEARS }, (_, run) =>
  [content, idle].map((rules) => yearOf(rules, `${SEED}-${run}`)),
);
const middle = (name, unit, of) => {
  const each = pairs.map(([shifts, none]) => of(shifts, none));
  return { name, unit, value: median(each), note: each.map(Math.round).join(" ") };
};
report([
  middle("a year's profit with shifts", " million won", ({ profit }) => profit / MILLION),
  middle("the same with none", " million won", (_, { profit }) => profit / MILLION),
  middle("what shifts add", "%", (shifts, none) => (100 * (shifts.profit - none.profit)) / none.profit),
  middle("recruits in a year", "", ({ met }) => met.size),
  middle("those who worked", "", ({ worked }) => worked.size),
  middle("chickens eaten", "", ({ chickens }) => chickens),
]);
