import type { Context } from "../../app/context.js";
import { packPaths, playableContent } from "../../app/packs.js";
import { printReport, type ReportOptions } from "../simulation/print.js";
import { reportOf } from "../simulation/report.js";
import { mergeShards } from "../simulation/shards.js";

/** Prints what one `simulate` would have, from the JSON reports of its shards. */
export async function merge(context: Context, files: string[], asked: ReportOptions): Promise<void> {
  const content = await playableContent(packPaths(context.options));
  const batch = await mergeShards(files, content, context.version);
  printReport(context, await reportOf(batch, content, context.t), asked);
}
