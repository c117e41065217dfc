// Prints the greedy bot's median boss-round score in each ante, its target as a share k of that, and
// where runs end. Usage: npx tsx test/bench/lab/targets.ts [RUNS] [SEED] [all]
import { playRun } from "../../../src/bots/bot.js";
import { choosePour } from "../../../src/bots/lab/aim.js";
import { labBots } from "../../../src/bots/lab/index.js";
import { big, ratio } from "../../../src/engine/lab/big.js";
import { labGame } from "../../../src/engine/lab/game.js";
import { content } from "../../support/content.js";
import { median } from "../measure.js";

const { targets } = content.labRules;
const [runs = "60", seed = "tuning", all] = process.argv.slice(2);

/** The round played to its last pour, as if no target could end it early. */
function fullScore(start) {
  let state = { ...start, table: { ...start.table, target: big(1e14) } };
  while (state.phase === "round") state = labGame.reduce(content, state, choosePour(content, state)).state;
  return ratio(state.table.score, big(1));
}

const antes = targets.map(() => ({ scores: [], losses: 0 }));
const totals = { wins: 0, pours: 0, ticks: 0, shops: 0, bought: 0, rerolls: 0 };
for (let run = 1; run <= Number(runs); run++) {
  const { won, state } = playRun(labGame, content, labBots.greedy, `${seed}-${run}`, {
    unlocks: { ...labGame.freshProgress(content), everything: all === "all" },
    onStep(_action, now, events) {
      for (const event of events) {
        if (event.type === "roundStarted" && event.round === 2)
          antes[event.ante - 1].scores.push(fullScore(now));
        if (event.type === "poured")
          Object.assign(totals, { pours: totals.pours + 1, ticks: totals.ticks + event.ticks });
        if (event.type !== "shopLeft") continue;
        totals.shops++;
        totals.bought += event.bought.length;
        totals.rerolls += event.rerolls;
      }
    },
  });
  if (won) totals.wins++;
  else antes[state.ante - 1].losses++;
}
console.table(
  antes.map(({ scores, losses }, at) => ({
    ante: at + 1,
    bosses: scores.length,
    lowTenth: scores.toSorted((a, b) => a - b)[Math.floor(scores.length / 10)],
    median: median(scores),
    target: targets[at],
    k: Number((targets[at] / median(scores)).toFixed(2)),
    losses,
  })),
);
const each = (total, count) => (total / count).toFixed(1);
console.log(
  `${totals.wins} of ${runs} won; ${each(totals.pours, Number(runs))} pours a run; ${each(totals.ticks, totals.pours)} ticks a pour;`,
  `${each(totals.bought, totals.shops)} purchases and ${each(totals.rerolls, totals.shops)} rerolls a shop`,
);
