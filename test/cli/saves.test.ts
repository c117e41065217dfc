import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openStream, randomInt } from "../../src/engine/random.js";
import { listSlots } from "../../src/storage/slots.js";
import { CLI, run, scratch } from "../support/command.js";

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

// KILLS=200 runs the full trial.
const KILLS = Number(process.env.KILLS ?? 12);

test("killed at random moments of saving, the slot always opens, with every decision that was answered", {
  timeout: KILLS * 15_000,
}, async () => {
  const saves = scratch();
  const stream = openStream("kills", "test");
  play(saves, "s", [PICK]);
  for (let kill = 0; kill < KILLS; kill++) {
    const game = spawn(process.execPath, [CLI, "headless", "campaign", "--slot", "s", "--saves", saves]);
    let output = "";
    game.stdout.on("data", (chunk) => {
      output += chunk;
    });
    game.stdin
      .on("error", () => undefined)
      .write(Array.from({ length: 1000 }, (_, at) => `${JSON.stringify(price(at + 1))}\n`).join(""));
    // It answers only if the slot opened, past the lock that the last one left.
    await Promise.race([
      once(game.stdout, "data"),
      once(game, "exit").then(() => expect(output).not.toBe("")),
    ]);
    await new Promise((done) => setTimeout(done, 20 + randomInt(stream, 0, 120)));
    game.kill("SIGKILL");
    await once(game, "close");
    const answered = output.split("\n").length - 2;
    const [{ save }] = listSlots(saves);
    if (answered > 0)
      expect(save.state.shop.markets[0].stores[0].products[0].price / 1000).toBeGreaterThanOrEqual(answered);
    expect(save.state.shop.day).toBe(1);
  }
});
