// The package's `midnight-fryer/content`: the built-in content, packs on top of it, and its words.
import { fileURLToPath } from "node:url";
import { readCompiled } from "../content/built-in.js";
import { installedLanguages, translatorFor } from "../content/languages.js";
import { formatProblem, type Problem } from "../content/problem.js";
import type { Content } from "../content/systems/index.js";
import type { Translator } from "../content/translator.js";
import type { RecruitMod } from "../engine/recruits/mods.js";
import { Failure } from "../storage/failure.js";
import { importMods } from "./load-game.js";
import { BadContent, playable } from "./packs.js";

export type { Content, Problem, Translator };

export function builtInContent(): Content {
  return readCompiled().content;
}

/** The words of a language that is built in, or that one of the content's packs adds. */
export function translator(content: Content, language: string): Translator {
  const installed = installedLanguages(content);
  if (!installed.includes(language))
    throw new Error(`There is no language "${language}". The languages are ${installed.join(", ")}.`);
  return translatorFor(content, language);
}

/** Packs that cannot be loaded. The message is what `validate` would print. */
export class PackError extends Error {
  constructor(
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

export interface LoadedPacks {
  content: Content;
  /** The packs' code, for `createCampaignGame` and `createNightGame`. Empty without `allowCode`. */
  mods: RecruitMod[];
  /** The paths of the packs' modules, whether or not they were run. */
  modules: string[];
  warnings: Problem[];
}

/** The built-in content with these files and folders on top, in order. `allowCode` imports their modules. */
export async function loadPacks(
  paths: readonly (string | URL)[],
  { allowCode = false } = {},
): Promise<LoadedPacks> {
  if (!Array.isArray(paths)) throw new TypeError("loadPacks takes a list of paths");
  try {
    const { content, modules, problems } = await playable(
      paths.map((path) => (typeof path === "string" ? path : fileURLToPath(path))),
    );
    return { content, mods: allowCode ? await importMods(modules) : [], modules, warnings: problems };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const t = translator(builtInContent(), "en");
    if (!(error instanceof BadContent)) throw new PackError(t.message(error));
    throw new PackError(
      error.problems.map((problem) => formatProblem(problem, t)).join("\n"),
      error.problems,
    );
  }
}
