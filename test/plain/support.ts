import { Host } from "../../src/app/host.js";
import { gallery } from "../../src/gallery/index.js";
import { converse } from "../../src/plain/app.js";
import { withSlot } from "../../src/storage/slots.js";
import { scratch } from "../support/command.js";
import { content, en } from "../support/content.js";

/** The numbered choices of a page, less those that it says cannot be taken. */
export function choicesOn(page) {
  const all = [...page.matchAll(/^([1-9]\d*)\. (.*)$/gm)].map(([, number, text]) => ({ number, text }));
  return all.filter(({ text }) => !/Not now:|지금은 안 됨:/.test(text));
}

export const numberOf = (page, pattern) => choicesOn(page).find(({ text }) => pattern.test(text))?.number;

/**
 * Plays from the text alone. `answer` gets all that was written since the last question, and ends the input
 * with undefined. `from` is a screen of the gallery, whose game is put in the slot first.
 */
export async function listen(
  mode,
  answer,
  { seed = "plain", lang = "en", saves = scratch(), from = undefined } = {},
) {
  if (from) {
    const { game, state } = (await gallery()).find(({ id }) => id === from).game(content);
    const save = { packs: [], summary: game.summary(state), crashed: false, state };
    withSlot(saves, mode, "s", (slot) => slot.write(save));
  }
  const host = new Host(
    { options: { saves, lang, content: [] }, t: en, version: "0" },
    content,
    () => undefined,
  );
  const opened = await host.play(mode, { seed, slot: "s" });
  let [heard, read] = ["", 0];
  async function next() {
    const page = heard.slice(read);
    read = heard.length;
    return answer(page);
  }
  await converse(host, { read: next, write: (text) => (heard += text) }, opened);
  const { state } = (host.current ?? opened).session;
  host.current?.close();
  return { heard, state };
}

/** Answers in turn: a string is typed, and a pattern picks the choice that it matches. */
export function script(...answers) {
  return (page) => {
    const next = answers.shift();
    if (!(next instanceof RegExp)) return next;
    const number = numberOf(page, next);
    if (!number) throw new Error(`No choice matches ${next}:\n${page}`);
    return number;
  };
}
