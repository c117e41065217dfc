import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../src/content/built-in.js";
import { breaches } from "./import-rules.js";

const SOURCE = join(ROOT, "src");
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((path) =>
  /\.tsx?$/.test(path),
);
const found = files.flatMap((path) =>
  breaches(path.replaceAll("\\", "/"), readFileSync(join(SOURCE, path), "utf8")),
);
for (const breach of found) console.error(breach);
console.log(`Import rules: ${files.length} files, ${found.length} breaches`);
process.exitCode = found.length > 0 ? 1 : 0;
