// Readers of what is typed after a flag. Each refuses in the player's language.

import { InvalidArgumentError } from "commander";
import type { Language, Translator } from "../content/translator.js";
import type { KeysUnder } from "../engine/messages.js";

export type CommandName = KeysUnder<"cli.command.">;

export type Parser<T> = (typed: string) => T;

const LONGEST_NAME = 200;

/** A seed or a slot. */
export function nameParser(t: Translator): Parser<string> {
  return (typed) => {
    if (typed.trim() !== "" && typed.length <= LONGEST_NAME) return typed.normalize("NFC");
    throw new InvalidArgumentError(t("cli.needs-name", { most: LONGEST_NAME }));
  };
}

/** Digits may be grouped with commas or underscores. */
export function wholeParser(t: Translator, min: number, max: number): Parser<number> {
  return (typed) => {
    const value = /^-?\d[\d,_]*$/.test(typed) ? Number(typed.replace(/[,_]/g, "")) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(t("cli.needs-range", { min, max }));
  };
}

export function localeLanguage(env: NodeJS.ProcessEnv): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ko(?![a-z])/i.test(locale) ? "ko" : "en";
}
