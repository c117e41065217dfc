// Vitest reads each import through a getter, which makes hot loops far slower than they are in the game.
// So src/ is compiled file by file, with Ink as the command bundles it, and Node loads those itself.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { BUNDLED, COMMON } from "../../scripts/bundle.js";
import { newest } from "../../scripts/newest.js";

const NATIVE = resolve(".native");
const PACKAGES = ["ink", "ink-testing-library"];

const sources = () =>
  readdirSync("src", { recursive: true }).flatMap((path) =>
    /(?<!\.d)\.tsx?$/.test(path) ? [join("src", path)] : [],
  );

/** Gives each screen and dialog its place in the source as `site`, by which the gallery's test knows it. */
function withSites(path) {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines
    .map((line, index) =>
      line.replace(/<(Screen|Dialog|Confirm)(?=[\s>]|$)/, `$& site="${relative(".", path)}:${index + 1}"`),
    )
    .join("\n");
}

export const everySite = () => sources().flatMap((path) => withSites(path).match(/(?<= site=")[^"]+/g) ?? []);

export default async function compile() {
  const stamp = join(NATIVE, "compiled");
  if (existsSync(stamp) && statSync(stamp).mtimeMs > newest("src", "scripts", "test/support")) return;
  rmSync(NATIVE, { recursive: true, force: true });
  for (const name of PACKAGES) {
    mkdirSync(join(NATIVE, "node_modules", name), { recursive: true });
    writeFileSync(join(NATIVE, "node_modules", name, "package.json"), '{"type":"module","main":"index.js"}');
  }
  const sites = {
    name: "sites",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.tsx$/ }, ({ path }) => ({ contents: withSites(path), loader: "tsx" })),
  };
  const apart = { bundle: false, splitting: false, outbase: "src", sourcemap: "inline" };
  await Promise.all([
    build({ ...COMMON, ...apart, entryPoints: sources(), outdir: NATIVE, plugins: [sites] }),
    build({
      ...BUNDLED,
      minify: false,
      external: ["react", "chalk"],
      entryPoints: Object.fromEntries(PACKAGES.map((name) => [`${name}/index`, name])),
      outdir: join(NATIVE, "node_modules"),
      chunkNames: "ink/[name]-[hash]",
    }),
  ]);
  writeFileSync(stamp, "");
}
