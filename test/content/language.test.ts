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
  ["{x}이/가 온다", "지우", "지우가 온다"],
  ["{x}(이)가 온다", "민준", "민준이 온다"],
  ["{x}(이)가 온다", "지우", "지우가 온다"],
  ["{x}(을)를", "무", "무를"],
  ["{x}로/으로는", "부산", "부산으로는"],
  ["{x}이랑/랑", "무", "무랑"],
  ["{x}이라고/라고", "닭", "닭이라고"],
  ["{x} 길이/가격", "닭", "닭 길이/가격"],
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

test("a number is grouped beside a plural too, and a missing value is left as written", () => {
  const text = { en: "{n, plural, one {# wing} other {# wings}} of {all} for {who}" };
  expect(en.text(text, { n: 2, all: 12_500.25 })).toBe("2 wings of 12,500.25 for {who}");
  expect(en.text({ en: "{mood, select, glad {Hi} other {Hm}}" })).toBe("Hm");
});

test("names and cases may be ids, with hyphens and dots", () => {
  const text = { en: "{met-diver, select, old.friend {A well-known face.} other {{who-else}}}" };
  expect(en.text(text, { "met-diver": "old.friend" })).toBe("A well-known face.");
  expect(en.text(text, { "met-diver": "no", "who-else": "Al" })).toBe("Al");
});
