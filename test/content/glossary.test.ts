import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { textsIn } from "../../src/content/texts.js";
import { content } from "../support/content.js";

const texts = textsIn(content).map(({ path, text }) => ({ at: path.join("."), ko: "", en: "", ...text }));
const messages = texts.filter(({ at }) => at.startsWith("messages."));
const places = (among, isWrong) => among.filter(isWrong).map(({ at }) => at);
/** Without the names of its params, and without code in backticks. */
const words = (text) => text.replace(/\{[\w.-]+|`[^`]*`/g, "");

const table = readFileSync("docs/glossary.md", "utf8").split("## Words not to use")[1].split("\n## ")[0];
const banned = [...table.matchAll(/^\|.*\| (all|interface) \| (.+) \|$/gm)].flatMap(([, scope, list]) =>
  list.split(", ").map((word) => [word, scope]),
);

test("the glossary has words not to use", () => {
  expect(banned).toContainEqual(["스테이지", "all"]);
});

test.each(banned)("%s is not used in %s text", (word, scope) => {
  const pattern = new RegExp(/[a-z]/i.test(word) ? `\\b${word}\\b` : word, "i");
  expect(
    places(scope === "all" ? texts : messages, ({ ko, en }) => pattern.test(words(`${ko} ${en}`))),
  ).toEqual([]);
});

test("Korean says 경험치 and 생명력, and 체력 is only Stamina", () => {
  expect(places(texts, ({ ko }) => /\b(EXP|HP)\b/.test(words(ko)))).toEqual([]);
  expect(places(messages, ({ ko, en }) => ko.includes("체력") && !/stamina/i.test(en))).toEqual([]);
});

test("Korean narration uses no translated pronouns", () => {
  const lab = texts.filter(({ at }) => /^(lab|catalysts|vouchers|bossRules|messages\.lab\.)/.test(at));
  expect(places(texts, ({ ko }) => ko.replace(/["“][^"”]*["”]/g, "").includes("당신"))).toEqual([]);
  expect(places(lab, ({ ko }) => /(?<![가-힣])(그는|그녀)/.test(ko))).toEqual([]);
});

test("a particle after a name is written in both forms", () => {
  // An amount of money always ends in 원.
  const fixed = /\{(?!\w*Won\})[\w.-]+\}[`'"”’]?(을|를|이|가|은|는|과|와|으로|로)(?![(/가-힣])/;
  expect(places(texts, ({ ko }) => fixed.test(ko))).toEqual([]);
});
