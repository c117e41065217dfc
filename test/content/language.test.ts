import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { en, ko } from "../support/content.js";

test.each([
  ["{x}이(가)", "민준", "민준이"],
  ["{x}이(가)", "지우", "지우가"],
  ["{x}을(를)", "치킨", "치킨을"],
  ["{x}은(는)", "바비큐", "바비큐는"],
  ["{x}과(와)", "닭", "닭과"],
  ["{x}와(과)", "무", "무와"],
  ["{x}(으)로", "서울", "서울로"],
  ["{x}(으)로", "부산", "부산으로"],
  ["{x}(이)라고", "파닭", "파닭이라고"],
  ["{x}(이)라고", "가라아게", "가라아게라고"],
  ["{x}아(야)", "가을", "가을아"],
  ["'{x}'이(가)", "통닭", "'통닭'이"],
  ["{x}(으)로", 53, "53으로"],
  ["{x}(으)로", 51, "51로"],
  ["{x}이(가)", 2, "2가"],
  ["{x}이(가)", "King", "King이"],
  ["{x}이(가)", "Cola", "Cola가"],
])("%s with %s is %s", (template, x, expected) => {
  expect(ko.text({ ko: template }, { x })).toBe(expected);
});

test("plurals agree, and an apostrophe is only an apostrophe", () => {
  const text = { en: "'{who}' isn't selling {n, plural, one {# wing} other {# wings}}" };
  expect([1, 1200].map((n) => en.text(text, { n, who: "Al" }))).toEqual([
    "'Al' isn't selling 1 wing",
    "'Al' isn't selling 1,200 wings",
  ]);
});

test("a value is never read as a template", () => {
  expect(en.text({ en: "{a} {b} {constructor}" }, { a: "{b}", b: "$&" })).toBe("{b} $& {constructor}");
});

test.each([
  [0, "₩0", "₩0", "0원", "0원"],
  [21_000, "₩21,000", "₩21k", "21,000원", "2.1만"],
  [186_000, "₩186,000", "₩186k", "18만 6,000원", "18.6만"],
  [-3_420_000, "-₩3,420,000", "-₩3.42M", "-342만 원", "-342만"],
  [120_000_500, "₩120,000,500", "₩120M", "1억 2,000만 500원", "1.2억"],
])("%i won", (won, ...expected) => {
  expect([en.won(won), en.wonShort(won), ko.won(won), ko.wonShort(won)]).toEqual(expected);
});

test("every message that the source asks for by name exists", () => {
  const files = readdirSync("src", { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const source = files.map((path) => readFileSync(join("src", path), "utf8")).join("\n");
  const asked = [
    ...[...source.matchAll(/\b(?:t|Failure)\(\s*"([\w.-]+)"/g)].map(([, key]) => key),
    ...[...source.matchAll(/\brefuse\(\s*"([\w.-]+)"/g)].map(([, code]) => `refusal.${code}`),
    ...[...source.matchAll(/\bproblem\(\s*"([\w.-]+)"/g)].map(([, code]) => `problem.${code}`),
  ];
  expect(asked.length).toBeGreaterThan(300);
  expect(asked.filter((key) => !en.has(key))).toEqual([]);
});
