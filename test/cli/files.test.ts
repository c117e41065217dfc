// Packs that move, and files that a command reads or writes for the user.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packPaths, packsOfRecording, packsOfSave, remember } from "../../src/app/packs.js";
import { CLI, run, scratch } from "../support/command.js";

const PICK = { type: "pickCharacter", character: "chef" };
const gift = (cash) =>
  `events:\n  - { id: gift, kind: opportunity, title: A gift, text: It is yours., effects: { cash: ${cash} } }\n`;
const play = (saves, flags = [], input = []) =>
  run(["headless", "campaign", "--seed", "1", "--slot", "s", "--saves", saves, ...flags], { input });

describe("packs", () => {
  /** A is installed, and B and C are elsewhere. All three were played with. */
  function played() {
    const root = scratch({
      "saves/packs/A/a.yaml": gift(1),
      "saves/slots/x": "",
      "B/b.yaml": gift(2),
      "C.yaml": gift(3),
    });
    const at = (...paths) => paths.map((path) => join(root, path));
    const options = (saves, ...content) => ({ saves: join(root, saves), content: at(...content) });
    return { at, options, save: remember(packPaths(options("saves", "B", "C.yaml"))) };
  }

  test.each([
    [[], ["B", "C.yaml"]],
    [["B"], ["B", "C.yaml"]],
    [
      ["C.yaml", "B"],
      ["C.yaml", "B"],
    ],
    [["D"], ["B", "C.yaml", "D"]],
  ])("a save reopened with --content %j loads its installed pack and then %j", (given, order) => {
    const { at, options, save } = played();
    expect(packsOfSave(save, options("saves", ...given)).paths).toEqual(at("saves/packs/A", ...order));
  });

  test.each([renameSync, (from, to) => cpSync(from, to, { recursive: true })])(
    "a saves folder that was moved or copied uses its own (%#)",
    (carry) => {
      const { at, options, save } = played();
      carry(...at("saves", "moved"));
      const paths = at("moved/packs/A", "B", "C.yaml");
      expect(packsOfSave({ packs: save.packs }, options("moved"))).toEqual({ paths, missing: [] });
      expect(packsOfRecording(save.packs, options("moved"))).toEqual(paths);
    },
  );

  test("one that was moved or renamed is found by --content, and an unrelated one does not pass for it", () => {
    const { at, options, save } = played();
    renameSync(...at("B", "saves/B"));
    const missing = (remembered, ...given) => packsOfSave(remembered, options("saves", ...given)).missing;
    expect([missing(save), missing({ packs: save.packs }, "saves/B")]).toEqual([at("B"), []]);
    renameSync(...at("saves/B", "new"));
    writeFileSync(...at("other.yaml"), gift(4));
    expect(missing(save, "other.yaml")).toEqual(at("B"));
    expect(packsOfSave(save, options("saves", "new")).paths).toEqual(at("saves/packs/A", "new", "C.yaml"));
  });

  test("the one given wins again on reopening, and in a replay after another is installed", () => {
    const [saves, pack] = [scratch({ "packs/A/a.yaml": gift(1) }), scratch({ "b.yaml": gift(2) })];
    const record = join(scratch(), "run.jsonl");
    play(saves, ["--content", pack, "--record", record], [PICK]);
    const [{ hash }] = play(saves, ["--record", record]).lines;
    const [first, , second] = readFileSync(record, "utf8").trim().split("\n").map(JSON.parse);
    expect([second.packs, second.content]).toEqual([first.packs, first.content]);
    writeFileSync(join(saves, "packs/Z.yaml"), gift(9).replace("gift", "other-gift"));
    expect(run(["replay", record, "--json", "--saves", saves]).lines).toEqual([{ hash, steps: 1 }]);
  });

  test("what systems leave in packs/ is not a pack, and validate checks what is", () => {
    const junk = [
      "__MACOSX/A/._a.yaml",
      "@eaDir/a.yaml",
      "$RECYCLE.BIN/a.yaml",
      "Thumbs.db",
      "~$a.yaml",
      "notes/a.txt",
    ];
    const saves = scratch(Object.fromEntries(junk.map((path) => [`packs/${path}`, "\0:["])));
    expect(play(saves)).toMatchObject({ status: 0, stderr: "" });
    writeFileSync(join(saves, "packs/bad.yaml"), "evnts: []\n");
    const [{ problems }] = run(["validate", "--json", "--saves", saves]).lines;
    expect(problems.map(({ file, severity }) => [file, severity])).toEqual([
      [join(saves, "packs/notes"), "warning"],
      [join(saves, "packs/bad.yaml"), "error"],
    ]);
  });
});

test("a daily slot has its date for a seed, whatever --seed says", () => {
  const hashWith = (...flags) => run(["headless", "travel", ...flags]).lines[0].hash;
  expect(hashWith("--slot", "daily 2026-03-01", "--seed", "x")).toBe(hashWith("--seed", "2026-03-01"));
});

describe("--record", () => {
  test.each([
    ["with no final newline", (text) => text.trimEnd()],
    ["in UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("adds to a recording %s", (_name, resave) => {
    const [saves, record] = [scratch(), join(scratch(), "run.jsonl")];
    play(saves, ["--record", record], [PICK]);
    writeFileSync(record, resave(readFileSync(record, "utf8")));
    const { hash } = play(saves, ["--record", record], [{ type: "endDay" }]).lines[1];
    expect(run(["replay", record, "--json"]).lines).toEqual([{ hash, steps: 2 }]);
  });

  test("refuses a pipe, and a command that is reading one still answers SIGTERM", async () => {
    const pipe = join(scratch(), "pipe");
    spawnSync("mkfifo", [pipe]);
    expect(play(scratch(), ["--record", pipe])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is a pipe"),
    });
    const reader = spawn(process.execPath, [CLI, "saves", "import", pipe, "--saves", scratch()]);
    const writer = await open(pipe, "w");
    reader.kill();
    expect(await once(reader, "exit")).toEqual([null, "SIGTERM"]);
    await writer.close();
  });
});

describe("saves export", () => {
  const EXPORT = ["saves", "export", "우리 가게", "--lang", "en", "--saves", "saves/format-1"];

  test.each([
    ["a file that fills up part way", 'ulimit -f 4; exec "$@" > "$OUT"', "over the file size limit"],
    ["a full device", 'exec "$@" > /dev/full', "the disk is full"],
  ])("to %s is an error", (_name, command, cause) => {
    const env = { ...process.env, OUT: join(scratch(), "s.json") };
    const result = spawnSync("bash", ["-c", command, "-", process.execPath, CLI, ...EXPORT], {
      env,
      encoding: "utf8",
    });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });

  test("tries again when Windows refuses the rename", () => {
    const folder = scratch({
      "busy.cjs": `const fs = require("node:fs"), { renameSync } = fs;
        let refusals = 3;
        fs.renameSync = (...paths) => {
          if (refusals-- > 0) throw Object.assign(new Error("busy"), { code: "EPERM" });
          renameSync(...paths);
        };
        require("node:module").syncBuiltinESMExports();`,
    });
    const env = { NODE_OPTIONS: `--require ${join(folder, "busy.cjs")}` };
    expect(run([...EXPORT, join(folder, "s.json")], { env }).status).toBe(0);
    expect(JSON.parse(readFileSync(join(folder, "s.json"), "utf8")).data.slot).toBe("우리 가게");
  });
});
