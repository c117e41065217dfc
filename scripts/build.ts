import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { BUILT_IN, COMPILED, compiledText, ROOT, SCHEMA } from "../src/content/built-in.js";
import { fingerprint } from "../src/content/files.js";
import { formatProblem } from "../src/content/problem.js";
import { createTranslator } from "../src/content/translator.js";
import { BUNDLED, COMMON, fewerChunks } from "./bundle.js";
import { newest } from "./newest.js";
import { noticesFor } from "./notices.js";

const DIST = join(ROOT, "dist");

/** `--quick` is for a developer's edit loop: it emits no types, and compiles content only if it changed. */
const isQuick = process.argv.includes("--quick");

async function compileContent(): Promise<[content: string, schema: string]> {
  const edited = newest(BUILT_IN, join(ROOT, "schema"), join(ROOT, "src", "content"));
  if (isQuick && existsSync(COMPILED) && statSync(SCHEMA).mtimeMs > edited)
    return [readFileSync(COMPILED, "utf8"), readFileSync(SCHEMA, "utf8")];
  const { loadContent } = await import("../src/content/load.js");
  const { jsonSchema } = await import("../src/content/json-schema.js");
  const { describeSchema } = await import("./describe-schema.js");
  const { content, problems } = loadContent([BUILT_IN]);
  const t = createTranslator(content.messages, "en");
  for (const problem of problems) console.error(formatProblem(problem, t));
  // Built-in content is held to `--strict`, but a writer's text in one language must not stop the game.
  if (problems.some(({ severity }) => severity === "error")) process.exit(1);
  const schema = jsonSchema();
  describeSchema(schema);
  return [compiledText({ fingerprint: fingerprint(BUILT_IN), content }), JSON.stringify(schema)];
}

function emitTypes(): void {
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  execFileSync(process.execPath, [join(typescript, "bin", "tsc"), "-p", "tsconfig.types.json"], {
    cwd: ROOT,
    stdio: "inherit",
  });
}

const [compiled, schema] = await compileContent();
await import("./message-types.js");
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
writeFileSync(COMPILED, compiled);
writeFileSync(SCHEMA, schema);

const [{ metafile }] = await Promise.all([
  build({
    ...BUNDLED,
    entryPoints: { cli: "src/cli/launch.ts", worker: "./src/cli/worker.ts" },
    outdir: DIST,
    chunkNames: "chunks/[name]-[hash]",
    plugins: [...BUNDLED.plugins, fewerChunks],
    metafile: true,
  }),
  // Apart, so that it does not split the command's chunks.
  build({ ...BUNDLED, entryPoints: { sound: "src/sound/player.ts" }, outdir: DIST, splitting: false }),
  // These use the caller's own packages: a second React would break hooks.
  build({
    ...COMMON,
    entryPoints: {
      engine: "src/engine/index.ts",
      content: "src/app/content-library.ts",
      testing: "src/gallery/testing.tsx",
    },
    outdir: DIST,
    chunkNames: "library/[name]-[hash]",
    packages: "external",
  }),
]);
chmodSync(join(DIST, "cli.js"), 0o755);
writeFileSync(join(DIST, "THIRD-PARTY-NOTICES.txt"), noticesFor(Object.keys(metafile.inputs)));
if (!isQuick) emitTypes();
