import { join } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { ROOT } from "../src/content/built-in.js";

// Ink's developer tools, conf's schemas and migrations, and zod's languages. We use none, and loading them slows the start.
const UNUSED = /^(react-devtools-core|ws|ajv\/.*|ajv-formats|semver|\.\.\/locales\/index\.js)$/;

const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(build) {
    build.onResolve({ filter: UNUSED }, ({ path }) => ({ path, namespace: "unused" }));
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({
      contents: "export default {}; export const Ajv2020 = undefined;",
    }));
  },
};

export const MEASURERS = /^(@alcalzone\/ansi-tokenize|string-width|\.\/measure-text\.js)$/;

/** Our stand-in, if this is Ink asking for one of the modules that it measures text with. */
function inkCacheFor(specifier: string, importer = ""): string | undefined {
  const isInk = /node_modules[\\/](ink|widest-line)[\\/]/.test(importer);
  if (!isInk || !MEASURERS.test(specifier)) return undefined;
  return join(ROOT, "scripts", specifier.startsWith(".") ? "ink-measure.ts" : "ink-cache.ts");
}

const cacheInkText: Plugin = {
  name: "cache-ink-text",
  setup(build) {
    build.onResolve({ filter: MEASURERS }, ({ path, importer }) => {
      const standIn = inkCacheFor(path, importer);
      return standIn === undefined ? undefined : { path: standIn };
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
  plugins: [leaveOutUnused, cacheInkText],
} satisfies BuildOptions;
