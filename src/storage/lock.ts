// Each process that wants a lock leaves an empty file named after itself, then looks for others.
// Nobody ever removes a living process's claim, so two cannot both win; and a full disk has room for it.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { errorCode, onDisk } from "./failure.js";

/** Milliseconds between tries, at most. They differ, so that two who back off do not meet again. */
const PAUSE = 10;
/** Milliseconds by which the time of the last boot may be misjudged. */
const BOOT_SLACK = 60_000;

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
function birthOf(pid: number): string | undefined {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return state === "Z" ? "dead" : fields[18];
  } catch {
    return undefined;
  }
}

function isLiving(claim: string): boolean {
  const [, id, birth] = /-([1-9]\d*)-(\d*)$/.exec(claim) ?? [];
  const pid = Number(id);
  // In a container, a dead holder's id can be our own.
  if (!id || pid === process.pid) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return false;
  }
  const born = birthOf(pid);
  if (birth && born) return birth === born;
  // After a power cut the id may be anyone's.
  const made = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return made > Date.now() - uptime() * 1000 - BOOT_SLACK;
}

function claimOnce(path: string): (() => void) | undefined {
  const folder = dirname(path);
  const ours = `${path}-${process.pid}-${birthOf(process.pid) ?? ""}`;
  if (held.has(ours)) return undefined;
  mkdirSync(folder, { recursive: true });
  writeFileSync(ours, "");
  const others = readdirSync(folder)
    .filter((name) => name.normalize("NFC").startsWith(`${basename(path)}-`))
    .map((name) => join(folder, name.normalize("NFC")))
    .filter((claim) => claim !== ours);
  if (others.some(isLiving)) {
    withdraw(ours);
    return undefined;
  }
  for (const claim of others) withdraw(claim);
  held.add(ours);
  let released = false;
  return () => {
    if (!released && held.delete(ours)) withdraw(ours);
    released = true;
  };
}

/** Returns the way to release it, or undefined if a living process still holds it after these tries. */
export function lock(path: string, tries: number): (() => void) | undefined {
  for (let left = tries; left > 0; left--) {
    const release = onDisk(dirname(path), () => claimOnce(path));
    if (release) return release;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * PAUSE);
  }
  return undefined;
}
