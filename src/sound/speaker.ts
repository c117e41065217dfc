import { type ChildProcess, spawn } from "node:child_process";
import { FAULTS, type Fault, READY } from "./faults.js";
import type { Command } from "./mixer.js";

export interface Output {
  send(command: Command): void;
  close(): void;
}

/** Bytes left unread after which the player counts as dead. */
const BACKLOG = 1 << 21;

/** Starts the player process from its script. `onFault` is called at most once, and nothing is sent after it. */
export function openSpeaker(script: string, onFault: (fault: Fault) => void, onReady?: () => void): Output {
  let child: ChildProcess | undefined;
  let said = "";

  function close(): void {
    process.off("exit", close);
    child?.kill("SIGKILL");
    child = undefined;
  }
  function fail(): void {
    if (!child) return;
    close();
    onFault(FAULTS.find((fault) => said.includes(fault)) ?? "died");
  }

  try {
    child = spawn(process.execPath, [script], { stdio: ["pipe", "pipe", "ignore"], windowsHide: true });
  } catch {
    onFault("died");
  }
  process.prependListener("exit", close);
  child?.on("error", fail).on("close", fail);
  // A broken pipe is followed by `close`, which by then has heard why.
  child?.stdin?.on("error", () => undefined);
  child?.stdout?.on("data", (words: Buffer) => {
    said = String(words);
    if (said.includes(READY)) onReady?.();
  });
  return {
    close,
    send(command) {
      if ((child?.stdin?.writableLength ?? 0) > BACKLOG) fail();
      child?.stdin?.write(`${JSON.stringify(command)}\n`);
    },
  };
}
