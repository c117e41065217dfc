import type { Translator } from "../../content/translator.js";

/** What a script acts through: a test with a fake clock, or the gallery with the real one. */
export interface Driver {
  press(key: string): unknown;
  advance(milliseconds: number): unknown;
  waitFor(text: string): unknown;
}

/**
 * Carries out a script, whose words are keys (`enter`, `2`), waits (`400ms`), and `@` with the key of
 * a message, which waits until that message is on the screen.
 */
export async function perform(script: string, driver: Driver, t: Translator): Promise<void> {
  for (const word of script.split(" ").filter(Boolean)) {
    if (/^\d+ms$/.test(word)) await driver.advance(Number.parseInt(word, 10));
    else if (/^@./.test(word)) await driver.waitFor(t.find(word.slice(1)) ?? word);
    else await driver.press(word);
  }
}
