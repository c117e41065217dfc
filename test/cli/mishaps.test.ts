// What can go wrong round a save, met by the built command: each gets a plain message and costs nothing good.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MODES } from "../../src/engine/game.js";
import { hashOf } from "../../src/engine/json.js";
import { SharedStore } from "../../src/storage/shared-store.js";
import { listSlots } from "../../src/storage/slot-list.js";
import { CLI, run, scratch } from "../support/command.js";
import { content, en } from "../support/content.js";
import { campaignOn } from "../support/screens.js";
import { gameBehind, openSlot, reopen, saveIn } from "../support/slots.js";
import { start } from "../support/terminals.js";

const MOMENTS = {
  campaign: "campaign/pause",
  lab: "lab/shop",
  travel: "travel/shop",
  night: "night/village",
};
const price = (thousands) =>
  `${JSON.stringify({ type: "setPrice", recipe: "fried", price: thousands * 1000 })}\n`;
const headless = (saves, mode = "campaign") => [
  "headless",
  mode,
  "--slot",
  "autosave",
  "--lang",
  "en",
  "--saves",
  saves,
];

/** A folder whose autosave has both its copies. */
async function saved(mode = "campaign", saves = scratch()) {
  const game = await gameBehind(MOMENTS[mode]);
  saveIn(saves, game);
  saveIn(saves, game);
  const folder = join(saves, "slots", mode);
  const [, newer] = readdirSync(folder).map((name) => join(folder, name));
  return { saves, folder, newer, hash: hashOf(game.state) };
}

const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test.each(MODES)(
  "a save of %s that is cut, empty or altered falls back, and a newer one is left alone",
  async (mode) => {
    const spoilers = [
      (text) => text.slice(0, text.length >> 1),
      () => "",
      (text) => text.replace('"seed":"', '"seed":"x'),
    ];
    for (const spoil of spoilers) {
      const { saves, newer, hash } = await saved(mode);
      const damaged = spoil(readFileSync(newer, "utf8"));
      writeFileSync(newer, damaged);
      await expect(reopen(saves, mode)).rejects.toThrow("save.fell-back");
      expect([hashOf(await reopen(saves, mode)), readFileSync(`${newer}.damaged-1`, "utf8")]).toEqual([
        hash,
        damaged,
      ]);
    }
    const { saves, folder, newer } = await saved(mode);
    writeFileSync(newer, readFileSync(newer, "utf8").replace(/"format":\d+/, '"format":99'));
    const before = filesIn(folder);
    await expect(reopen(saves, mode)).rejects.toThrow("save.newer");
    expect(filesIn(folder)).toEqual(before);
  },
);

const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "tmpfs", "saves"]).status === 0;

test.skipIf(!canMount)(
  "on a full disk play goes on, and nothing good is lost; with room, it saves again",
  async () => {
    const [{ saves, hash }, disk] = [await saved(), scratch()];
    // A small disk of its own, which only these commands can see.
    const script = `
    mount -t tmpfs -o size=1m tmpfs "$1" && cp -r "$2"/. "$1" && echo kept > "$1/export.json" || exit
    game() { "$0" "${CLI}" "$@" --lang en --saves "${disk}"; }
    play() { printf '%s' "$1" | game headless campaign --slot autosave | tail -1; }
    cat /dev/zero > "$1/filler" 2> /dev/null
    play "$3"; play ""
    game saves export autosave "$1/export.json" --yes; grep -c kept "$1/export.json"
    rm "$1/filler"
    play "$3"; play ""`;
    const args = ["-rm", "bash", "-c", script, process.execPath, disk, saves, price(25)];
    const { stdout, stderr } = spawnSync("unshare", args, { encoding: "utf8" });
    const lines = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const [{ hash: changed }] = lines;
    expect(changed).not.toBe(hash);
    expect(lines.map((line) => line.hash ?? line)).toEqual([changed, hash, 1, changed, changed]);
    expect(stderr).toMatch(/^(midnight-fryer: Could not write .*: the disk is full\.\n){2}$/);
  },
);

test("a read-only folder is named, its saves can still be listed and exported, and none is touched", async () => {
  const [{ saves, folder }, copy] = [await saved(), scratch()];
  // Root may write anywhere, so it hands over to nobody, who needs a copy of the game within reach.
  for (const part of ["dist", "content", "package.json"]) cpSync(part, join(copy, part), { recursive: true });
  spawnSync("chmod", ["-R", "a+rX", copy, saves]);
  const nobody = "data:text/javascript,if(process.getuid()===0){process.setgid(65534);process.setuid(65534)}";
  const command = [process.execPath, "--import", nobody, join(copy, "dist/cli.js")];
  const asNobody = (...args) =>
    spawnSync(command[0], [...command.slice(1), ...args], { cwd: copy, encoding: "utf8" });
  const before = filesIn(folder);
  for (const path of [saves, folder]) chmodSync(path, 0o555);
  onTestFinished(() => void spawnSync("chmod", ["-R", "u+w", saves]));

  expect(asNobody(...headless(saves))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `midnight-fryer: ${en("save.read-only", { path: folder })}\n`,
  });
  expect(JSON.parse(asNobody("saves", "export", "autosave", "--saves", saves).stdout).data.slot).toBe(
    "autosave",
  );
  const title = await start(["--lang", "en", "--saves", saves], { command, cwd: copy }).waitFor("autosave");
  await title.send("\r\r").waitFor("The game cannot save");
  expect(filesIn(folder)).toEqual(before);
});

