import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run, scratch } from "../support/command.js";

const PICK = { system: "campaign", type: "pickCharacter", character: "chef" };
const COOK = { system: "shop", type: "work", work: "cook" };
const END = { system: "campaign", type: "endDay" };
const GIFT = `events:
  - { id: gift, kind: opportunity, story: true, when: { day: 2 }, weight: 999999, title: Gift, text: A gift., effects: { cash: 70000000 } }
`;
const headless = (input, ...flags) => run(["headless", "campaign", "--seed", "7", ...flags], { input });

describe("headless", () => {
  test("prints a line at the start and one for each line read, and any listed action can be sent back", () => {
    const { lines, status } = headless([PICK, COOK, END]);
    expect([status, lines.length, Object.keys(lines[0])]).toEqual([
      0,
      4,
      ["view", "events", "actions", "hash", "over"],
    ]);
    expect(lines.map(({ view }) => view.day)).toEqual([1, 1, 1, 2]);
    expect([lines[0].view.cash, lines[0].actions, lines[1].actions]).toEqual([
      5_000_000,
      expect.arrayContaining([PICK]),
      expect.arrayContaining([COOK, END]),
    ]);
    expect(new Set(lines.map(({ hash }) => hash)).size).toBe(4);
    expect(headless([PICK, COOK, END]).lines).toEqual(lines);
  });

  test("a refused line, or one that is not JSON, gets an error and changes nothing", () => {
    const input = `\ufeff${JSON.stringify(PICK)}\r\nnonsense\n\n{"type":"fly"}\n{"type":"setPrice","recipe":"fried","price":1}`;
    const [, before, ...refused] = headless(input, "--lang", "ko").lines;
    expect(refused.map(({ error }) => error.code)).toEqual([
      "not-json",
      "not-json",
      "not-an-action",
      "bad-price",
    ]);
    for (const line of refused)
      expect(line).toMatchObject({
        hash: before.hash,
        view: before.view,
        error: { message: expect.stringMatching(/[가-힣]/) },
      });
  });

  test("saves only with --slot, and then carries on as if it had never stopped", () => {
    const saves = scratch();
    const whole = headless([PICK, COOK, END], "--saves", saves).lines;
    expect(readdirSync(saves)).toEqual([]);
    headless([PICK, COOK], "--saves", saves, "--slot", "우리 가게");
    const resumed = headless([END], "--saves", saves, "--slot", "우리 가게".normalize("NFD")).lines;
    expect(resumed.map(({ hash }) => hash)).toEqual(whole.slice(2).map(({ hash }) => hash));
  });

  test("a damaged save is set aside, the last good one opens, and the player is told", () => {
    const saves = scratch();
    const played = headless([PICK, COOK, END], "--saves", saves, "--slot", "s").lines;
    const folder = join(saves, "slots/campaign");
    const files = readdirSync(folder).map((name) => join(folder, name));
    writeFileSync(
      files.find((file) => JSON.parse(readFileSync(file)).serial === 4),
      '{"format":1,"ser',
    );
    const { status, lines, stderr } = headless([], "--saves", saves, "--slot", "s");
    expect([status, lines[0].hash]).toEqual([0, played[2].hash]);
    expect(stderr).toMatch(/was damaged, so the last good save was opened.*damaged-1/);
  });

  test("a slot with no good copy says so, and is not silently begun again", () => {
    const saves = scratch();
    headless([PICK], "--saves", saves, "--slot", "s");
    const folder = join(saves, "slots/campaign");
    for (const name of readdirSync(folder)) writeFileSync(join(folder, name), "");
    expect(headless([], "--saves", saves, "--slot", "s")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("has no good copy"),
    });
  });

  test("a pack's event happens; its save reopens the pack, and names it if it has gone", () => {
    const [saves, pack] = [scratch(), join(scratch({ "gift.yaml": GIFT }), "gift.yaml")];
    headless([PICK], "--saves", saves, "--slot", "s", "--content", pack);
    expect(headless([END], "--saves", saves, "--slot", "s").lines[1].view.cash).toBeGreaterThan(70_000_000);
    rmSync(pack);
    expect(headless([], "--saves", saves, "--slot", "s")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(pack),
    });
  });

  test("a pack in the saves folder's packs/ loads by itself", () => {
    expect(
      headless([PICK, END], "--saves", scratch({ "packs/gift/a.yaml": GIFT })).lines[2].view.cash,
    ).toBeGreaterThan(70_000_000);
  });
});

