import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../src/content/built-in.js";
import { breaches, circles } from "./import-rules.js";

const SOURCE = join(ROOT, "src");
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((path) =>
  /\.tsx?$/.test(path),
);
const sources = new Map(
  files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(SOURCE, path), "utf8")]),
);
const found = [...[...sources].flatMap(([path, source]) => breaches(path, source)), ...circles(sources)];
for (const breach of found) console.error(breach);
console.log(`Import rules: ${files.length} files, ${found.length} breaches`);
process.exitCode = found.length > 0 ? 1 : 0;
