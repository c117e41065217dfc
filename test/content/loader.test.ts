import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { BUILT_IN, openContent } from "../../src/content/built-in.js";
import { loadContent, loadOnTop } from "../../src/content/load.js";
import { describeProblem, formatProblem } from "../../src/content/problem.js";
import { hashOf } from "../../src/engine/json.js";
import { hasControls } from "../../src/terminal/text.js";
import { scratch } from "../support/command.js";
import { content, en, ko } from "../support/content.js";

const LANTERN = `events:
  - id: lantern
    kind: choice
    when: { day: { min: 3 } }
    cooldown: 40
    title: { ko: 똠방각하의 등불, en: The lantern }
    text:
      ko: 등불이 혼자 걸어온다.
      en: A lantern walks in by itself.
    choices:
      - label: { ko: 기름을 준다, en: Give it oil }
        check: { stat: service, chance: 50 }
        success:
          text: { ko: 밝아진다., en: It brightens. }
          effects:
            cash: 300000
          next: { event: lantern-thanks, after: 2 }

  - id: lantern-thanks
    kind: chain
    title: { ko: 답례, en: Thanks }
    text: { ko: 골목이 환하다., en: The lane is lit. }
    effects: { happiness: 3 }
`;

function load(files, ...paths) {
  const folder = scratch(
    typeof files === "string" || Buffer.isBuffer(files) ? { "pack.yaml": files } : files,
  );
  const loaded = loadOnTop(
    content,
    BUILT_IN,
    paths.length > 0 ? paths.map((path) => join(folder, path)) : [folder],
  );
  return {
    ...loaded,
    added: loaded.content.events.slice(content.events.length),
    errors: loaded.problems.filter(({ severity }) => severity === "error"),
  };
}
const said = (text) => load(text).errors.map((problem) => `${problem.line}: ${describeProblem(problem, en)}`);
const changed = (from, to) => {
  expect(LANTERN).toContain(from);
  return LANTERN.replace(from, to);
};

test("an unknown key beside all the known ones still has those listed", () => {
  const [problem] = load("eventRules: { quietUpTo: 20, leastTakings: 1, weather: 1 }").errors;
  expect(formatProblem(problem, en)).toMatch(/can go here are quietUpTo, leastTakings$/);
});

test("packs that are asked for twice are read once, and again after a save", async () => {
  const folder = scratch({ "pack.yaml": LANTERN });
  const first = await openContent([folder]);
  expect(await openContent([folder])).toBe(first);
  writeFileSync(join(folder, "pack.yaml"), changed("cooldown: 40", "cooldown: 41"));
  expect((await openContent([folder])).content.events.at(-2).cooldown).toBe(41);
});

test("the compiled content is what its YAML gives, in both languages and with no problem", () => {
  const { content: fresh, problems } = loadContent([BUILT_IN]);
  expect(problems).toEqual([]);
  expect(JSON.stringify(fresh)).toBe(JSON.stringify(content));
});

test("a pack that changes rules gives the same on the compiled content as on its YAML", () => {
  const pack = scratch({
    "rules.yaml": `
dice: { maxChance: 90 }
nightRules: { hourLasts: 100 }
travelRules: {}
labRules: {}
recruitRules: {}
outingRules: {}
art: {}
shopRules: { money: { rent: 1 } }`,
  });
  const [quick, whole] = [loadOnTop(content, BUILT_IN, [pack]), loadContent([BUILT_IN, pack])];
  expect([quick.problems, whole.problems, quick.content.dice.maxChance]).toEqual([[], [], 90]);
  expect(hashOf(quick.content)).toBe(hashOf(whole.content));
  expect(quick.content.events[0], "what the pack leaves alone is not read again").toBe(content.events[0]);
});

