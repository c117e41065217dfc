// What `simulate` gains from a second thread. It needs two idle cores. BOT=matcher or ROUNDS=1 shortens it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report } from "./measure.js";

const { BOT = "greedy", RUNS = "100" } = process.env;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const TIMED = ["simulate", "lab", "--bot", BOT, "--runs", RUNS, "--seed", "bench", "--json"];
const saves = mkdtempSync(join(tmpdir(), "fryer-"));
const outputs = new Set<string>();

/** The whole command, by the clock. */
function seconds(jobs: number): number {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["dist/cli.js", ...TIMED, "--saves", saves, "--jobs", String(jobs)],
    { encoding: "utf8" },
  );
  if (status !== 0) throw new Error(stderr);
  outputs.add(stdout);
  return (performance.now() - start) / 1000;
}

const rounds = Array.from({ length: ROUNDS }, () => [seconds(1), seconds(2)]);
const [one, two] = [0, 1].map((jobs) => Math.min(...rounds.map((round) => round[jobs])));
rmSync(saves, { recursive: true });
report([
  {
    name: `two workers ÷ one in runs a second, best of ${ROUNDS}`,
    value: one / two,
    atLeast: 1.5,
    note: `${one.toFixed(1)} s ÷ ${two.toFixed(1)} s`,
  },
  { name: `different reports among the ${ROUNDS * 2}`, value: outputs.size, atLeast: 1, atMost: 1 },
]);
