import { Mounted } from "../../src/ui/display/mounted.js";

// Like the limits in vitest.config.ts, this only catches a hang.
Mounted.patience = 60_000;