describe("an ordinary file, however it was saved", () => {
  const crlf = LANTERN.replaceAll("\n", "\r\n");
  test.each([
    ["UTF-8 with a BOM and CRLF", `\ufeff${crlf}`],
    ["CR alone", LANTERN.replaceAll("\n", "\r")],
    ["UTF-16 LE", Buffer.from(`\ufeff${crlf}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${crlf}`, "utf16le").swap16()],
    ["UTF-16 with no BOM", Buffer.from(LANTERN, "utf16le")],
    ["NFD", LANTERN.normalize("NFD")],
    ["two documents", changed("\n  - id: lantern-thanks", "---\nevents:\n  - id: lantern-thanks")],
    [
      "a .yml file under Hangul and spaces",
      { "내 팩/깊은 곳/등불.YML": LANTERN, "notes.txt": "not content", ".hidden.yaml": "]" },
    ],
    ["keywords in capitals", changed("kind: choice", "kind: Choice").replace("service", "SERVICE")],
    ["a keyword in full-width letters", changed("kind: choice", "kind: ｃｈｏｉｃｅ")],
    ["an amount with commas", changed("300000", "300,000")],
    ["an amount with underscores", changed("300000", "300_000")],
    ["an amount in quotes", changed("300000", '"300000"')],
    [
      "a comment after a quoted text",
      changed("en: A lantern walks in by itself.", 'en: "A lantern walks in by itself." # spooky'),
    ],
    ["a comment after a number", changed("cooldown: 40", "cooldown: 40 # days")],
    ["effects as a list", changed("cash: 300000", "- cash: 300000")],
  ])("%s loads the same", (_name, files) => {
    const { added, problems } = load(files);
    expect(problems).toEqual([]);
    expect(added).toEqual(load(LANTERN).added);
    expect(added[0]).toMatchObject({
      title: { ko: "똠방각하의 등불" },
      choices: [{ success: { effects: [{ cash: 300_000 }] } }],
    });
  });

  test("CP949 loads the same, with a warning", () => {
    const { added, problems } = load(iconv.encode(crlf, "cp949"));
    expect(added).toEqual(load(LANTERN).added);
    expect(problems).toMatchObject([{ severity: "warning", code: "not-unicode", line: 6 }]);
  });

  test("anchors and merges work", () => {
    const { added, errors } = load(
      `${changed("- id: lantern-thanks", "- &thanks\n    id: lantern-thanks")}  - <<: *thanks\n    id: again\n`,
    );
    expect([errors, added[2]]).toEqual([[], { ...added[1], id: "again" }]);
  });

  test.each([
    "Table #3 is free",
    "#1 in town",
    "007",
    "1.50",
    "true",
    "null",
    "{name}",
    "[laughs]",
    "*sigh*",
    "12:30",
  ])("the text %s is kept as typed", (typed) => {
    expect(load(changed("A lantern walks in by itself.", typed)).added[0].text.en).toBe(typed);
  });

  test("one string is Korean if it has Hangul, and the missing language is a warning", () => {
    const { added, problems } = load(
      changed("{ ko: 답례, en: Thanks }", "답례").replace(
        "{ ko: 골목이 환하다., en: The lane is lit. }",
        "Lit.",
      ),
    );
    expect([added[1].title, added[1].text]).toEqual([{ ko: "답례" }, { en: "Lit." }]);
    expect(problems.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
      "warning missing-en",
      "warning missing-ko",
    ]);
    expect([en.text(added[1].title), ko.text(added[1].text)]).toEqual(["답례", "Lit."]);
  });

  test("an empty file, and a folder that links to itself, are harmless", () => {
    const folder = scratch({ "empty.yaml": "", "comment.yaml": "# later\nevents:\n" });
    symlinkSync(folder, join(folder, "loop"));
    expect(loadOnTop(content, BUILT_IN, [folder]).problems).toEqual([]);
  });
});

