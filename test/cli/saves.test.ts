import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MODES } from "../../src/engine/game.js";
import { seal } from "../../src/storage/format.js";
import { listSlots } from "../../src/storage/slot-list.js";
import { CLI, run, scratch } from "../support/command.js";
import { killTrial } from "../support/kills.js";

const PICK = { type: "pickCharacter", character: "chef" };
const price = (thousands) => ({ type: "setPrice", recipe: "fried", price: thousands * 1000 });
const play = (saves, slot, input = []) =>
  run(["headless", "campaign", "--seed", "1", "--slot", slot, "--saves", saves], { input });
const manage = (saves, args, input = "") => run(["saves", ...args, "--saves", saves], { input });

test("a slot goes out to a file and comes back in another folder, whole", () => {
  const [from, to] = [scratch(), scratch()];
  const file = join(scratch(), "내 가게.json");
  const { hash } = play(from, "../가게\x1b", [PICK, price(25)]).lines.at(-1);
  expect(manage(from, ["list"]).stdout).toBe("../가게\ufffd  campaign  Day 1 · ₩5,000,000\n");
  expect(manage(from, ["export", "../가게\x1b", file]).status).toBe(0);
  expect(manage(to, ["import", file, "--slot", "new"]).status).toBe(0);
  expect(manage(to, ["list", "--json"]).lines[0].slots).toMatchObject([
    { mode: "campaign", slot: "new", summary: { day: 1 } },
  ]);
  expect(play(to, "new").lines[0].hash).toBe(hash);
});

test("nothing is replaced or deleted without a yes", () => {
  const saves = scratch();
  const file = join(scratch(), "s.json");
  const first = play(saves, "s", [PICK]).lines.at(-1).hash;
  manage(saves, ["export", "s", file]);
  const exported = readFileSync(file, "utf8");
  const second = play(saves, "s", [price(30)]).lines.at(-1).hash;
  const refused = [
    manage(saves, ["import", file]),
    manage(saves, ["export", "s", file], "no\n"),
    manage(saves, ["delete", "s"], "\n"),
  ];
  expect(refused.map(({ status }) => status)).toEqual([1, 1, 1]);
  expect([play(saves, "s").lines[0].hash, readFileSync(file, "utf8")]).toEqual([second, exported]);
  manage(saves, ["import", file], "y\n");
  expect(play(saves, "s").lines[0].hash).toBe(first);
  expect([manage(saves, ["delete", "s", "--yes"]).status, listSlots(saves)]).toEqual([0, []]);
});

test.each([
  ["cut", (text) => text.slice(0, 500), "is not a save"],
  ["altered", (text) => text.replace("5000000", "9000000"), "is not a save"],
  ["newer", (text) => text.replace(/"format":\d+/, '"format":99'), "newer version"],
])("a file that is %s is not imported", (_name, spoil, message) => {
  const saves = scratch();
  const file = join(scratch(), "s.json");
  play(saves, "s", [PICK]);
  writeFileSync(file, spoil(manage(saves, ["export", "s"]).stdout));
  expect(manage(saves, ["import", file, "--slot", "t"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(listSlots(saves)).toHaveLength(1);
});

test("a write that the system cuts short is reported, and the save before it opens", () => {
  const saves = scratch();
  const { hash } = play(saves, "s", [PICK]).lines.at(-1);
  const command = `trap '' XFSZ; ulimit -f 4; exec "$0" "$1" headless campaign --slot s --lang en --saves "$2"`;
  const input = [price(21), price(22)].map((action) => JSON.stringify(action)).join("\n");
  const { status, stderr } = spawnSync("bash", ["-c", command, process.execPath, CLI, saves], {
    input,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Could not write")]);
  expect(play(saves, "s").lines[0].hash).toBe(hash);
});

test("a name is the same name however its syllables are composed, so replacing it is asked first", () => {
  const [saves, file] = [scratch(), join(scratch(), "s.json")];
  play(saves, "가게", [PICK]);
  const { save } = listSlots(saves)[0];
  writeFileSync(file, JSON.stringify(seal({ ...save, slot: "가게".normalize("NFD") }, 1)));
  expect(manage(saves, ["import", file]).stderr).toContain("already exists");
});

test("a file with a right checksum is not trusted for its summary, or for its state", () => {
  const [saves, file] = [scratch(), join(scratch(), "s.json")];
  play(saves, "s", [PICK]);
  const { save } = listSlots(saves)[0];
  const importing = (changes) => {
    writeFileSync(file, JSON.stringify(seal({ ...save, ...changes }, 1)));
    return manage(saves, ["import", file, "--yes"]);
  };
  importing({ summary: { day: {} } });
  expect(listSlots(saves)[0].save.summary).toEqual(save.summary);
  const state = { ...save.state, shop: { ...save.state.shop, markets: [{}] } };
  expect(importing({ state })).toMatchObject({ status: 1, stderr: expect.stringContaining("is not a save") });
  expect(listSlots(saves)[0].save.state).toEqual(save.state);
});

test.each(MODES)("%s, killed at random moments, opens at most one decision behind", async (mode) => {
  const found = await killTrial(scratch(), mode, ["headless", "opening", "terminal"]);
  expect(found).toHaveLength(3);
});
