import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { average, quantile, rate, Z } from "../../src/bots/statistics.js";
import { reportText } from "../../src/cli/simulation/print.js";
import { mergeShards, packShard } from "../../src/cli/simulation/shards.js";
import { createTranslator } from "../../src/content/translator.js";
import { widthOf } from "../../src/terminal/text.js";
import { run, scratch } from "../support/command.js";
import { content } from "../support/content.js";
import { Pty } from "../support/pty.js";

const TRIPS = ["simulate", "travel", "--bot", "random", "--seed", "s"];

test("intervals and quantiles have their textbook values", () => {
  const rounded = ({ value, low, high }) => [value, low, high].map((each) => Number(each.toFixed(4)));
  expect(rounded(rate(50, 100))).toEqual([0.5, 0.4038, 0.5962]);
  expect(rounded(rate(0, 10))).toEqual([0, 0, 0.2775]);
  expect(rounded(rate(10, 10, Z[99.9]))).toEqual([1, 0.4801, 1]);
  expect(rounded(rate(0, 0))).toEqual([0, 0, 1]);
  expect(rounded(average([2, 4, 4, 4, 5, 5, 7, 9]))).toEqual([5, 3.5184, 6.4816]);
  expect([0, 0.5, 0.75, 1].map((share) => quantile([10, 2, 4, 8], share))).toEqual([2, 6, 8.5, 10]);
});

test("--strict exits 1 on an alarm, and only then", () => {
  const ruin = "shopRules: { money: { rent: 90000000000 } }";
  const planner = [
    "simulate",
    "campaign",
    "--bot",
    "lookahead",
    "--runs",
    "4",
    "--jobs",
    "1",
    "--json",
    "--content",
    scratch({ "a.yaml": ruin }),
  ];
  const [loose, strict] = [run(planner), run([...planner, "--strict"])];
  expect([loose.status, strict.status, strict.lines[0].alarms.length > 0]).toEqual([0, 1, true]);
  expect(run([...TRIPS, "--runs", "1", "--strict"]).status).toBe(0);
});

test("any number of workers, and shards merged in any order, print the same report", () => {
  const flags = [...TRIPS, "--runs", "5", "--json"];
  const whole = run(flags);
  expect(whole.lines[0]).toMatchObject({ runs: 5, wins: 0, winRate: 0, alarms: [], unplayed: 0, faults: [] });
  expect(run([...flags, "--jobs", "3"]).stdout).toBe(whole.stdout);
  const [first, second] = ["1/2", "2/2"].map((shard) => run([...flags, "--shard", shard]));
  expect(second.lines[0].results.map(({ seed }) => seed)).toEqual(["s-2", "s-4"]);
  const cwd = scratch({ "a.json": first.stdout, "b.json": second.stdout });
  expect(run(["merge", "b.json", "a.json", "--json"], { cwd })).toMatchObject({
    status: 0,
    stdout: whole.stdout,
  });
  expect(run(["merge", "a.json"], { cwd })).toMatchObject({
    status: 1,
    stderr: "midnight-fryer: 1 shard is missing: 2/2\n",
  });
});

describe("merge refuses", () => {
  const PLAN = {
    mode: "travel",
    bot: "random",
    seed: "s",
    chosen: {},
    unlocked: false,
    study: "none",
    runs: 4,
  };
  const edited = { ...content, patterns: content.patterns.slice(1) };
  async function shard(index, { of = 2, version = "1", played = content, modules = [], ...plan } = {}) {
    const batch = { plan: { ...PLAN, ...plan }, finished: [], faults: [], unplayed: 2 };
    return JSON.stringify({
      shard: await packShard(batch, { index, of }, { content: played, modules }, version),
    });
  }
  const merging = (texts, now = content, version = "1") => {
    const folder = scratch({ ...texts });
    return mergeShards(
      texts.map((_, at) => join(folder, String(at))),
      now,
      version,
    );
  };

  test.each([
    [{ seed: "t" }, "--seed"],
    [{ bot: "greedy", runs: 5 }, "--bot, --runs"],
    [{ chosen: { stake: "hot" } }, "--stake"],
    [{ unlocked: true }, "--unlocked"],
    [{ of: 3 }, "--shard"],
    [{ modules: ["mod.mjs"] }, "--allow-code"],
    [{ version: "2" }, "version"],
    [{ played: edited }, "patterns"],
  ])("shards that differ, case %#", async (change, what) => {
    await expect(merging([await shard(1), await shard(2, change)])).rejects.toMatchObject({
      key: "merge.mismatched",
      params: { what },
    });
  });

  test("a shard twice, a cut or altered one, a whole report, and other content or another version", async () => {
    const [one, two] = [await shard(1), await shard(2)];
    const why = (...given) =>
      merging(...given).then(
        ({ unplayed }) => unplayed,
        ({ key }) => key,
      );
    expect(await why([one, two])).toBe(4);
    expect(await why([one, two, one])).toBe("merge.overlapping");
    expect(await why([one, two.slice(0, 99)])).toBe("merge.not-a-shard");
    expect(await why([one, '{"runs":4}'])).toBe("merge.not-a-shard");
    expect(await why([one, two.replace('"unplayed":2', '"unplayed":0')])).toBe("merge.altered");
    expect(await why([one, two], edited)).toBe("merge.other-content");
    expect(await why([one, two], content, "2")).toBe("merge.other-version");
  });
});

