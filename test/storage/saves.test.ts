import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seal, unseal } from "../../src/storage/format.js";
import { lock } from "../../src/storage/lock.js";
import { readSettings } from "../../src/storage/settings.js";
import { SharedStore } from "../../src/storage/shared-store.js";
import { listSlots } from "../../src/storage/slot-list.js";
import { Slot, withSlot } from "../../src/storage/slots.js";
import { Vault } from "../../src/storage/vault.js";
import { scratch } from "../support/command.js";

const any = (data) => data;

/** "first" is in x.a.json, and the newer "second" in x.b.json. */
function twiceWritten() {
  const folder = scratch();
  const vault = new Vault(folder, "x", "slot");
  vault.write("first");
  vault.write("second");
  const newer = join(folder, "x.b.json");
  return { folder, newer, spoil: (how) => writeFileSync(newer, how(readFileSync(newer, "utf8"))) };
}

describe("a vault", () => {
  test("opens the newer copy, and next writes over the older", () => {
    const { folder, newer } = twiceWritten();
    const vault = new Vault(folder, "x", "slot");
    expect(vault.read(any)).toEqual({ data: "second", setAside: [] });
    vault.write("third");
    expect([readFileSync(newer, "utf8").includes("second"), new Vault(folder, "x", "slot").peek()]).toEqual([
      true,
      "third",
    ]);
  });

  test.each([
    ["cut", (text) => text.slice(0, 40)],
    ["empty", () => ""],
    ["altered", (text) => text.replace("second", "cheats")],
    ["not a save", () => "[1, 2]"],
    ["null", () => "null"],
  ])("sets a file that is %s aside, whole, and opens the last good one", (_name, how) => {
    const { folder, newer, spoil } = twiceWritten();
    spoil(how);
    const damaged = readFileSync(newer, "utf8");
    const { data, setAside } = new Vault(folder, "x", "slot").read(any);
    expect([data, setAside.map((path) => readFileSync(path, "utf8"))]).toEqual(["first", [damaged]]);
    expect(new Vault(folder, "x", "slot").read(any)).toEqual({ data: "first", setAside: [] });
  });

  test("opens a file that an editor has reformatted and given a BOM", () => {
    const { folder, spoil } = twiceWritten();
    spoil((text) => `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`);
    expect(new Vault(folder, "x", "slot").read(any).data).toBe("second");
  });

  test("falls back when the newer copy is whole but not acceptable", () => {
    expect(
      new Vault(twiceWritten().folder, "x", "slot").read((data) => (data === "first" ? data : undefined))
        .data,
    ).toBe("first");
  });

  test("refuses a newer format and touches nothing", () => {
    const { folder, spoil } = twiceWritten();
    spoil((text) => text.replace(/"format":\d+/, '"format":999'));
    expect(() => new Vault(folder, "x", "slot").read(any)).toThrow("save.newer");
    expect(readdirSync(folder)).toEqual(["x.a.json", "x.b.json"]);
  });

  test("keeps a key with dots in it flat", () => {
    const folder = scratch();
    new Vault(folder, "x", "slot").write({ "a.b": 1 });
    expect(new Vault(folder, "x", "slot").peek()).toEqual({ "a.b": 1 });
  });
});

describe("slots", () => {
  const save = { packs: [], summary: {}, crashed: false, state: 1 };

  test("any name stays a name, inside the folder and apart from the others", () => {
    const folder = scratch();
    const names = ["../../x", "a/b", "a.b", "A", "a", "CON", "우리 가게", "\x1b[2J", ".", "😀".repeat(90)];
    for (const name of names) {
      const slot = new Slot(join(folder, "saves"), "campaign", name);
      slot.write(save);
      slot.close();
    }
    expect(
      listSlots(join(folder, "saves"))
        .map((found) => found.slot)
        .sort(),
    ).toEqual(names.toSorted());
    expect([readdirSync(folder), readdirSync(join(folder, "saves/slots/campaign")).length]).toEqual([
      ["saves"],
      names.length,
    ]);
  });

  test("an open slot cannot be opened twice, until it is closed", () => {
    const folder = scratch();
    const slot = new Slot(folder, "campaign", "mine");
    expect(() => new Slot(folder, "campaign", "mine")).toThrow("save.in-use");
    slot.close();
    new Slot(folder, "campaign", "mine").close();
  });

  test("closing a slot twice does not unlock it under its next holder", () => {
    const folder = scratch();
    const first = new Slot(folder, "campaign", "mine");
    first.close();
    const second = new Slot(folder, "campaign", "mine");
    first.close();
    expect(() => new Slot(folder, "campaign", "mine")).toThrow("save.in-use");
    second.close();
  });

  test("a slot that cannot be read does not hide or block the others", () => {
    const folder = scratch({ "slots/campaign/odd-00000000.a.json/x": "" });
    withSlot(folder, "campaign", "mine", (slot) => slot.write(save));
    expect(listSlots(folder).map(({ slot }) => slot)).toEqual(["mine", "odd-00000000"]);
  });
});

