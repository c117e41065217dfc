// What each plan for the crossroads banks an hour: `npx tsx test/bench/night/plans.ts [CLIMBS] [SEED] [FILE]`.
// Few climbs get high, and those hold most of the wisps. So a stage that is gone on to is played twice from the same
// crossroads, at half the weight, and plans that choose alike there share those plays.
import { playRun } from "../../../src/bots/bot.js";
import { byBuild } from "../../../src/bots/night/choices.js";
import { person } from "../../../src/bots/night/greedy.js";
import { tally, watchRun } from "../../../src/bots/night/notes.js";
import { average } from "../../../src/bots/statistics.js";
import { onwardPurse } from "../../../src/engine/night/climb/climb.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { sum } from "../../../src/engine/numbers.js";
import { content } from "../../support/content.js";
import { report } from "../measure.js";
import { sampleOf } from "../sample.js";

const [climbs = "40", seed = "plans", file] = process.argv.slice(2);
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
  const watcher = watchRun(content);
  const onStep = (action, state, events, before) => watcher.step(action, { state, events }, before);
  const { state } = playRun(game, content, person({ goesOn: () => goesOn }), name, { onStep });
  return { state, notes: watcher.notes(state) };
}

function follow(climb, plans, from, weight, name) {
  const { night } = from;
  if (night.death || night.climb?.summit) {
    for (const plan of plans) {
      climb[plan].wisps += weight * (night.wisps + night.climb.purse);
      if (!night.death) climb[plan].summits += weight;
    }
    return;
  }
  const view = nightGame.view(content, from);
  for (const goesOn of [true, false]) {
    const alike = plans.filter((plan) => (!night.climb || PLANS[plan](content, view)) === goesOn);
    const plays = night.climb && goesOn ? SPLIT : 1;
    for (let play = 0; play < plays && alike.length > 0; play++) {
      const branch = `${name}/${play}`;
      const { state, notes } = playStage(nightGame.reshuffle(content, from, branch), goesOn, branch);
      const { death, climb: after } = state.night;
      for (const plan of alike) climb[plan].ticks += (weight / plays) * after.ticks;
      const { outlook, found, drunk } = notes.stages[after.stage];
      const won = after.summit && { weapons: notes.weapons };
      climb.stages.push({
        branch,
        plans: alike,
        stage: after.stage,
        goesOn,
        outlook,
        found,
        drunk,
        brought: night.climb && goesOn ? onwardPurse(content, night.climb.purse) : 0,
        ticks: after.ticks,
        died: !!death,
        ...won,
      });
      follow(climb, alike, state, weight / plays, branch);
    }
  }
}

const results = sampleOf(Number(climbs), file, (index) => {
  const totals = Object.keys(PLANS).map((it) => [it, { wisps: 0, ticks: 0, summits: 0 }]);
  const climb = { ...Object.fromEntries(totals), stages: [] };
  const start = { seed: `${seed}-${index}`, options: {}, unlocks: nightGame.freshProgress(content) };
  follow(climb, Object.keys(PLANS), nightGame.start(content, start).state, 1, start.seed);
  return climb;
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

const stages = results.flatMap((it) => it.stages);
function survival(verdict) {
  const tries = stages.filter(({ goesOn, outlook }) => goesOn && outlook === verdict);
  const value = sum(tries, ({ died }) => Number(!died)) / tries.length;
  return { name: `stages won by a ${verdict} build that goes on`, value, note: `of ${tries.length}` };
}

const fixed = [hourly("greedy"), hourly("homebody")];
const summits = average(results.map((it) => it.greedy.summits));
// Wins of one climb share their first cards, so each climb counts once in all.
const wins = results.map((it) => it.stages.filter(({ weapons }) => weapons)).filter((it) => it.length > 0);
const shareOf = (id) =>
  sum(wins, (it) => it.filter(({ weapons }) => weapons.includes(id)).length / it.length) / wins.length;
const [top] = tally(wins.flat().flatMap(({ weapons }) => weapons)).sort(
  ([a], [b]) => shareOf(b) - shareOf(a),
);
report([
  ...Object.keys(PLANS).map((plan) => ({
    name: `wisps an hour, ${plan}`,
    value: hourly(plan),
    note: `± ${Math.round(average(errors(plan)).high)}, in ${results.length} climbs`,
  })),
  {
    name: "the gap between the fixed plans",
    value: 1 - Math.min(...fixed) / Math.max(...fixed),
    atMost: 0.25,
  },
  lead("greedy"),
  lead("homebody"),
  ...["weak", "fair", "strong"].map(survival),
  {
    name: "greedy's climbs that reach the summit",
    value: summits.value,
    atMost: 0.05,
    note: `up to ${summits.high.toFixed(3)}`,
  },
  {
    name: "winning builds with the commonest weapon",
    value: top ? shareOf(top[0]) : 0,
    atMost: 0.4,
    note: `${top?.[0]}, in ${wins.flat().length} wins from ${wins.length} climbs`,
  },
]);
