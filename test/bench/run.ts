// Runs each *.bench file, or those named on the command line, in a process of its own. They are
// bundled as the game is, so that they measure production React.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BUNDLED } from "../../scripts/bundle.js";
import buildOnce from "../support/build-once.js";

const OUT = ".bench";
const wanted = process.argv.slice(2);
const files = readdirSync("test/bench").filter(
  (file) =>
    /\.bench\.tsx?$/.test(file) && (wanted.length === 0 || wanted.some((name) => file.startsWith(name))),
);

buildOnce();
for (const file of files) {
  const name = file.replace(/\.bench.*/, "");
  console.log(`\n${name}`);
  await build({
    ...BUNDLED,
    minify: false,
    external: ["@lydell/node-pty", "@xterm/headless"],
    entryPoints: { [name]: join("test/bench", file) },
    outdir: OUT,
  });
  const { status } = spawnSync(process.execPath, ["--expose-gc", join(OUT, `${name}.js`)], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
rmSync(OUT, { recursive: true, force: true });
