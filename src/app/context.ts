import { resolve } from "node:path";
import envPaths from "env-paths";
import type { Translator } from "../content/translator.js";

/** The options that every command takes. */
export interface Options {
  lang?: string;
  saves?: string;
  content: string[];
  ascii?: boolean;
  plain?: boolean;
  mute?: boolean;
  json?: boolean;
  allowCode?: boolean;
  takeOver?: boolean;
}

export interface Context {
  options: Options;
  t: Translator;
  version: string;
}

export function savesFolder({ saves }: Options): string {
  return resolve(saves ?? envPaths("midnight-fryer", { suffix: "" }).config);
}
