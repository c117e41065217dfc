import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, onDisk } from "./failure.js";

/** Milliseconds for which a lock with no process id in it yet still counts as held. */
const BEING_WRITTEN = 2000;

const held = new Set<string>();
process.once("exit", () => {
  for (const path of held) rmSync(path, { force: true });
});

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function isAbandoned(path: string): boolean {
  try {
    const pid = Number(readFileSync(path, "utf8"));
    if (!Number.isInteger(pid) || pid <= 0) return Date.now() - statSync(path).mtimeMs > BEING_WRITTEN;
    // In a container, a dead holder's id can be our own.
    return pid === process.pid ? !held.has(path) : !isAlive(pid);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
}

/** Returns the way to release it, or undefined if a living process holds it. */
export function tryLock(path: string): (() => void) | undefined {
  return onDisk(dirname(path), () => {
    mkdirSync(dirname(path), { recursive: true });
    if (isAbandoned(path)) rmSync(path, { force: true });
    try {
      writeFileSync(path, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (errorCode(error) === "EEXIST") return undefined;
      throw error;
    }
    held.add(path);
    return () => {
      if (held.delete(path)) rmSync(path, { force: true });
    };
  });
}

const TRIES = 600;
const PAUSE = 5;

/** For a lock that others hold only for the length of one write. */
export function waitForLock(path: string): (() => void) | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const release = tryLock(path);
    if (release) return release;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE);
  }
  return undefined;
}
