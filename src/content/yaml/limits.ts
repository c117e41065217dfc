/** Far above real use, and low enough that a runaway file is refused at once. */
export const LIMITS = {
  fileMegabytes: 16,
  nesting: 64,
  /** Values in one file that are reached through an alias. */
  aliasedValues: 200_000,
  /** Of a line that a message quotes. */
  quotedLetters: 120,
  /** Each costs another parse of the file. */
  syntaxErrors: 10,
} as const;
