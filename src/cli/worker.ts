// The entry of `simulate`'s worker threads. Each message is the number of a run, and is answered with its result.
import { parentPort, workerData } from "node:worker_threads";
import type { Plan } from "./simulation/plan.js";
import { type Equipment, runPlayer } from "./simulation/run.js";

export interface Briefing {
  plan: Plan;
  equipment: Equipment;
  recorded: boolean;
}

const { plan, equipment, recorded } = workerData as Briefing;
const player = runPlayer(plan, equipment);

parentPort?.on("message", async (run: number) => parentPort?.postMessage((await player)(run, recorded)));
