import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const newest = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)).mtimeMs));

/** Tests read the compiled content and run the built command, so both must be fresh. */
export default function buildOnce() {
  const built = existsSync("dist/THIRD-PARTY-NOTICES.txt") ? statSync("dist/content.json").mtimeMs : 0;
  if (built > Math.max(newest("src"), newest("content"), newest("scripts"))) return;
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { stdio: "inherit" });
}
