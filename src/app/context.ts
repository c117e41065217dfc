import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { openContent } from "../content/built-in.js";
import type { Loaded } from "../content/load.js";
import { formatProblem, type Problem } from "../content/problem.js";
import type { Content } from "../content/systems/index.js";
import type { Language, Translator } from "../content/translator.js";
import { Failure, onDisk } from "../storage/failure.js";
import { inert } from "../terminal/text.js";

/** The options that every command takes. */
export interface Options {
  lang?: Language;
  saves?: string;
  content: string[];
  ascii?: boolean;
  plain?: boolean;
  json?: boolean;
  allowCode?: boolean;
}

export interface Context {
  options: Options;
  t: Translator;
  version: string;
}

/** Content that cannot be played. Its problems are printed in full. */
export class BadContent extends Failure {
  constructor(readonly problems: Problem[]) {
    super("cli.bad-content", { count: problems.length, file: problems[0]?.file ?? "" });
  }
}

export function localeLanguage(env: NodeJS.ProcessEnv): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ko(?![a-z])/i.test(locale) ? "ko" : "en";
}

export function savesFolder({ saves }: Options): string {
  return resolve(saves ?? envPaths("midnight-fryer", { suffix: "" }).config);
}

/** The packs in the saves folder's packs/, by name, and then those given with `--content`. */
export function packPaths(options: Options): string[] {
  const folder = join(savesFolder(options), "packs");
  const found = existsSync(folder) ? onDisk(folder, () => readdirSync(folder, { withFileTypes: true })) : [];
  const installed = found
    .filter((item) => !item.name.startsWith(".") && (!item.isFile() || /\.ya?ml$/i.test(item.name)))
    .map(({ name }) => join(folder, name));
  return [...installed.sort(), ...options.content];
}

export async function playable(packs: readonly string[]): Promise<Loaded> {
  const loaded = await openContent(packs);
  const errors = loaded.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new BadContent(errors);
  return loaded;
}

export async function playableContent(packs: readonly string[]): Promise<Content> {
  return (await playable(packs)).content;
}

export function printJson(value: unknown): void {
  // JSON leaves these control codes raw, and a terminal would obey them.
  const spell = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\u007f-\u009f]/g, spell)}\n`);
}

export function printFailure(failure: Failure, t: Translator): void {
  const problems =
    failure instanceof BadContent ? failure.problems.map((problem) => formatProblem(problem, t)) : [];
  process.stderr.write(
    [...problems, `midnight-fryer: ${inert(t(failure.key, failure.params))}\n`].join("\n"),
  );
}
