import { describe, expect, test } from "vitest";
import { mount, mountExhibit } from "../../src/gallery/testing.js";
import { CHAPTER_IDS, CHAPTERS } from "../../src/text/rule-book/chapters.js";
import { Screen } from "../../src/ui/kit/screen.js";
import { RuleBook } from "../../src/ui/rule-book/dialog.js";
import { content, en, ko } from "../support/content.js";
import { closing } from "../support/screens.js";

/** Every page of a chapter, as it is shown. */
function read(chapter, options = {}) {
  const book = <RuleBook chapter={chapter} onClose={() => undefined} />;
  const screen = closing(mount(<Screen title="" help="" overlay={book} />, { rows: 300, ...options }));
  expect(screen.overflows()).toEqual([]);
  return screen.text().replace(/[│\s]+/g, " ");
}

test.each([
  ["shop", (rules) => Object.assign(rules.shopRules.day, { sleep: 417 }), "sleeps off 417 fatigue"],
  ["shop", (rules) => Object.assign(rules.work[0], { cost: 417_000 }), "₩417,000"],
  ["links", (rules) => Object.assign(rules.outingRules.share, { settled: 417 }), "a pass gives 417%"],
  ["lab", (rules) => Object.assign(rules.labRules.base, { pours: 417 }), "417 pours"],
  ["travel", (rules) => Object.assign(rules.travelRules, { lives: 417 }), "You have 417 lives"],
  ["night", (rules) => Object.assign(rules.nightRules.purse, { onward: 417 }), "the purse grows to 417%"],
  ["recruits", (rules) => Object.assign(rules.recruitRules, { leavesAfter: 417 }), "after 417 it leaves"],
])("a number changed in the content is changed in the %s chapter", (chapter, change, expected) => {
  const changed = structuredClone(content);
  change(changed);
  expect(read(chapter)).not.toContain(expected);
  expect(read(chapter, { content: changed })).toContain(expected);
});

test("the book's own words hold no figure", () => {
  const words = Object.entries(content.messages).filter(([key]) => key.startsWith("book."));
  expect(words.length).toBeGreaterThan(50);
  expect(words.filter(([, text]) => /\d/.test(JSON.stringify(text).replaceAll("D100", "")))).toEqual([]);
});

describe.each([en, ko].map((t) => [t.language, t]))("in %s", (language, t) => {
  test.each(CHAPTER_IDS)("the %s chapter fits, with every gap filled", (chapter) => {
    const passages = CHAPTERS[chapter](content, t);
    const written = passages.flatMap(({ heading, text, rows }) => [heading, text, ...rows.flat()]);
    expect(written.filter((text) => text === "" || /[{}]|undefined|NaN/.test(text))).toEqual([]);
    expect(read(chapter, { language })).toContain(passages.at(-1).heading);
  });
});

test.each([
  ["campaign/pause", "[The shop]"],
  ["lab/menu", "[The Lab]"],
  ["travel/paused", "[Travel]"],
  ["night/pause", "[Night]"],
])("%s opens the book at its own chapter, and the settings", async (id, tab) => {
  const screen = closing(await mountExhibit(id));
  expect(screen.clickOn("Rule book").text()).toContain(tab);
  expect(screen.clickOn("Recruits").text()).toContain("[Recruits]");
  expect(screen.press("escape").clickOn("Settings").text()).toContain("High contrast");
});
