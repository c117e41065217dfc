import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkText, readTemplate } from "../../src/content/placeholders.js";
import { en } from "../support/content.js";
import { loadPack } from "../support/packs.js";

describe("a text field's placeholders", () => {
  const declared = { who: "text", day: "number", season: ["spring", "late-autumn"] };
  function faults(text) {
    const uses = readTemplate(text);
    const all = Array.isArray(uses) ? checkText(text, uses, declared) : [uses];
    return all.map(({ severity = "error", code, params }) =>
      `${severity} ${code} ${params?.word ?? ""}`.trim(),
    );
  }

  test.each([
    ["{who} on day { day }, {day, plural, one {first} other {{who}}}", []],
    ["{season, select, late-autumn {Leaves} other {Rain}} {key.shop.end}", []],
    ["A lone { is a brace", []],
    ["Yet another {n, plural, one {# egg} other {# eggs}}", ["error unknown-placeholder n"]],
    ["{day, plural, one {{whom}} other {x}}", ["error unknown-placeholder whom"]],
    ["{my name}", ["error unknown-placeholder my name"]],
    ["{이름}", ["error unknown-placeholder 이름"]],
    ["{constructor}", ["error unknown-placeholder constructor"]],
    ["{day, plural, one {x}}", ["error bad-plural"]],
    ["{who, date}", ["error bad-format"]],
    ["{day, plural, one {x} other {{day, number, ::currency/x}}}", ["error bad-format"]],
    ["{who, plural, other {#}}", ["warning not-a-number who"]],
    ["{season, select, sprig {x} other {y}}", ["warning no-such-case sprig"]],
  ])("%s gives %j", (text, expected) => {
    expect(faults(text)).toEqual(expected);
  });

  test("whatever passes can be filled in", () => {
    const name = fc.constantFrom("who", "day", "season", "x");
    const piece = fc.oneof(
      fc.constantFrom("{", "}", "'", "#", "<b>", ",", " "),
      name.map((it) => `{${it}}`),
      fc
        .tuple(name, fc.constantFrom("plural", "select", "selectordinal"), name)
        .map(([it, kind, inner]) => `{${it}, ${kind}, other {# {${inner}}}}`),
      fc
        .tuple(name, fc.constantFrom("number", "time", "number, percent", "number, ::unit/x"))
        .map(([it, format]) => `{${it}, ${format}}`),
    );
    const fills = fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const text = pieces.join("");
      fc.pre(!faults(text).some((fault) => fault.startsWith("error")));
      expect(en.text({ en: text }, { who: "Al", day: 3, season: "spring" })).not.toMatch(
        /\{(who|day|season)\}/,
      );
    });
    fc.assert(fills, { seed: 3, numRuns: 300 });
  });
});

describe("a pack's messages", () => {
  const said = (line) => loadPack(`messages:\n  ${line}\n`).said;

  test.each([
    ["title.qiut: Leave", "2:3 warning: the game has no message `title.qiut`; did you mean `title.quit`?"],
    [
      'refusal.no-hours: "{hour, plural, other {# h}}"',
      "2:21 error: `hour` is not a name that the game fills in; did you mean `hours`?",
    ],
    [
      'refusal.no-hours: "{hour} h"',
      "2:21 warning: `hour` is not a name that the game fills in; did you mean `hours`?",
    ],
    [
      'refusal.no-cash: "{neededWon, plural, other {#}}"',
      "2:20 warning: `neededWon` is not a number, so a plural cannot choose by it",
    ],
  ])("%s is named", (line, problem) => {
    expect(said(line)).toEqual([problem]);
  });

  test.each([
    'refusal.no-hours: "{hours, plural, one {An hour} other {# hours}}, please"',
    'recruits.notice.sings: "{name} sings {song}"',
    "away.title.quit: Go home",
  ])("%s is accepted", (line) => {
    expect(said(line)).toEqual([]);
  });
});