describe("replay", () => {
  function recorded(...flags) {
    const file = join(scratch(), "run.jsonl");
    const { lines } = headless([PICK, { type: "fly" }, COOK, END], "--record", file, ...flags);
    return { file, hash: lines.at(-1).hash };
  }

  test("--json gives the hash that the game ended on, and counts the actions that were taken", () => {
    const { file, hash } = recorded();
    expect(run(["replay", file, "--json"]).lines).toEqual([{ hash, steps: 3 }]);
  });

  test("a second sitting is appended, from the state that it resumed", () => {
    const slot = ["--saves", scratch(), "--slot", "s"];
    const { file } = recorded(...slot);
    const { lines } = headless([{ type: "choose", choice: 0 }], "--record", file, ...slot);
    expect(run(["replay", file, "--json"]).lines).toEqual([{ hash: lines[1].hash, steps: 4 }]);
  });

  test("one made by an earlier version with other rules is refused with that version, and left as it is", () => {
    const old = readFileSync("test/recordings/version-0.1.0.jsonl", "utf8");
    const file = join(scratch({ "old.jsonl": old }), "old.jsonl");
    const { status, stderr } = run(["replay", file, "--json"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("was recorded by version 0.1.0")]);
    expect(readFileSync(file, "utf8")).toBe(old);
  });

  test("one made with other content is refused by name", () => {
    const { status, stderr } = run([
      "replay",
      recorded().file,
      "--json",
      "--content",
      scratch({ "a.yaml": GIFT }),
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("What differs: events.")]);
  });

  test("a cut line is named, and a file that is not a recording is never appended to", () => {
    const { file } = recorded();
    appendFileSync(file, '{"type":"end');
    expect(run(["replay", file, "--json"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("run.jsonl:5: this line is cut"),
    });
    writeFileSync(file, "my diary\n");
    expect([headless([PICK], "--record", file).status, readFileSync(file, "utf8")]).toEqual([
      1,
      "my diary\n",
    ]);
  });
});

describe("validate and catalog", () => {
  test("a good pack passes, and --strict asks for its translations", () => {
    const pack = scratch({ "a.yaml": GIFT });
    expect(run(["validate", pack])).toMatchObject({ status: 0, stderr: "" });
    expect(run(["validate", pack, "--strict"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("error: the Korean text is missing"),
    });
  });

  test("a problem is printed as path:line:column, and stops every command that would load it", () => {
    const cwd = scratch({ "a.yaml": GIFT.replace("weight", "wieght") });
    const expected = {
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^a\.yaml:2:67: error: `wieght` is unknown; did you mean `weight`\?\n/),
    };
    expect(run(["validate", "a.yaml"], { cwd })).toMatchObject(expected);
    expect(run(["headless", "campaign", "--content", "a.yaml"], { cwd })).toMatchObject(expected);
    expect(run(["validate", "a.yaml", "--json"], { cwd }).lines).toMatchObject([
      {
        ok: false,
        problems: expect.arrayContaining([expect.objectContaining({ line: 2, code: "unknown-key" })]),
      },
    ]);
  });

  test("the catalog counts what is loaded, and names it in the language asked for", () => {
    const { counts } = run(["catalog", "--json"]).lines[0];
    expect(run(["catalog", "--json", "--content", scratch({ "a.yaml": GIFT })]).lines[0].counts).toEqual({
      ...counts,
      events: counts.events + 1,
    });
    expect(run(["catalog"], { env: { LC_ALL: "ko_KR.UTF-8" } }).stdout).toMatch(/fried +후라이드 치킨/);
  });
});

describe("calls", () => {
  test.each([
    [["fly"], "no command `fly`"],
    [["play", "golf"], "no mode `golf`"],
    [["headless"], "missing required argument"],
    [["catalog", "--colour"], "unknown option"],
    [["catalog", "extra"], "too many arguments"],
    [["--lang", "fr"], "Allowed choices are ko, en"],
    [["simulate", "campaign", "--runs", "0"], "whole number from 1"],
    [["simulate", "campaign", "--shard", "3/2"], "like 2/4"],
    [["simulate", "campaign", "--bot", "psychic"], "no bot `psychic`"],
    [["headless", "campaign", "--slot", " "], "1 to 200 characters"],
    [[], "needs a terminal"],
    [["play", "campaign"], "midnight-fryer headless"],
  ])("%j is a wrong call", (args, message) => {
    const { status, stdout, stderr } = run(args);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/\n +at /);
  });

  test("a saves folder that is a file is a plain message", () => {
    const { status, stderr } = headless([], "--slot", "s", "--saves", join(scratch({ file: "" }), "file"));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^midnight-fryer: .*file/)]);
    expect(stderr).not.toMatch(/\n +at /);
  });

  test("--version and --help", () => {
    expect(run(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json")).version);
    expect(run(["simulate", "--help", "--lang", "ko"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("돌릴 판 수"),
    });
  });
});
