import { join, relative } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { ROOT } from "../src/content/built-in.js";

// Ink's developer tools, conf's schemas and migrations, and zod's languages. We use none, and loading them slows the start.
const UNUSED = /^(react-devtools-core|ws|ajv\/.*|ajv-formats|semver|\.\.\/locales\/index\.js)$/;

const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(build) {
    build.onResolve({ filter: UNUSED }, ({ path }) => ({ path, namespace: "unused" }));
    // For commander's commands in other files, and for a terminal's size, which Ink is always told.
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.(commander|terminal-size)/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    // For conf's encryption.
    build.onResolve({ filter: /^node:crypto$/ }, ({ path, importer }) =>
      /node_modules.conf/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({
      contents: "export default {}; export let Ajv2020, execFileSync;",
    }));
  },
};

export const MEASURERS = /^(@alcalzone\/ansi-tokenize|string-width|\.\/measure-text\.js)$/;

/** Our stand-in, if this is Ink or the game asking for one of the modules that it measures text with. */
function standInFor(specifier: string, importer = ""): string | undefined {
  const isInk = /node_modules[\\/](ink|widest-line)[\\/]/.test(importer);
  const isOurs = importer.startsWith(join(ROOT, "src")) || importer.includes("cli-truncate");
  if (specifier === "string-width" && isOurs) return join(ROOT, "scripts", "lazy-string-width.ts");
  if (!isInk || !MEASURERS.test(specifier)) return undefined;
  return join(ROOT, "scripts", specifier.startsWith(".") ? "ink-measure.ts" : "ink-cache.ts");
}

const measureTextCheaply: Plugin = {
  name: "measure-text-cheaply",
  setup(build) {
    build.onResolve({ filter: MEASURERS }, ({ path, importer }) => {
      const standIn = standInFor(path, importer);
      return standIn === undefined ? undefined : { path: standIn };
    });
  },
};

const loadCryptoLate: Plugin = {
  name: "load-crypto-late",
  setup(build) {
    build.onResolve({ filter: /^node:crypto$/ }, ({ importer }) =>
      importer.startsWith(join(ROOT, "src")) ? { path: join(ROOT, "scripts", "lazy-crypto.ts") } : undefined,
    );
  },
};

/** What every command loads, with the small modules that the first screen shares with some of them. */
const ALWAYS = [
  ...["cli/program.ts", "cli/language.ts", "cli/print.ts", "cli/crash.ts", "cli/sound-source.ts"],
  ...["app/host.ts", "app/packs.ts", "terminal/clock.ts", "terminal/signals.ts", "terminal/layouts.ts"],
  ...["engine/entries.ts", "engine/numbers.ts", "engine/memo.ts", "engine/time.ts", "terminal/colour.ts"],
  ...["text/setting-items.ts", "text/seed.ts", "text/slot-names.ts", "text/spans.ts", "text/theme.ts"],
];
const WITH_SCREENS = [...ALWAYS, "cli/commands/play.tsx"];

/**
 * esbuild makes a chunk for each set of `import()`s that share some code, and Node is slow to load many. So each
 * `import()` is given all of what the first screen needs, which then falls into a few chunks and not seventy.
 */
export const fewerChunks: Plugin = {
  name: "fewer-chunks",
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ path, kind, importer, resolveDir }) => {
      const isOurs = kind === "dynamic-import" && importer.startsWith(join(ROOT, "src"));
      if (!isOurs && !(kind === "entry-point" && path.endsWith("worker.ts"))) return;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      return { path: relative(ROOT, found.path), namespace: "widened", errors: found.errors };
    });
    build.onLoad({ filter: /./, namespace: "widened" }, ({ path }) => {
      const shared = /^src.ui|\.tsx$/.test(path) ? WITH_SCREENS : ALWAYS;
      const imports = shared.map((each) => `import "./src/${each}";`).join("");
      return { contents: `${imports} export * from ${JSON.stringify(`./${path}`)};`, resolveDir: ROOT };
    });
  },
};

export const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  jsx: "automatic",
  logLevel: "warning",
} satisfies BuildOptions;

/** How the command is built: with its packages inside, and production React. */
export const BUNDLED = {
  ...COMMON,
  minify: true,
  inject: [join(ROOT, "scripts", "segmenter.ts")],
  // Yoga would fetch its own data URL, which loads Node's whole HTTP client. The game has no other use for `fetch`.
  define: { "process.env.NODE_ENV": '"production"', "process.env.DEV": '"false"', fetch: "undefined" },
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  plugins: [leaveOutUnused, loadCryptoLate, measureTextCheaply],
} satisfies BuildOptions;
