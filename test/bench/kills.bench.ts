// 200 kills of the built command, 50 in each mode. KILLS sets another number.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MODES } from "../../src/engine/game.js";
import { killTrial } from "../support/kills.js";
import { report } from "./measure.js";

const KILLS = Number(process.env.KILLS ?? 200);
const TURNS = [
  "headless",
  "terminal",
  "opening",
  "headless",
  "headless",
  "terminal",
  "headless",
  "headless",
  "terminal",
  "headless",
];
const ways = Array.from({ length: Math.ceil(KILLS / MODES.length) }, (_, kill) => TURNS[kill % TURNS.length]);

for (const mode of MODES) {
  const saves = mkdtempSync(join(tmpdir(), "fryer-"));
  const found = await killTrial(saves, mode, ways);
  rmSync(saves, { recursive: true });
  const total = (field) => found.reduce((sum, kill) => sum + Number(kill[field]), 0);
  report([
    {
      name: `${mode}: most decisions behind, in ${found.length} kills`,
      value: Math.max(...found.map(({ behind }) => behind)),
      atMost: 1,
      note: `${total("behind")} one behind, ${total("midWrite")} in the middle of a write, ${total("decisions")} decisions`,
    },
  ]);
}
