// Night's figures, from bot runs: npx tsx test/bots/night/balance.ts BOT RUNS [fresh|traits] [SEED]
import { playRun } from "../../../src/bots/bot.js";
import { nightBots } from "../../../src/bots/night/index.js";
import { nightGame } from "../../../src/engine/mountain/game.js";
import { clock } from "../../../src/ui/night/words.js";
import { content } from "../../support/content.js";
import { referee } from "./fairness.js";

const [bot = "greedy", runs = "20", start = "fresh", seed = "balance"] = process.argv.slice(2);
const traits = start === "traits" ? content.traits.map(({ id, costs }) => [id, costs.length]) : [];
const unlocks = { ...nightGame.freshProgress(content), traits: Object.fromEntries(traits) };
const results = [];
const hits = [];

for (let run = 1; run <= Number(runs); run++) {
  const watch = referee(content, (hit) => hits.push(hit));
  const onStep = (action, state, events) => {
    watch(action, state, events);
    for (const { type, result } of events) if (type === "stage-ended" && result.cleared) results.push(result);
  };
  playRun(nightGame, content, nightBots[bot], `${seed}-${run}`, { unlocks, onStep });
}

for (const { id } of content.nightStages) {
  const times = results.filter(({ stage }) => stage === id).map(({ ticks }) => ticks);
  const span = times.length > 0 ? `, in ${clock(Math.min(...times))} to ${clock(Math.max(...times))}` : "";
  console.log(`${id}: boss beaten in ${times.length} of ${runs} runs${span}`);
}
const unfair = hits.filter(({ fair }) => !fair);
console.log(`${hits.length} hits, ${unfair.length} without 400 ms of warning`, ...unfair);
process.exitCode = Number(unfair.length > 0);
