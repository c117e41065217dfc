import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.js");

/** A folder with these files in it, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "fryer-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}

/** Runs the built command, away from the real user's saves. `lines` is stdout as JSON lines. */
export function run(args, { input = "", env = {}, cwd = undefined } = {}) {
  const saves = args.includes("--saves") ? [] : ["--saves", scratch()];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args, ...saves], {
    input: Array.isArray(input) ? input.map((action) => `${JSON.stringify(action)}\n`).join("") : input,
    env: { ...process.env, LC_ALL: "en_US.UTF-8", ...env },
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return {
    status,
    stdout,
    stderr,
    get lines() {
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    },
  };
}
