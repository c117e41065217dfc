// What `simulate --shard --json` adds to its report, and how `merge` puts those together again.

import { modeEntry } from "../../app/modes/index.js";
import type { Mode } from "../../engine/game.js";
import { hashOf, isRecord } from "../../engine/json.js";
import { sum } from "../../engine/numbers.js";
import { Failure } from "../../storage/failure.js";
import { parseJson, readInput } from "../../storage/files.js";
import { contentHashes } from "../../storage/recording.js";
import type { Shard } from "./plan.js";
import type { Batch } from "./report.js";
import type { SimulationContent } from "./run.js";

interface ShardData extends Shard, Batch {
  version: string;
  /** A hash for each section of content that the mode's rules read. */
  content: Record<string, string>;
  /** How many modules of packs ran. */
  modules: number;
  /** The hash of all the rest. */
  seal: string;
}

const MISSING_LISTED = 20;

async function hashesOf(mode: Mode, content: object): Promise<Record<string, string>> {
  return contentHashes(await modeEntry(mode).game(), content);
}

export async function packShard(
  batch: Batch,
  shard: Shard,
  loaded: SimulationContent,
  version: string,
): Promise<ShardData> {
  const content = await hashesOf(batch.plan.mode, loaded.content);
  const packed = { ...shard, version, content, modules: loaded.modules.length, ...batch };
  return { ...packed, seal: hashOf(packed) };
}

/** A matching hash shows that `packShard` made it. */
function isSealed(shard: unknown): shard is ShardData {
  return isRecord(shard) && shard.seal === hashOf({ ...shard, seal: undefined });
}

async function readShard(path: string): Promise<ShardData & { path: string }> {
  const report = parseJson(await readInput(path));
  if (!isRecord(report) || !isRecord(report.shard)) throw new Failure("merge.not-a-shard", { path });
  if (!isSealed(report.shard)) throw new Failure("merge.altered", { path });
  return { ...report.shard, path };
}

function differences(one: Record<string, unknown>, other: Record<string, unknown>): string {
  const names = Object.keys({ ...one, ...other });
  return names.filter((name) => one[name] !== other[name]).join(", ");
}

/** What must be alike in all the shards of a simulation, by the name that a refusal gives it. */
function sharedFields({
  plan: { mode, chosen, ...plan },
  of,
  version,
  modules,
  content,
}: ShardData): Record<string, unknown> {
  const flags = Object.entries({ ...plan, ...chosen, shard: of, "allow-code": modules });
  return {
    mode,
    ...Object.fromEntries(flags.map(([flag, value]) => [`--${flag}`, value])),
    version,
    ...content,
  };
}

/** Refuses all but one each of the shards of one simulation, played with this content and version. */
export async function mergeShards(
  paths: readonly string[],
  content: object,
  version: string,
): Promise<Batch> {
  const shards = await Promise.all(paths.map(readShard));
  const [first] = shards;
  if (!first) throw new Error("There is no shard to merge");
  const seen = new Map<number, string>();
  for (const shard of shards) {
    const { path, index, of } = shard;
    const what = differences(sharedFields(first), sharedFields(shard));
    if (what) throw new Failure("merge.mismatched", { path, other: first.path, what });
    const other = seen.get(index);
    if (other !== undefined) throw new Failure("merge.overlapping", { path, other, index, of });
    seen.set(index, path);
  }
  const { plan, of, path } = first;
  const missing = Array.from({ length: of }, (_, at) => at + 1).filter((index) => !seen.has(index));
  if (missing.length > 0) {
    const shown = missing.slice(0, MISSING_LISTED).map((index) => `${index}/${of}`);
    throw new Failure("merge.missing", { count: missing.length, shards: shown.join(", ") });
  }
  if (first.version !== version) throw new Failure("merge.other-version", { path, version: first.version });
  const sections = differences(first.content, await hashesOf(plan.mode, content));
  if (sections) throw new Failure("merge.other-content", { path, sections });
  return {
    plan,
    finished: shards.flatMap(({ finished }) => finished),
    faults: shards.flatMap(({ faults }) => faults),
    unplayed: sum(shards, ({ unplayed }) => unplayed),
  };
}