describe("a lock", () => {
  const isFree = (claim, madeAt = new Date()) => {
    const folder = scratch({ [claim]: "" });
    utimesSync(join(folder, claim), madeAt, madeAt);
    const release = lock(join(folder, "x"), 1, () => false);
    const isTaken = typeof release === "function";
    if (isTaken) release();
    expect(readdirSync(folder)).toEqual(isTaken ? [] : [claim]);
    return isTaken;
  };

  test("is kept by a living process, and not by a dead one", () => {
    const dead = spawnSync("true").pid;
    expect([isFree(`x-${process.ppid}-`), isFree(`x-${dead}-`)]).toEqual([false, true]);
  });

  test("is not kept by another process that has the holder's id after a restart", () => {
    expect(isFree(`x-${process.ppid}-`, new Date(0))).toBe(true);
    if (process.platform === "linux") expect(isFree(`x-${process.ppid}-99999999999`)).toBe(true);
  });
});

describe("the profile and settings", () => {
  test("two games do not lose each other's changes", () => {
    const folder = scratch();
    const open = () => new SharedStore(folder, "profile", expect.unreachable);
    const [one, two] = [open(), open()];
    one.update((values) => ({ ...values, one: 1 }));
    two.update((values) => ({ ...values, two: 2 }));
    expect(open().values).toEqual({ one: 1, two: 2 });
  });

  test("a folder that cannot be written is reported, and the change is kept in memory", () => {
    const folder = scratch();
    mkdirSync(join(folder, "profile.a.json"));
    const warnings = [];
    const store = new SharedStore(folder, "profile", ({ key }) => warnings.push(key));
    store.update(() => ({ kept: true }));
    expect([store.values, new Set(warnings)]).toEqual([{ kept: true }, new Set(["disk.EISDIR"])]);
  });

  test("what could not be written is saved with the next change that can be", () => {
    const folder = scratch();
    const store = new SharedStore(folder, "profile", () => undefined);
    store.update(() => ({ wins: 1 }));
    mkdirSync(join(folder, "profile.b.json"));
    store.update(({ wins }) => ({ wins: wins + 10 }));
    rmSync(join(folder, "profile.b.json"), { recursive: true });
    store.update(({ wins }) => ({ wins: wins + 100 }));
    store.update(({ wins }) => ({ wins: wins + 1000 }));
    expect(new SharedStore(folder, "profile", expect.unreachable).values).toEqual({ wins: 1111 });
  });

  test("a setting that makes no sense takes its default", () => {
    expect(readSettings({ language: "../x", bell: "yes", ascii: true }, "ko")).toMatchObject({
      language: "ko",
      bell: false,
      ascii: true,
    });
  });
});

test("an older format goes through each later migration in turn, and only those", () => {
  const migrations = [(data, kind) => `${data}, ${kind} in 2`, (data) => `${data}, then 3`];
  const savedIn = (format) => seal(`made in ${format}`, 1, migrations.slice(0, format - 1));
  expect([1, 2, 3].map((format) => unseal(savedIn(format), "slot", migrations).data)).toEqual([
    "made in 1, slot in 2, then 3",
    "made in 2, then 3",
    "made in 3",
  ]);
  expect(unseal(savedIn(3), "slot", migrations.slice(0, 1))).toBe("newer");
});
