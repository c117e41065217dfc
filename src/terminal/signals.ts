/** The signals that end the game, and the exit code of each. SIGBREAK is Ctrl+Break on Windows. */
export const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;

/**
 * Node's own way out sets the terminal's modes once more. That aborts Node 20 if the terminal has
 * gone, and stops a job in the background. So after every clean-up, those two signals end us themselves.
 */
export function leaveProcess(code: number): never {
  const signal = (["SIGHUP", "SIGTERM"] as const).find((name) => EXIT_CODES[name] === code);
  if (signal && process.platform !== "win32")
    process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
  return process.exit(code);
}

/**
 * On Windows, conf's dependency when-exit answers a signal by killing the process outright, which runs
 * no clean-up. This exits before it can, so that the `exit` listeners save and drop locks.
 */
export function exitFirstOn(signals: readonly (keyof typeof EXIT_CODES)[]): void {
  for (const signal of signals) process.prependListener(signal, () => process.exit(EXIT_CODES[signal]));
}
