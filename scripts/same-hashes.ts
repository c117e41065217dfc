// Plays the same runs on this Node and on another, and fails unless they end in the same states.
//   npm run same-hashes -- PATH/TO/node
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../src/content/built-in.js";
import { MODES } from "../src/engine/game.js";

/** The random bot tries everything, and the greedy one gets far. */
const RUNS = { random: 2, greedy: 1 };

const [other] = process.argv.slice(2);
if (!other) {
  console.error("Name the other Node: npm run same-hashes -- PATH/TO/node");
  process.exit(2);
}
const onBoth = (...args: string[]): Promise<string[]> =>
  Promise.all(
    [process.execPath, other].map(async (node) => (await promisify(execFile)(node, args)).stdout.trim()),
  );

console.log((await onBoth("--version")).join(" and "));
for (const mode of MODES) {
  for (const [bot, runs] of Object.entries(RUNS)) {
    const flags = ["--bot", bot, "--runs", String(runs), "--study", "none", "--json"];
    const reports = await onBoth(join(ROOT, "dist", "cli.js"), "simulate", mode, ...flags);
    const [here, there] = reports.map((report) => (JSON.parse(report) as { hash?: string }).hash);
    const same = here !== undefined && here === there;
    console.log(`${same ? "same" : "DIFFERENT"}  ${mode} ${bot}  ${here}${same ? "" : ` ${there}`}`);
    if (!same) process.exitCode = 1;
  }
}
