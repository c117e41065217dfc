import { pathToFileURL } from "node:url";
import type { Content } from "../content/systems/index.js";
import type { Game, Mode } from "../engine/game.js";
import { isRecord } from "../engine/json.js";
import type { RecruitMod } from "../engine/recruits/mods.js";
import { Failure, type Warn } from "../storage/failure.js";
import { modeEntry } from "./modes/index.js";
import { playable } from "./packs.js";

function packError(path: string, where: string, error: unknown): Failure {
  return new Failure("pack.threw", {
    path,
    where,
    message: error instanceof Error ? error.message : String(error),
  });
}

/** The same object, with each of its functions naming the pack if it throws. */
function withPackErrors<Part extends object>(path: string, part: Part): Part {
  const owner = "id" in part ? `${String(part.id)}.` : "";
  return new Proxy(part, {
    get(target, key) {
      const value: unknown = Reflect.get(target, key);
      if (typeof value !== "function") return value;
      return (...given: unknown[]) => {
        try {
          return value.apply(target, given);
        } catch (error) {
          throw error instanceof Failure ? error : packError(path, owner + String(key), error);
        }
      };
    },
  });
}

function isMod(mod: unknown): mod is RecruitMod {
  const allHave = (parts: unknown = [], ...functions: string[]): boolean =>
    Array.isArray(parts) &&
    parts.every(
      (part) =>
        isRecord(part) &&
        typeof part.id === "string" &&
        functions.every((name) => typeof part[name] === "function"),
    );
  return (
    isRecord(mod) &&
    allHave(mod.conditions, "allows") &&
    allHave(mod.behaviours, "setUp", "tick") &&
    allHave(mod.modifiers, "adjust") &&
    allHave(mod.bonds, "points")
  );
}

async function importMod(path: string): Promise<RecruitMod> {
  const module: { default?: unknown } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw packError(path, "import", error);
  });
  const mod = module.default ?? module;
  if (!isMod(mod)) throw new Failure("pack.bad-mod", { path });
  const { conditions = [], behaviours = [], modifiers = [], bonds = [] } = mod;
  const guarded = <Part extends object>(part: Part): Part => withPackErrors(path, part);
  return guarded({
    ...mod,
    conditions: conditions.map(guarded),
    behaviours: behaviours.map(guarded),
    modifiers: modifiers.map(guarded),
    bonds: bonds.map(guarded),
  });
}

/** The packs' modules that may run: all of them, or with a warning for each, none. */
export function allowedModules(modules: string[], allowCode: boolean | undefined, warn: Warn): string[] {
  if (allowCode) return modules;
  for (const path of modules) warn(new Failure("pack.code-not-run", { path }));
  return [];
}

/** One after another, so that they run in the order of their packs. */
export async function importMods(modules: readonly string[]): Promise<RecruitMod[]> {
  const mods: RecruitMod[] = [];
  for (const path of modules) mods.push(await importMod(path));
  return mods;
}

/** A mode's rules, with the code of these modules. */
export async function gameWith(mode: Mode, modules: readonly string[]): Promise<Game> {
  return modeEntry(mode).game(await importMods(modules));
}

/** A mode's rules and content, with these packs. Their code runs only if it is allowed. */
export async function loadGame(
  mode: Mode,
  packs: readonly string[],
  allowCode: boolean | undefined,
  warn: Warn,
): Promise<{ game: Game; content: Content }> {
  const { content, modules, problems } = await playable(packs);
  for (const { code, file, line } of problems)
    if (code === "travel-withheld") warn(new Failure("pack.pattern-withheld", { path: file, line }));
  return { game: await gameWith(mode, allowedModules(modules, allowCode, warn)), content };
}
