import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { newest } from "../../scripts/newest.js";

/** Tests read the compiled content and run the built command, so both must be fresh. */
export default function buildOnce() {
  const built = existsSync("dist/THIRD-PARTY-NOTICES.txt") ? statSync("dist/content.schema.json").mtimeMs : 0;
  if (built > newest("src", "content", "schema", "scripts")) return;
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { stdio: "inherit" });
}