describe("one mistake is named once, at its line", () => {
  test.each([
    ["cooldown", "coldown", "5: `coldown` is unknown; did you mean `cooldown`?"],
    ["    title: { ko: 답례", "    titel: { ko: 답례", "21: `titel` is unknown; did you mean `title`?"],
    ["events:", "evnets:", "1: `evnets` is unknown; did you mean `events`?"],
    [
      "event: lantern-thanks",
      "event: lantern-tanks",
      "17: there is no such event as `lantern-tanks`; did you mean `lantern-thanks`?",
    ],
    ["stat: service", "stat: servise", "12: there is no such stat as `servise`; did you mean `service`?"],
    ["{ happiness: 3 }", "{ exp: { cok: 3 } }", "23: there is no such stat as `cok`; did you mean `cook`?"],
    [
      "It brightens.",
      "It brightens, then bows, twice.",
      "14: the comma ended the text; put the text in quotes",
    ],
    ["{ happiness: 3 }", "{ cash: -1,300,000 }", "23: the comma ended the number"],
    ["    kind: chain", "\tkind: chain", "20: a tab is used to indent; use spaces"],
    [
      "    kind: chain",
      "\u3000\u3000kind: chain",
      "20: a full-width space (U+3000) is used to indent; use plain spaces",
    ],
    [
      "    kind: chain",
      "  \u00a0 kind: chain",
      "20: a no-break space (U+00A0) is used to indent; use plain spaces",
    ],
    ["    cooldown: 40", "   cooldown: 40", "5: the indentation does not line up, or a colon is missing"],
    ["    cooldown: 40", "    cooldown: 40\n    cooldown: 41", "6: this key is given twice"],
    [
      "kind: chain",
      "kind:\u00a0chain",
      "20: a full-width or no-break space follows the colon; use a plain space",
    ],
    ["events:", "```yaml\nevents:", "1: a Markdown code fence was copied with the text; remove this line"],
    ["    kind: chain\n", "", "19: `kind` is missing"],
    ["cooldown: 40", "cooldown: soon", "5: a number is expected here"],
    ["cooldown: 40", "cooldown:", "5: this has no value"],
    ["cooldown: 40", "cooldown: 1.5", "5: a whole number is expected here"],
    ["cash: 300000", "cash: 300.000", "16: a number is expected here"],
    ["cash: 300000", "cash: .inf", "16: a number is expected here"],
    ["chance: 50", "chance: 150", "12: it must be at most 100"],
    ["{ min: 3 }", "{ min: 9, max: 3 }", "4: min is greater than max"],
    ["{ min: 3 } }", "{ min: 3 }", "4: this bracket is never closed"],
    ["en: A lantern", 'en: "A lantern', "9: a quote is opened and never closed"],
    [
      "A lantern walks",
      "He says: it walks",
      "9: YAML reads a symbol in this text as syntax; put the text in quotes",
    ],
    [
      "A lantern walks",
      "{regular} walks",
      "9: YAML reads a symbol in this text as syntax; put the text in quotes",
    ],
    [
      "A lantern walks",
      "*sigh* It walks",
      "9: YAML reads a symbol in this text as syntax; put the text in quotes",
    ],
    [
      "A lantern walks",
      "!Boo it walks",
      "9: YAML reads a symbol in this text as syntax; put the text in quotes",
    ],
    [
      "A lantern walks",
      "Then {reglar} walks",
      "9: `reglar` is not a name that the game fills in; did you mean `regular`?",
    ],
    [
      "en: A lantern walks in by itself.",
      'en: "\\e[2J"',
      "9: the text has a control code in it, such as a tab or an escape",
    ],
    ["{ happiness: 3 }", "*nothing", "23: no anchor `&nothing` comes before this alias"],
    ["{ happiness: 3 }", "{ flag: constructor }", "23: this cannot be an id"],
    [
      "{ happiness: 3 }",
      "{ modifier: { what: demand, by: 900000, days: 1 } }",
      "23: this modifier must be between -1000 and 1000",
    ],
    ["        check: { stat: service, chance: 50 }\n", "", "11: `success` and `failure` need a `check`"],
    ["{ day: { min: 3 } }", "&self { not: *self }", "4: this alias is inside the anchor that it names"],
  ])("%j → %j", (from, to, message) => {
    expect(said(changed(from, to))).toEqual([message]);
  });

  test("all of a file's problems come at once, even past a syntax error", () => {
    const text = changed("cooldown", "coldown")
      .replace("service", "servise")
      .replace("    kind: chain", "\tkind: chain");
    expect(said(text).map((line) => line.split(":")[0])).toEqual(["5", "12", "20"]);
  });

  test("the caret stands under the mistake after Hangul, and the message follows the language", () => {
    const [problem] = load(changed("It brightens.", "Yes, sir")).errors;
    const [head, excerpt, caret, fix] = formatProblem({ ...problem, file: "a.yaml" }, ko).split("\n");
    expect(head).toBe("a.yaml:14:39: error: 쉼표에서 글이 끊겼습니다. 글을 따옴표로 감싸 주세요");
    expect(caret.indexOf("^")).toBe(excerpt.indexOf("sir") + "밝아진다".length);
    expect(fix).toContain("고치는 법");
  });

  test("a crisis must pay a reward for being overcome, directly or down its chain", () => {
    const crisis = changed("kind: choice", "kind: crisis");
    expect(said(crisis)).toEqual([]);
    expect(said(crisis.replace("cash: 300000", "cash: -1"))).toEqual([]);
    expect(said(crisis.replace("cash: 300000", "cash: -1").replace("happiness: 3", "happiness: -3"))).toEqual(
      ["3: overcoming this crisis pays no reward"],
    );
  });

  test("a missing path, an empty folder and a file that is not text are named", () => {
    const codes = (...how) => load(...how).errors.map(({ code }) => code);
    expect([codes({}, "nowhere"), codes({}), codes(Buffer.from([0x89, 0xff, 0xff, 0x80]))]).toEqual([
      ["no-such-file"],
      ["no-files"],
      ["bad-encoding"],
    ]);
  });
});

