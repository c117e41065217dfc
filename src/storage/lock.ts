// Each process that wants a lock leaves an empty file named after itself, then looks for others.
// Only a takeover removes a living process's claim, so two cannot both win. A full disk has room for an empty file.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { errorCode, onDisk } from "./failure.js";
import { isPresent } from "./files.js";

/** Milliseconds between tries, at most. They differ, so that two who back off do not meet again. */
const PAUSE = 10;
/** Milliseconds by which the time of the last boot may be misjudged. */
const BOOT_SLACK = 60_000;

/** A process that has a lock. */
export interface Holder {
  pid: number;
  /** False if the id may since have gone to another program. */
  isVerified: boolean;
}

type Release = () => void;

const held = new Set<string>();
process.once("exit", () => {
  for (const claim of held) withdraw(claim);
});

function withdraw(claim: string): void {
  try {
    rmSync(claim, { force: true });
  } catch {
    // The folder has turned read-only. The claim ends with this process all the same.
  }
}

/** When the process started, which tells it from a later one with its id. Only Linux says. */
function startTimeOf(pid: number): string | undefined {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return state === "Z" ? "dead" : fields[18];
  } catch {
    return undefined;
  }
}

function holderOf(claim: string): Holder | undefined {
  const [, id, claimedStart] = /-([1-9]\d*)-(\d*)$/.exec(claim) ?? [];
  const pid = Number(id);
  // In a container, a dead holder's id can be our own.
  if (!id || pid === process.pid) return undefined;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return undefined;
  }
  const start = startTimeOf(pid);
  if (claimedStart && start) return claimedStart === start ? { pid, isVerified: true } : undefined;
  // A claim from before the last boot has no holder, whoever has its id now.
  const made = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return made > Date.now() - uptime() * 1000 - BOOT_SLACK ? { pid, isVerified: false } : undefined;
}

function claimOnce(path: string, overrides: (holder: Holder) => boolean): Release | Holder {
  const folder = dirname(path);
  const ours = `${path}-${process.pid}-${startTimeOf(process.pid) ?? ""}`;
  if (held.has(ours)) return { pid: process.pid, isVerified: true };
  if (!isPresent(folder)) mkdirSync(folder, { recursive: true });
  writeFileSync(ours, "");
  const others = readdirSync(folder)
    .filter((name) => name.normalize("NFC").startsWith(`${basename(path).normalize("NFC")}-`))
    .map((name) => join(folder, name))
    .filter((claim) => claim.normalize("NFC") !== ours.normalize("NFC"));
  const holder = others.map(holderOf).find((other) => other && !overrides(other));
  if (holder) {
    withdraw(ours);
    return holder;
  }
  for (const claim of others) withdraw(claim);
  held.add(ours);
  let released = false;
  return () => {
    if (!released && held.delete(ours)) withdraw(ours);
    released = true;
  };
}

/**
 * Returns the way to release the lock, or the process that still holds it after these tries. The last try
 * takes it from a holder that `overrides` accepts.
 */
export function lock(path: string, tries: number, overrides: (holder: Holder) => boolean): Release | Holder {
  for (let left = tries - 1; ; left--) {
    const result = onDisk(dirname(path), () => claimOnce(path, (holder) => left === 0 && overrides(holder)));
    if (typeof result === "function" || left === 0) return result;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * PAUSE);
  }
}