test("a run that throws is reported with a recording that throws again, and the others still count", () => {
  const pack = scratch({
    "pack.yaml": "pack: { format: 1, code: mod.mjs }\n",
    "mod.mjs": `let first;
      const allows = ({ roster }) => {
        first ??= roster;
        if (first === roster) throw new Error("no beds");
        return false;
      };
      export default { conditions: [{ id: "beds", allows }] };`,
  });
  const flags = ["--content", pack, "--allow-code", "--saves", scratch(), "--json"];
  const { status, lines } = run([
    "simulate",
    "night",
    "--bot",
    "greedy",
    "--runs",
    "2",
    "--seed",
    "s",
    "--study",
    "none",
    ...flags,
  ]);
  const [{ runs, faults }] = lines;
  const message = expect.stringMatching(/mod\.mjs.*no beds/);
  expect([status, runs, faults]).toMatchObject([1, 1, [{ seed: expect.stringMatching(/^s-/), message }]]);
  expect(readFileSync(faults[0].recording, "utf8").trim().split("\n")).toHaveLength(faults[0].steps + 1);
  expect(run(["replay", faults[0].recording, ...flags])).toMatchObject({ status: 1, stderr: message });
});

test("a run that ends its thread is reported, and the next run gets another thread", () => {
  const pack = scratch({
    "pack.yaml": "pack: { format: 1, code: mod.mjs }\n",
    "mod.mjs": `import { existsSync, writeFileSync } from "node:fs";
      import { isMainThread } from "node:worker_threads";
      const mark = new URL("mark", import.meta.url);
      if (!isMainThread && !existsSync(mark)) {
        writeFileSync(mark, "");
        process.exit(7);
      }`,
  });
  const { status, lines } = run([...TRIPS, "--runs", "3", "--content", pack, "--allow-code", "--json"]);
  expect([status, lines[0].runs, lines[0].faults]).toEqual([
    1,
    2,
    [{ seed: "s-1", steps: 0, message: "The worker thread exited with the code 7.", recording: null }],
  ]);
});

test("on a terminal there is a bar, Ctrl+C reports what is done, and a recorded run can be watched", async () => {
  const [saves, record] = [scratch(), join(scratch(), "runs.jsonl")];
  const pty = new Pty([...TRIPS, "--runs", "100000", "--record", record, "--saves", saves], { rows: 60 });
  onTestFinished(() => pty.kill());
  await pty.waitFor(/░ [1-9]\d*\/100,000 runs, 0 won, [\d:]+ left/);
  expect(await pty.send("\x03").exited()).toBe(130);
  const figure = (pattern) => Number(pattern.exec(pty.text())[1].replaceAll(",", ""));
  const done = figure(/Won 0 of ([\d,]+) run/);
  expect(done + figure(/Stopped early: ([\d,]+) runs/)).toBe(100_000);
  expect(pty.text()).not.toContain("left");

  const takes = readFileSync(record, "utf8").split(/^(?=\{"recording")/m);
  expect(takes).toHaveLength(done);
  writeFileSync(record, takes[0]);
  const { hash } = run([...TRIPS, "--runs", "1", "--json"]).lines[0].results[0];
  expect(run(["replay", record]).stdout).toContain(hash);
  const watching = new Pty(["replay", record, "--saves", saves]);
  onTestFinished(() => watching.kill());
  await watching.waitFor("Playing 1×");
  await watching.send("\x1b[F").waitFor("The end");
  expect(await watching.send("q").exited()).toBe(0);
});

test.each([
  [["travel", "--stake", "hot"], "The mode travel takes no --stake."],
  [["travel", "--coverage"], "The mode travel has no study `coverage`."],
  [["night", "--bot", "constructor"], "has no bot `constructor`"],
])("simulate %j is a wrong call", (flags, said) => {
  expect(run(["simulate", ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
});

describe("a report", () => {
  const table = {
    id: "worth",
    title: "Worth",
    columns: ["촉매", "Held", "Worth"],
    rows: [
      ["a|b *c*\x1b", 1234, { value: 0.12, low: 0.02, high: 0.22, unit: "points" }],
      ["도깨비불", 7.256, { value: -0.06, low: -0.1, high: -0.02, unit: "points" }],
      ["none", null, null],
    ],
    chart: 2,
  };
  const report = {
    ...{ mode: "lab", bot: "greedy", seed: "s", chosen: { stake: "hot" }, unlocked: true, hash: "0123" },
    ...{ runs: 200, wins: 80, winRate: 0.4, interval: { low: 0.335, high: 0.469 }, unplayed: 0, faults: [] },
    alarms: [{ code: "picked", message: "Picked too often:", figure: { value: 0.5, unit: "share" } }],
    excused: [],
    tables: [table],
  };
  const printed = (markdown, ascii = false) =>
    reportText(report, createTranslator(content.messages, "en"), { markdown, ascii, columns: 80 });

  test("is charted in the terminal, in line with Hangul and in ASCII when asked", () => {
    expect(printed(false)).toMatchSnapshot();
    const axes = printed(false, true).match(/^.*\|(?=#*$)/gm);
    expect(axes.map(widthOf)).toEqual(Array(3).fill(widthOf(axes[0])));
    expect(printed(false, true)).not.toMatch(/[█─│]/);
  });

  test("is a page in Markdown, with names escaped", () => {
    expect(printed(true)).toMatchSnapshot();
  });
});