describe("packs", () => {
  test("a later pack replaces by id, and the same id twice in one pack is an error", () => {
    const files = { "a/1.yaml": LANTERN, "b/1.yaml": changed("cooldown: 40", "cooldown: 7") };
    expect(load(files, "a", "b").added.map(({ cooldown }) => cooldown)).toEqual([7, 30]);
    expect(load(files).errors.map(({ code }) => code)).toEqual(["duplicate-id", "duplicate-id"]);
  });

  test("a pack overrides one number by its path, and a bad one is placed in the pack", () => {
    const { shopRules } = load("shopRules:\n  start: { cash: 7 }\n").content;
    expect(shopRules).toEqual({ ...content.shopRules, start: { ...content.shopRules.start, cash: 7 } });
    expect(said("shopRules:\n  day:\n    hours: 99\n")).toEqual(["3: it must be at most 24"]);
  });
});

describe("limits", () => {
  test("an alias bomb, deep nesting and a huge file are refused", () => {
    const bomb = Array.from(
      { length: 12 },
      (_, level) => `  - &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
    );
    const codes = (text) => load(text).errors.map(({ code }) => code);
    expect(codes(`events:\n  - &a0 [x]\n${bomb.join("\n")}\n`)).toEqual(["too-many-aliases"]);
    expect(codes(`events: ${"[".repeat(100_000)}`)).toEqual(["too-deep"]);
    expect(codes(changed("{ day: { min: 3 } }", `${"{ not: ".repeat(80)}{}${" }".repeat(80)}`))).toEqual([
      "too-deep",
    ]);
    expect(codes(Buffer.alloc(17 * 1024 * 1024, "#"))).toEqual(["too-large"]);
  });

  test("mangled files give diagnostics that are safe to print, and never throw", () => {
    const junk = fc.constantFrom(
      "",
      ":",
      "- ",
      "{",
      "}",
      "[",
      "*a",
      "&a ",
      "!",
      '"',
      "'",
      "\n",
      "\t",
      "#",
      ",",
      "? ",
      "|",
      "<<: ",
      "---\n",
      "\x1b[2J",
      "\0",
      "__proto__: ",
      "%",
    );
    const edits = fc.array(fc.tuple(fc.nat(LANTERN.length), fc.nat(12), junk), {
      minLength: 1,
      maxLength: 5,
    });
    const mangled = fc.property(edits, (cuts) => {
      const text = cuts.reduce(
        (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
        LANTERN,
      );
      for (const problem of load(text).problems) {
        expect(en.has(`problem.${problem.code}`), problem.code).toBe(true);
        expect(hasControls(formatProblem(problem, en))).toBe(false);
      }
    });
    fc.assert(mangled, { seed: 7, numRuns: 600 });
  });
});
