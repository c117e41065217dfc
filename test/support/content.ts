import { readCompiled } from "../../src/content/built-in.js";
import { createTranslator } from "../../src/content/translator.js";

/** The built-in content. Shared by every test, so copy what you change. */
export const content = readCompiled().content;
export const en = createTranslator(content.messages, "en");
export const ko = createTranslator(content.messages, "ko");
