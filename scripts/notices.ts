import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../src/content/built-in.js";

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const read = (...path: string[]): string => readFileSync(resolve(ROOT, ...path), "utf8");

/** For a package with no licence file: the copyright lines of its bundled files, over the MIT terms. */
function fromSources(name: string, licence: string | undefined, files: string[]): string {
  const holders = new Set(files.flatMap((path) => read(path).match(/Copyright (\(c\)|\d{4}).*/gi) ?? []));
  if (licence !== "MIT" || holders.size === 0)
    throw new Error(`${name} is bundled, but its licence cannot be found`);
  const ours = read("LICENSE");
  return `${[...holders].join("\n")}\n\n${ours.slice(ours.indexOf("Permission is hereby"))}`;
}

/** The licence of each package that one of these bundled files came from. */
export function noticesFor(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => PACKAGE.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const {
      name = "",
      version,
      license,
    } = JSON.parse(read(folder, "package.json")) as Record<string, string>;
    const file = readdirSync(resolve(ROOT, folder)).find((each) => /^licen[sc]e/i.test(each));
    const own = inputs.filter((path) => PACKAGE.exec(path)?.[0] === folder);
    const text = file ? read(join(folder, file)) : fromSources(name, license, own);
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
  return ["Midnight Fryer's bundle includes these packages.\n", ...notices].join(`\n${"-".repeat(80)}\n`);
}
