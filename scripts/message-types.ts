// Writes the types of the built-in messages, so that `tsc` refuses a missing key or param.
// It reads only the `messages:` of content/, and so works while the rest of the source does not compile.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN, ROOT } from "../src/content/built-in.js";
import { contentFiles } from "../src/content/files.js";

const TARGET = join(ROOT, "src", "engine", "messages.generated.ts");
const GENERATOR = ["scripts/message-declarations.ts", "src/content/template.ts"];

const files = contentFiles(BUILT_IN)
  .map((path) => ({ path, text: readFileSync(path, "utf8") }))
  .filter(({ text }) => /^messages:/m.test(text));

const hash = createHash("sha1");
for (const { text } of files) hash.update(text);
for (const path of GENERATOR) hash.update(readFileSync(join(ROOT, path)));
const header = `// Generated from content/ by scripts/message-types.ts. Do not edit. ${hash.digest("hex")}\n`;

if (!existsSync(TARGET) || !readFileSync(TARGET, "utf8").startsWith(header)) {
  const { declarationsOf } = await import("./message-declarations.js");
  writeFileSync(TARGET, header + declarationsOf(files));
}
