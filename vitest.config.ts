import { defineConfig } from "vitest/config";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic" } },
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: ["test/support/build-once.ts"],
    // Limits that only catch a hang. No test measures speed: the benchmarks do.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
  },
});
