// NODE_OPTIONS does not take this flag itself. See vitest.config.ts.
require("node:v8").setFlagsFromString("--interrupt-budget=1000000");
