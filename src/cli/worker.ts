// The entry of `simulate`'s worker threads. Each message is the number of a run, and is answered with its result.
import { parentPort, workerData } from "node:worker_threads";
import type { Plan } from "./simulation/plan.js";
import { runPlayer, type SimulationContent } from "./simulation/run.js";

export interface WorkerData {
  plan: Plan;
  loaded: SimulationContent;
  recorded: boolean;
}

const { plan, loaded, recorded }: WorkerData = workerData;
const player = runPlayer(plan, loaded);

parentPort?.on("message", async (run: number) => parentPort?.postMessage((await player)(run, recorded)));
