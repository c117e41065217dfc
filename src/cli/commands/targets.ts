import type { Context } from "../../app/context.js";
import type { Mode } from "../../engine/game.js";
import { Failure } from "../../storage/failure.js";
import { type SimulateOptions, simulate } from "./simulate.js";

export type TargetsOptions = Pick<SimulateOptions, "runs" | "seed" | "jobs" | "markdown">;

/** The greedy bot on the first deck and stake, with everything unlocked. */
export async function targets(context: Context, mode: Mode, asked: TargetsOptions): Promise<void> {
  if (mode !== "lab") throw new Failure("lab.study.only-lab", {}, 2);
  await simulate(context, mode, { ...asked, bot: "greedy", study: "targets", unlocked: true });
}
