import { BUILT_IN } from "../../src/content/built-in.js";
import { loadOnTop } from "../../src/content/load.js";
import { describeProblem } from "../../src/content/problem.js";
import { scratch } from "./command.js";
import { content, en } from "./content.js";

/** Loads one file as a pack. `said` has its problems as `line:column severity: words`, but for missing languages. */
export function loadPack(file, options = {}) {
  const loaded = loadOnTop(content, BUILT_IN, [scratch({ "pack.yaml": file })], options);
  const said = loaded.problems
    .filter(({ code }) => !/^missing-(ko|en)$/.test(code))
    .map((it) => `${it.line}:${it.column} ${it.severity}: ${describeProblem(it, en)}`);
  return { ...loaded, said };
}
