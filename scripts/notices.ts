import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../src/content/built-in.js";

/** The licence of each package that one of these bundled files came from. */
export function noticesFor(inputs: string[]): string {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((relative) => {
    const folder = resolve(ROOT, relative);
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, string>;
    const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
    const text = file
      ? readFileSync(join(folder, file), "utf8").trim()
      : "The package ships no licence file.";
    return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text}\n`;
  });
  return ["Midnight Fryer's bundle includes these packages.\n", ...notices].join(`\n${"-".repeat(80)}\n`);
}
