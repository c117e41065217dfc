import { posix } from "node:path";

/** The layers that each layer may import, beside itself. */
const ALLOWED: Record<string, readonly string[]> = {
  engine: [],
  terminal: [],
  content: ["engine", "terminal"],
  storage: ["engine", "content"],
  bots: ["engine"],
  app: ["engine", "content", "storage", "bots"],
  text: ["engine", "content", "terminal", "storage", "app"],
  ui: ["engine", "content", "terminal", "storage", "text", "app"],
  plain: ["engine", "content", "terminal", "storage", "text", "ui", "app"],
  gallery: ["engine", "content", "terminal", "storage", "text", "bots", "ui", "app"],
  cli: ["engine", "content", "terminal", "storage", "text", "bots", "ui", "plain", "app", "gallery"],
};
const SYSTEMS = ["shop", "lab", "travel", "night", "recruits"];
/** These may know several systems. Everything else in the engine may know none but its own. */
const ASSEMBLERS = ["campaign", "index.ts"];
const ENGINE_PACKAGES = /^(seedrandom|@noble\/hashes\/)/;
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

/** What a source file breaks. `path` is relative to src/, with forward slashes. */
export function breaches(path: string, source: string): string[] {
  const [layer = ""] = path.split("/");
  const code = source.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, "");
  const found = [...code.matchAll(/(?:\bfrom|\bimport|\brequire)\s*\(?\s*["']([^"'\n]+)["']/g)].map(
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