test("of copies started together on one slot, exactly one plays", async () => {
  const { saves } = await saved();
  const copies = [1, 2, 3].map(() => spawn(process.execPath, [CLI, ...headless(saves)]));
  onTestFinished(() => void copies.map((copy) => copy.kill()));
  const said = await Promise.all(
    copies.map(async ({ stdout, stderr }) =>
      String(await Promise.race([once(stdout, "data"), once(stderr, "data")])),
    ),
  );
  const refusal = `midnight-fryer: ${en("save.in-use", { slot: "autosave" })}\n`;
  expect(said.map((words) => words === refusal || words[0]).sort()).toEqual([true, true, "{"]);
  expect(run(["saves", "delete", "autosave", "--yes", "--saves", saves]).stderr).toBe(refusal);
  expect(listSlots(saves)).toHaveLength(1);
});

test("games that write the profile and the settings at once lose none of each other's changes", async () => {
  const saves = scratch();
  const script = `
    import { SharedStore } from "./src/storage/shared-store.ts";
    const [saves, name] = process.argv.slice(1);
    const stores = ["profile", "settings"].map((kind) => new SharedStore(saves, kind, (failure) => { throw failure; }));
    console.log("ready");
    process.stdin.on("end", () => {
      for (let turn = 0; turn < 25; turn++)
        for (const store of stores) store.update(({ count = 0, ...rest }) => ({ ...rest, count: count + 1, [name]: turn }));
    }).resume();`;
  const games = ["one", "two"].map((name) =>
    spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, saves, name]),
  );
  await Promise.all(games.map(({ stdout }) => once(stdout, "data")));
  for (const { stdin } of games) stdin.end();
  await Promise.all(games.map((game) => once(game, "close")));
  for (const kind of ["profile", "settings"])
    expect(new SharedStore(saves, kind, expect.unreachable).values).toEqual({ count: 50, one: 24, two: 24 });
});

test("two campaigns open side by side both add to the collection", async () => {
  const saves = scratch();
  const open = async (slot) => {
    saveIn(saves, await gameBehind("campaign/first-morning"), slot);
    return openSlot(saves, "campaign", slot);
  };
  const [one, two] = [await open("one"), await open("two")];
  one.changeProgress((progress) => ({ ...progress, endings: [...progress.endings, "first"] }));
  two.changeProgress((progress) => ({ ...progress, endings: [...progress.endings, "second"] }));
  expect((await open("three")).progress().endings).toEqual(["first", "second"]);
});

test("a shop's name from a pack stays a name, and one with an escape code in it is refused", async () => {
  const [rival] = content.rivals.filter(({ id }) => id === campaignOn(1).rivals[0].owner);
  const packNaming = (name) => scratch({ "a.yaml": JSON.stringify({ rivals: [{ ...rival, name }] }) });
  const { saves } = await saved();
  const args = ["play", "campaign", "--saves", saves, "--content"];
  await start([...args, packNaming("../닭.json")]).waitFor("../닭.json");
  const refused = run([...headless(saves), "--slot", "b", "--content", packNaming("닭\x1b[2J")]);
  expect([refused.status, refused.stderr.includes("\x1b")]).toEqual([1, false]);
  expect(refused.stderr).toContain("control code");
});

test("a rule that throws leaves the last save, and a recording that throws again", async () => {
  const saves = scratch();
  // A state that passes its check cannot break a rule, so the fault is planted: adding to this one list throws.
  const broken = (await gameBehind("campaign/pause")).with(({ shopState }) => {
    shopState.history.profit[0] = 123_456_789;
  });
  const fault = `const { push } = Array.prototype;
    Array.prototype.push = function (...items) {
      if (this[0] === 123_456_789) throw new TypeError("planted");
      return push.apply(this, items);
    };`;
  const env = { NODE_OPTIONS: `--require ${join(scratch({ "fault.cjs": fault }), "fault.cjs")}` };
  saveIn(saves, broken);
  const { status, stderr, lines } = run(headless(saves), { env, input: `${price(25)}{"type":"endDay"}\n` });
  expect([status, lines.length, stderr]).toEqual([1, 2, expect.stringContaining("Your last save is safe")]);
  expect(hashOf(await reopen(saves, "campaign"))).toBe(lines[1].hash);

  const errorIn = (folder) => readFileSync(join(folder, "error.txt"), "utf8").split("\n")[1];
  const reportIn = (folder) => join(folder, "reports", readdirSync(join(folder, "reports"))[0]);
  const again = scratch();
  expect(
    run(["replay", join(reportIn(saves), "recording.jsonl"), "--json", "--saves", again], { env }).status,
  ).toBe(1);
  expect(errorIn(reportIn(saves))).toMatch(/^TypeError/);
  expect(errorIn(reportIn(again))).toBe(errorIn(reportIn(saves)));
});
