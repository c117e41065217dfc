import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { describe, expect, test } from "vitest";
import { translatedTexts, translatorFor } from "../../src/content/languages.js";
import { readPo, writePo } from "../../src/content/po.js";
import { describeProblem } from "../../src/content/problem.js";
import { textsIn } from "../../src/content/texts.js";
import { campaign } from "../../src/engine/campaign/index.js";
import { mountApp } from "../../src/gallery/testing.js";
import { contentHashes } from "../../src/storage/recording.js";
import { run, scratch } from "../support/command.js";
import { content, en } from "../support/content.js";
import { loadPack } from "../support/packs.js";

const HOURS = content.messages["refusal.no-hours"].en;
const POLISH = "{hours, plural, one {# godzina} few {# godziny} other {# godzin}}";
const entry = (key, source, text, flag = "") =>
  `\n${flag}msgctxt "${key}"\nmsgid ${JSON.stringify(source)}\nmsgstr ${JSON.stringify(text)}\n`;
const file = (...entries) => `msgid ""\nmsgstr "Language: pl\\n"\n${entries.join("")}`;
const quit = (text, flag) => entry("messages/title.quit", en("title.quit"), text, flag);
/** The content with this PO file imported. */
function imported(text, base = content) {
  const { translations } = readPo("pl.po", text, base);
  return { ...base, languages: { pl: Object.fromEntries([...translations].filter(([, each]) => each)) } };
}
const withEnglish = (base, key, text) => ({ ...base, messages: { ...base.messages, [key]: { en: text } } });

test("a translation takes its own plurals, and what it lacks is in English", () => {
  const t = translatorFor(imported(file(entry("messages/refusal.no-hours", HOURS, POLISH), quit(""))), "pl");
  expect([1, 3, 1005].map((hours) => t("refusal.no-hours", { hours }))).toEqual([
    "1 godzina",
    "3 godziny",
    "1,005 godzin",
  ]);
  expect([t("title.quit"), t("settings.this-language")]).toEqual([en("title.quit"), "polski"]);
});

test("every text goes out to a PO file and comes back as it was", () => {
  const parsed = po.parse(writePo(content, "pl", "0.0.0"));
  for (const each of Object.values(parsed.translations).flatMap((group) => Object.values(group)))
    if (each.msgid !== "") each.msgstr = [`«${each.msgid}»`];
  const text = String(po.compile(parsed));
  expect(readPo("pl.po", text, content).problems).toEqual([]);
  const texts = translatedTexts(imported(text), "pl");
  expect(texts).toHaveLength(textsIn(content).length);
  expect(texts.filter((it) => it.isStale || it.translation?.text !== `«${it.text.en}»`)).toEqual([]);
});

describe("a stale translation", () => {
  const exported = (from) => po.parse(writePo(from, "pl", "0")).translations["messages/title.quit"];

  test("is not shown, and is exported as fuzzy under its new source", () => {
    const changed = withEnglish(imported(file(quit("Wyjdź"))), "title.quit", "Go home");
    expect(translatorFor(changed, "pl")("title.quit")).toBe("Go home");
    expect(exported(changed)["Go home"]).toMatchObject({ msgstr: ["Wyjdź"], comments: { flag: "fuzzy" } });
  });

  test("stays stale while it is marked fuzzy", () => {
    const shown = (flag) => translatorFor(imported(file(quit("Wyjdź", flag))), "pl")("title.quit");
    expect([shown("#, fuzzy\n"), shown("")]).toEqual([en("title.quit"), "Wyjdź"]);
  });

  test("is not one whose choice has only moved", () => {
    const event = content.events.find(({ choices }) => choices?.length === 2);
    const [first, second] = event.choices;
    const polish = imported(file(entry(`events/${event.id}/choices/0/label`, first.label.en, "Tak")));
    const t = translatorFor({ ...polish, events: [{ ...event, choices: [second, first] }] }, "pl");
    expect([t.text(first.label), t.text(second.label)]).toEqual(["Tak", second.label.en]);
  });
});

test.each([
  [file(entry("messages/refusal.no-hours", HOURS, "{hours, plural, one {x}}")), /^6 error: this plural/],
  [file(entry("messages/refusal.no-hours", HOURS, "{hour} h")), /^6 warning: `hour`.*mean `hours`/],
  [file(quit("x")).replace('"x"', '"\x1b[2J"'), /^6 error: the text has a control code/],
  [file(quit("x")).replace('"x"', '"a "b" c"'), /^6 error: this is not a valid PO file/],
  [file(quit("x")).replace("pl", ""), /^2 error: the header names no language/],
  [file('\nmsgid "Quit"\nmsgstr "x"\n'), /^5 warning: this entry has no msgctxt/],
])("a mistake in a PO file is named at its line: %#", (text, expected) => {
  const said = readPo("pl.po", text, content).problems.map(
    (it) => `${it.line} ${it.severity}: ${describeProblem(it, en)}`,
  );
  expect(said).toEqual([expect.stringMatching(expected)]);
});

test("a pack's language is checked, changes no hash, and is offered in Settings", () => {
  expect(loadPack("languages: { French!: {} }").said).toEqual([expect.stringContaining("language tag")]);
  expect(loadPack('languages: { pl: { x: { text: "{n, date}" } } }').said).toEqual([
    expect.stringContaining("error: the game cannot fill in a date"),
  ]);
  const polish = loadPack("languages: { pl: { messages/settings.language: { text: Język } } }").content;
  expect(contentHashes(campaign, polish)).toEqual(contentHashes(campaign, content));
  const screen = mountApp(scratch(), { content: polish }).clickOn(en("title.settings")).press("right");
  expect(screen.text()).toMatch(/Język +.*polski/);
  screen.unmount();
});

test("the commands export, install, list and use a language", () => {
  const saves = scratch();
  const path = join(scratch(), "pl.po");
  const fryer = (...args) => run([...args, "--saves", saves]);
  expect(fryer("translate", "export", "pl", "--out", path).status).toBe(0);
  expect(fryer("translate", "export", "pl", "--out", path).stderr).toContain("nothing was written");
  const translated = readFileSync(path, "utf8").replace(
    /("messages\/cli\.valid"\n.*\nmsgstr )""/,
    '$1"Dobrze."',
  );
  writeFileSync(path, `\ufeff${translated.replaceAll("\n", "\r\n")}`);
  expect(fryer("translate", "import", path).stdout).toMatch(
    /: 1 of [\d,]+ texts are translated, and 0 stale/,
  );

  writeFileSync(path, file(entry("messages/title.quit", "Some older English", "Wyjdź")));
  expect(fryer("translate", "import", path, "--json").lines).toMatchObject([{ translated: 1, stale: 1 }]);
  expect(fryer("validate", "--lang", "pl").stdout).toMatch(/^Dobrze\. 1 translation is stale/);
  expect(fryer("catalog", "--lang", "de")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ko, en, pl"),
  });
});
