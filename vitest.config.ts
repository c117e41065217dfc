import { availableParallelism } from "node:os";
import { dirname, relative, resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { Sequencer } from "./test/support/sequencer.js";

/** A test's imports of src/ and of Ink go to what test/support/native.ts has compiled. */
function nativeFor(specifier: string, importer = ""): string | undefined {
  if (/^ink(-testing-library)?$/.test(specifier))
    return resolve(".native/node_modules", specifier, "index.js");
  if (!resolve(importer).startsWith(resolve("test")) || !specifier.startsWith(".")) return undefined;
  const path = relative("src", resolve(dirname(importer), specifier));
  return path.startsWith("..") ? undefined : resolve(".native", path);
}

/**
 * Node 20 optimises much that runs too briefly to repay it, on a core that the other worker needs. This has the
 * workers, and every command that they start, wait longer. Later versions lack the flag, and need it less.
 */
const PATIENT_COMPILER = process.versions.node.startsWith("20.") && {
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(resolve("test/support/patient-compiler.cjs"))}`,
};

export default defineConfig({
  plugins: [{ name: "native", enforce: "pre", resolveId: nativeFor }],
  oxc: { jsx: { runtime: "automatic", development: false } },
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: ["test/support/build-once.ts", "test/support/native.ts"],
    setupFiles: ["test/support/patience.ts"],
    // The React that players get, which also takes a third less time.
    env: { NODE_ENV: "production", ...PATIENT_COMPILER },
    // Limits that only catch a hang. No test measures speed: the benchmarks do.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    sequence: { sequencer: Sequencer },
    // States are short-lived, so a larger nursery saves a twentieth of the time.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    // The default leaves a core idle, which on two doubles the time. One more than the cores is slower too.
    maxWorkers: Math.min(4, availableParallelism()),
    server: { deps: { external: [/\/\.native\//] } },
  },
});
