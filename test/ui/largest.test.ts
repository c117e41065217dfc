// Every screen of the gallery, with each name as long as its section's longest and each number at its largest.
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/content/translator.js";
import { isRecord } from "../../src/engine/json.js";
import { big } from "../../src/engine/lab/big.js";
import { playing } from "../../src/gallery/exhibit.js";
import { gallery, mountExhibit, WINGS } from "../../src/gallery/testing.js";
import { widthOf } from "../../src/terminal/text.js";
import { content } from "../support/content.js";

function withLongestNames(entries) {
  // A name such as "{item}, premium" is a pattern, and is the longest only where it is used.
  const named = entries.filter(({ name }) => name?.en && !name.en.includes("{"));
  const longest = (language) =>
    named.map(({ name }) => name[language]).reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a), "");
  const name = { en: longest("en"), ko: longest("ko") };
  return entries.map((entry) => (named.includes(entry) ? { ...entry, name } : entry));
}

const longest = Object.fromEntries(
  Object.entries(content).map(([section, value]) => [
    section,
    value[0]?.id ? withLongestNames(value) : value,
  ]),
);

/** Far past what play reaches, by the end of a field's path. A debt stays a debt, and a target of 0 is meant. */
const LARGEST = [
  [/shop\.cash$/, (cash) => Math.sign(cash) * 987_654_321_000],
  [/\.(awareness|wisps|purse|miles)$/, () => 999_999],
  [/\.(money|points|runs|wins|deaths|failures|kills)$/, () => 9999],
  [/(night|recruits\.\d+|levels)\.level$|\.levels\.[\w-]+$|\.supplies\.[\w-]+$/, () => 99],
  [/\.(bestPour|total)$|table\.score$/, (old) => (isRecord(old) ? big(9.87e14, 300) : old)],
  [/table\.target$/, (old) => (old.m > 0 ? big(9.87e14, 301) : old)],
  [/\.scores\.[\w-]+$|\.(records|ghosts)\.[\w-]+\.score$/, () => 99_999],
];

function enlarged(value, path = "") {
  const rule = LARGEST.find(([pattern]) => pattern.test(path));
  if (rule && (typeof value === "number" || value?.m !== undefined)) return rule[1](value);
  if (Array.isArray(value)) return value.map((item, index) => enlarged(item, `${path}.${index}`));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, enlarged(inner, `${path}.${key}`)]),
  );
}

function atItsLargest(exhibit) {
  if (!exhibit.game) return exhibit;
  const scenario = exhibit.game(longest);
  const larger = {
    game: scenario.game,
    state: enlarged(scenario.state),
    progress: enlarged(scenario.progress),
  };
  return playing(() => larger, exhibit.script, exhibit.settings);
}

test.each(WINGS)("every screen of %s fits 80×24 in both languages", async (wing) => {
  const spilt = [];
  for (const exhibit of await gallery([wing])) {
    const largest = atItsLargest(exhibit);
    for (const language of LANGUAGES) {
      const screen = await mountExhibit(largest, { language, content: longest });
      spilt.push(...screen.overflows().map((text) => `${exhibit.id} (${language}): ${text}`));
      screen.unmount();
    }
  }
  expect(spilt.join("\n")).toBe("");
});
