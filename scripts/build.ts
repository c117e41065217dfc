import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { BUILT_IN, COMPILED, type Compiled, ROOT, SCHEMA } from "../src/content/built-in.js";
import { fingerprint } from "../src/content/files.js";
import { jsonSchema } from "../src/content/json-schema.js";
import { loadContent } from "../src/content/load.js";
import { formatProblem } from "../src/content/problem.js";
import { createTranslator } from "../src/content/translator.js";
import { BUNDLED, COMMON } from "./bundle.js";
import { noticesFor } from "./notices.js";

const DIST = join(ROOT, "dist");

function compileContent(): Compiled {
  const { content, problems } = loadContent([BUILT_IN]);
  const t = createTranslator(content.messages, "en");
  for (const problem of problems) console.error(formatProblem(problem, t));
  // Built-in content is held to `--strict`, but a writer's text in one language must not stop the game.
  if (problems.some(({ severity }) => severity === "error")) process.exit(1);
  return { fingerprint: fingerprint(BUILT_IN), content };
}

function emitTypes(): void {
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  execFileSync(process.execPath, [join(typescript, "bin", "tsc"), "-p", "tsconfig.types.json"], {
    cwd: ROOT,
    stdio: "inherit",
  });
}

const compiled = compileContent();
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
writeFileSync(COMPILED, JSON.stringify(compiled));
writeFileSync(SCHEMA, JSON.stringify(jsonSchema()));

const [{ metafile }] = await Promise.all([
  build({
    ...BUNDLED,
    entryPoints: { cli: "src/cli/main.ts", worker: "src/cli/worker.ts" },
    outdir: DIST,
    chunkNames: "chunks/[name]-[hash]",
    metafile: true,
  }),
  // These use the caller's own packages: a second React would break hooks.
  build({
    ...COMMON,
    entryPoints: { engine: "src/engine/index.ts", testing: "src/cli/testing.tsx" },
    outdir: DIST,
    chunkNames: "library/[name]-[hash]",
    packages: "external",
  }),
]);
chmodSync(join(DIST, "cli.js"), 0o755);
writeFileSync(join(DIST, "THIRD-PARTY-NOTICES.txt"), noticesFor(Object.keys(metafile.inputs)));
if (!process.argv.includes("--no-types")) emitTypes();
