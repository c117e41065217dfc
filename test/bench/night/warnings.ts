// Whether each hit was on screen for 400 ms first: `npx tsx test/bench/night/warnings.ts [RUNS]`, after a build.
import { playRun } from "../../../src/bots/bot.js";
import { nightBots } from "../../../src/bots/night/index.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { referee } from "../../bots/night/fairness.js";
import { content } from "../../support/content.js";
import { report } from "../measure.js";

const hits = [];
for (let run = 1; run <= Number(process.argv[2] ?? 100); run++) {
  const onStep = referee(content, (hit) => hits.push(hit));
  playRun(nightGame, content, nightBots.greedy, `warnings-${run}`, { onStep });
}
const unfair = hits.filter(({ fair }) => !fair);
for (const hit of unfair) console.log(hit);
report([
  { name: "hits", value: hits.length, atLeast: 1 },
  { name: "hits without 400 ms of warning", value: unfair.length, atMost: 0 },
]);
