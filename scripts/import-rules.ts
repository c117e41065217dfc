import { posix } from "node:path";

/** The layers that each layer may import, beside itself. */
const ALLOWED: Record<string, readonly string[]> = {
  engine: [],
  terminal: [],
  sound: ["engine", "terminal"],
  content: ["engine", "terminal", "sound"],
  storage: ["engine", "content"],
  bots: ["engine"],
  app: ["engine", "content", "storage", "bots"],
  text: ["engine", "content", "terminal", "storage", "app"],
  ui: ["engine", "content", "terminal", "sound", "storage", "text", "app"],
  plain: ["engine", "content", "terminal", "storage", "text", "app"],
  gallery: ["engine", "content", "terminal", "sound", "storage", "text", "bots", "ui", "app"],
  cli: ["engine", "content", "terminal", "sound", "storage", "text", "bots", "ui", "plain", "app", "gallery"],
};
const SYSTEMS = ["shop", "lab", "travel", "night", "recruits"];
/** These may know several systems. Everything else in the engine may know none but its own. */
const ASSEMBLERS = ["campaign", "index.ts", "public-types.ts"];
const ENGINE_PACKAGES = /^(seedrandom|zod$|@noble\/hashes\/)/;
const IMPURE =
  /\b(Math\.(random|pow|exp|log\w*|a?sinh?|a?cosh?|a?tan[2h]?|hypot|cbrt)|Date|performance|process|setTimeout|setInterval|Intl|toLocale\w+|localeCompare|console)\b(?=[.(])/;

function engineBreach(path: string, target: string): string | undefined {
  const [, folder = "", ...rest] = path.split("/");
  const other = target.split("/")[1] ?? "";
  // The files at the top of night/ join its rules, which are in subfolders, to recruiting.
  if (folder === "night" && other === "recruits" && rest.length === 1) return undefined;
  const isPart = SYSTEMS.includes(other) || ASSEMBLERS.includes(other);
  if (!isPart || other === folder || ASSEMBLERS.includes(folder)) return undefined;
  return `engine/${folder} must not import engine/${other}`;
}

const withoutComments = (source: string): string => source.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, "");

/** Each circle of imports that run at load, as the paths along it. Imports of types alone are erased, so they are free. */
export function circles(sources: ReadonlyMap<string, string>): string[] {
  const found: string[] = [];
  const finished = new Set<string>();
  function visit(path: string, trail: readonly string[]): void {
    if (trail.includes(path))
      found.push(`circle: ${[...trail.slice(trail.indexOf(path)), path].join(" > ")}`);
    if (trail.includes(path) || finished.has(path)) return;
    const code = withoutComments(sources.get(path) ?? "");
    for (const [, stem = ""] of code.matchAll(/^(?:import|export)(?! type\b)[^;"]*"(\.[^"]+)\.js";/gm)) {
      const target = posix.join(posix.dirname(path), stem);
      visit(sources.has(`${target}.tsx`) ? `${target}.tsx` : `${target}.ts`, [...trail, path]);
    }
    finished.add(path);
  }
  for (const path of sources.keys()) visit(path, []);
  return found;
}

/** What a source file breaks. `path` is relative to src/, with forward slashes. */
export function breaches(path: string, source: string): string[] {
  const [layer = ""] = path.split("/");
  const code = withoutComments(source);
  const found = [...code.matchAll(/(?<!")(?:\bfrom|\bimport|\brequire)\s*\(?\s*["']([^"'\n]+)["']/g)].map(
    ([, specifier = ""]) => {
      if (!specifier.startsWith(".")) {
        return layer === "engine" && !ENGINE_PACKAGES.test(specifier)
          ? `the engine must not import ${specifier}`
          : undefined;
      }
      const target = posix.join(posix.dirname(path), specifier);
      const [other = ""] = target.split("/");
      if (other !== layer)
        return ALLOWED[layer]?.includes(other) ? undefined : `${layer} must not import ${other}`;
      return layer === "engine" ? engineBreach(path, target) : undefined;
    },
  );
  const impure = layer === "engine" ? IMPURE.exec(code)?.[0] : undefined;
  return [...found, impure && `the engine must not use ${impure}`].flatMap((breach) =>
    breach ? [`src/${path}: ${breach}`] : [],
  );
}
