// What each plan for the crossroads banks an hour: `npx tsx test/bench/night/plans.ts [CLIMBS] [SEED]`.
// Few climbs get high, and those hold most of the wisps. So each later stage is played twice from the same crossroads,
// at half the weight, and plans that choose alike there share those plays.
import { playRun } from "../../../src/bots/bot.js";
import { byBuild } from "../../../src/bots/night/choices.js";
import { person } from "../../../src/bots/night/greedy.js";
import { average } from "../../../src/bots/statistics.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { sum } from "../../../src/engine/numbers.js";
import { content } from "../../support/content.js";
import { report } from "../measure.js";

const [climbs = "40", seed = "plans"] = process.argv.slice(2);
const PLANS = { greedy: () => true, homebody: () => false, prudent: byBuild };
const SPLIT = 2;
const HOUR = 216_000;

const atCrossroads = ({ phase, choice }) => phase === "crossroads" && !choice;

/** Plays from the village or a crossroads to the next crossroads, or to a death. */
function playStage(from, goesOn, name) {
  const game = {
    ...nightGame,
    start: () => ({ ok: true, state: from, events: [] }),
    verdict: (_content, { night }) =>
      night.death
        ? "lost"
        : atCrossroads(night) && night.climb.stage !== from.night.climb?.stage
          ? "won"
          : undefined,
  };
  return playRun(game, content, person({ goesOn: () => goesOn }), name).state;
}

function follow(totals, plans, from, weight, name) {
  const { night } = from;
  if (night.death || night.climb?.summit) {
    for (const plan of plans) {
      totals[plan].wisps += weight * (night.wisps + night.climb.purse);
      if (!night.death) totals[plan].summits += weight;
    }
    return;
  }
  const view = nightGame.view(content, from);
  const plays = night.climb ? SPLIT : 1;
  for (const goesOn of [true, false]) {
    const alike = plans.filter((plan) => (!night.climb || PLANS[plan](content, view)) === goesOn);
    for (let play = 0; play < plays && alike.length > 0; play++) {
      const next = playStage(
        nightGame.reshuffle(content, from, `${name}/${play}`),
        goesOn,
        `${name}/${play}`,
      );
      for (const plan of alike) totals[plan].ticks += (weight / plays) * next.night.climb.ticks;
      follow(totals, alike, next, weight / plays, `${name}/${play}`);
    }
  }
}

const results = Array.from({ length: Number(climbs) }, (_, climb) => {
  const totals = Object.fromEntries(Object.keys(PLANS).map((it) => [it, { wisps: 0, ticks: 0, summits: 0 }]));
  const start = { seed: `${seed}-${climb}`, options: {}, unlocks: nightGame.freshProgress(content) };
  follow(totals, Object.keys(PLANS), nightGame.start(content, start).state, 1, start.seed);
  return totals;
});

const ticksOf = (plan) => sum(results, (it) => it[plan].ticks);
const hourly = (plan) => (HOUR * sum(results, (it) => it[plan].wisps)) / ticksOf(plan);
/** Each climb's part in the error of a plan's rate. */
const errors = (plan) =>
  results.map(
    (it) => (HOUR * it[plan].wisps - hourly(plan) * it[plan].ticks) / (ticksOf(plan) / results.length),
  );

function lead(over) {
  const others = errors(over);
  const { high } = average(errors("prudent").map((error, climb) => error - others[climb]));
  const value = hourly("prudent") - hourly(over);
  return { name: `prudent's lead over ${over}`, value, atLeast: 0, note: `± ${Math.round(high)}` };
}

const fixed = [hourly("greedy"), hourly("homebody")];
report([
  ...Object.keys(PLANS).map((plan) => ({
    name: `wisps an hour, ${plan}`,
    value: hourly(plan),
    note: `± ${Math.round(average(errors(plan)).high)}`,
  })),
  {
    name: "the gap between the fixed plans",
    value: 1 - Math.min(...fixed) / Math.max(...fixed),
    atMost: 0.25,
  },
  lead("greedy"),
  lead("homebody"),
  {
    name: "greedy's climbs that reach the summit",
    value: average(results.map((it) => it.greedy.summits)).value,
    atMost: 0.05,
  },
]);
