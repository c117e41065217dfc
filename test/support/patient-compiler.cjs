// NODE_OPTIONS does not take these flags itself. See vitest.config.ts.
require("node:v8").setFlagsFromString("--interrupt-budget=600000 --max-inlined-bytecode-size-cumulative=250");
