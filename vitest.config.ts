import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { inkCacheFor } from "./scripts/bundle.js";

/** Screens are tested on Ink as the command bundles it. */
const bundledInk = {
  name: "bundled-ink",
  enforce: "pre" as const,
  resolveId: (specifier: string, importer?: string) => inkCacheFor(specifier, importer),
  // Ink's source maps name files that it does not ship, which Vite would warn of one by one.
  load: (path: string) =>
    /node_modules\/ink[^/]*\/build\//.test(path)
      ? readFileSync(path, "utf8").replace(/\/\/# sourceMappingURL.*/, "")
      : undefined,
};

export default defineConfig({
  plugins: [bundledInk],
  oxc: { jsx: { runtime: "automatic" } },
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: ["test/support/build-once.ts"],
    // Limits that only catch a hang. No test measures speed: the benchmarks do.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    // The default leaves a core idle, which on two doubles the time.
    maxWorkers: Math.min(4, availableParallelism()),
    server: { deps: { inline: ["ink", "ink-testing-library", "widest-line"] } },
  },
});
