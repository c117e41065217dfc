// The language of a command is found before its flags are parsed, because their own help and errors need it.
import { Command } from "commander";
import type { Options } from "../app/context.js";
import { readCompiled } from "../content/built-in.js";
import { installedLanguages, translatorFor } from "../content/languages.js";
import { LANGUAGES, type Translator } from "../content/translator.js";
import { Failure } from "../storage/failure.js";
import { localeLanguage } from "./arguments.js";

function earlyOptions(words: string[]): Options & { help?: boolean } {
  const early = new Command()
    .helpOption(false)
    .option("-h, --help")
    .option("--lang [language]")
    .option("--saves [dir]")
    .option("--content [path]", "", (path, paths: string[] = []) => [...paths, path]);
  early.parseOptions(words);
  const given = Object.entries(early.opts()).filter(([name, value]) => name === "help" || value !== true);
  return { content: [], ...Object.fromEntries(given) };
}

/** `failure` is why the packs could not be read, if the language that was asked for can only be in one. */
export async function commandLanguage(
  words: string[],
  env: NodeJS.ProcessEnv,
): Promise<{ t: Translator; failure?: Failure }> {
  const options = earlyOptions(words);
  const { content } = readCompiled();
  const isBuiltIn = options.lang === undefined || LANGUAGES.some((language) => language === options.lang);
  const usual = translatorFor(content, (isBuiltIn && options.lang) || localeLanguage(env));
  // Packs are slow to read, so they are left for the command unless they hold its language, or help must list theirs.
  if (isBuiltIn && !options.help) return { t: usual };
  try {
    const { packPaths, playableContent } = await import("../app/packs.js");
    const withPacks = await playableContent(packPaths(options));
    const tag = installedLanguages(withPacks).find((each) => each === options.lang) ?? usual.tag;
    return { t: translatorFor(withPacks, tag) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return isBuiltIn ? { t: usual } : { t: usual, failure: error };
  }
}
