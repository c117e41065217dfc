// What befalls a saves folder from outside the game: copies, syncs, links, formatters and stale locks.
import {
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hashOf, isRecord } from "../../src/engine/json.js";
import { openStream, pick } from "../../src/engine/random.js";
import { mountApp } from "../../src/gallery/testing.js";
import { seal, unseal } from "../../src/storage/format.js";
import { SharedStore } from "../../src/storage/shared-store.js";
import { listSlots, stemOf } from "../../src/storage/slot-list.js";
import { Slot, withSlot } from "../../src/storage/slots.js";
import { run, scratch } from "../support/command.js";
import { closing } from "../support/screens.js";
import { gameBehind, openSlot, reopen, saveIn } from "../support/slots.js";

const STEM = stemOf("s");
const day = (number) => ({ packs: [], summary: {}, crashed: false, state: number });
const folderIn = (saves) => join(saves, "slots/campaign");
const file = (saves, name) => join(folderIn(saves), `${name}.json`);
const days = (saves) => Object.fromEntries(listSlots(saves).map(({ slot, save }) => [slot, save?.state]));

/** A saves folder whose slot "s" was written on each of these days. */
function playedOn(...numbers) {
  const saves = scratch();
  withSlot(saves, "campaign", "s", (slot) => numbers.map((number) => slot.write(day(number))));
  return saves;
}

function opened(saves, name = "s") {
  const told = [];
  const slot = new Slot(saves, "campaign", name, {
    warn: ({ key, params }) => told.push([key, params.copy]),
  });
  slot.read((save) => save);
  return { slot, told };
}

describe("a copy of a slot's files in their folder", () => {
  test.each([
    ["backup.%", "backup"],
    [`old ${STEM}.%`, "old s"],
    [`${STEM}.% copy`, "s copy"],
    [`${STEM}.%.sync-conflict-20260301`, "s.sync-conflict-20260301"],
    ["s.%", "s 2"],
  ])("named %j is the slot %j, which opens and deletes only its own files", (pattern, name) => {
    const saves = playedOn(1, 2);
    for (const letter of "ab")
      cpSync(file(saves, `${STEM}.${letter}`), file(saves, pattern.replace("%", letter)));
    withSlot(saves, "campaign", "s", (slot) => slot.write(day(31)));
    withSlot(saves, "campaign", name, (slot) => slot.write(day(slot.peek().state + 1)));
    expect(days(saves)).toEqual({ s: 31, [name]: 3 });
    withSlot(saves, "campaign", name, (slot) => slot.erase());
    expect(days(saves)).toEqual({ s: 31 });
  });

  test("is exported under its own name", () => {
    const saves = playedOn(1);
    cpSync(file(saves, `${STEM}.a`), file(saves, "backup.a"));
    withSlot(saves, "campaign", "s", (slot) => slot.write(day(31)));
    const [{ data }] = run(["saves", "export", "backup", "--saves", saves]).lines;
    expect(data).toMatchObject({ slot: "backup", state: 1 });
  });

  test("is not made out of the ._ files of macOS", () => {
    const saves = playedOn(1);
    writeFileSync(file(saves, `._${STEM}.a`), "\0\x05");
    expect(days(saves)).toEqual({ s: 1 });
  });
});

describe("a write that the game did not make", () => {
  test.each([
    ["both files", "ab", [29, 30, 31], [1]],
    ["one file", "a", [29, 30, 31], [1, 1]],
    ["a file with a lower count of writes", "a", [31], [1, 1, 1, 1]],
    ["files with the same count of writes", "ab", [30, 31], [1, 1]],
  ])("in %s is kept, and the open game goes on in a new slot", (_name, letters, theirs, ours) => {
    const [saves, other] = [playedOn(...ours), playedOn(...theirs)];
    const { slot, told } = opened(saves);
    for (const letter of letters) cpSync(file(other, `${STEM}.${letter}`), file(saves, `${STEM}.${letter}`));
    for (const number of [2, 3, 4]) slot.write(day(number));
    expect(opened(saves).told).toEqual([]);
    expect([days(saves), told]).toEqual([{ s: 31, "s 2": 4 }, [["save.moved", "s 2"]]]);
  });

  test("is not written over while it is only half there", () => {
    const saves = playedOn(1, 2);
    const { slot } = opened(saves);
    writeFileSync(file(saves, `${STEM}.a`), '{"format":1,"ser');
    slot.write(day(3));
    expect([days(saves), readFileSync(file(saves, `${STEM}.a`), "utf8")]).toEqual([
      { s: 2, "s 2": 3 },
      '{"format":1,"ser',
    ]);
  });

  test("that came while the game was closed is kept when the slot is opened", () => {
    const [other, saves] = [playedOn(31), playedOn(1, 2, 3, 4)];
    cpSync(file(other, `${STEM}.a`), file(saves, `${STEM}.a`));
    const { slot, told } = opened(saves);
    slot.write(day(5));
    expect([days(saves), told]).toEqual([{ s: 5, "s 2": 31 }, [["save.mixed", "s 2"]]]);
  });

  test("is not seen in files that were only reformatted or deleted", () => {
    const saves = playedOn(1, 2);
    const { slot, told } = opened(saves);
    reformat(file(saves, `${STEM}.a`));
    rmSync(file(saves, `${STEM}.b`));
    slot.write(day(3));
    expect([days(saves), told]).toEqual([{ s: 3 }, []]);
  });
});

describe("a link to a drive that is not there", () => {
  /** Moves a path to another drive and links to it. The result takes the drive away, or brings it back. */
  function linked(path) {
    const drive = join(scratch(), "drive");
    mkdirSync(drive);
    renameSync(path, join(drive, "it"));
    symlinkSync(join(drive, "it"), path);
    return (isMounted) => (isMounted ? renameSync(`${drive}-off`, drive) : renameSync(drive, `${drive}-off`));
  }

  test.each([`slots/campaign/${STEM}.a.json`, "slots/campaign", "slots"])(
    "at %s is refused, and the game is there when the drive is back",
    (path) => {
      const saves = playedOn(31);
      const mount = linked(join(saves, path));
      mount(false);
      expect(() => withSlot(saves, "campaign", "s", (slot) => slot.write(day(1)))).toThrow(
        "save.broken-link",
      );
      mount(true);
      withSlot(saves, "campaign", "s", (slot) => [32, 33].map((number) => slot.write(day(number))));
      expect([days(saves), lstatSync(join(saves, path)).isSymbolicLink()]).toEqual([{ s: 33 }, true]);
    },
  );

  test("that goes away during play leaves the game in a new slot", () => {
    const saves = playedOn(30);
    const mount = linked(file(saves, `${STEM}.a`));
    const { slot } = opened(saves);
    mount(false);
    slot.write(day(31));
    mount(true);
    expect(days(saves)).toEqual({ s: 30, "s 2": 31 });
  });

  test("keeps the profile too", () => {
    const [saves, told] = [scratch(), []];
    new SharedStore(saves, "profile", expect.unreachable).update(() => ({ wins: 9 }));
    const mount = linked(join(saves, "profile.a.json"));
    mount(false);
    const store = new SharedStore(saves, "profile", ({ key }) => told.push(key));
    store.update(({ wins = 0 }) => ({ wins: wins + 1 }));
    mount(true);
    store.update((values) => values);
    expect([store.values, told[0]]).toEqual([{ wins: 10 }, "save.broken-link"]);
  });
});

function sorted(value) {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, sorted(value[key])]),
  );
}

function reformat(path) {
  writeFileSync(path, JSON.stringify(sorted(JSON.parse(readFileSync(path, "utf8"))), null, 2));
}

describe("a formatter", () => {
  test("that sorts the keys leaves the same save, and a changed value is still damage", () => {
    const stored = sorted(seal({ z: 1, a: { y: 2, b: 3 } }, 7));
    expect(unseal(stored, "slot").data).toEqual({ z: 1, a: { y: 2, b: 3 } });
    expect(unseal({ ...stored, data: { ...stored.data, z: 2 } }, "slot")).toBe("damaged");
  });

  test("that saves as UTF-16 leaves the same save", () => {
    const saves = playedOn(31);
    const path = file(saves, `${STEM}.a`);
    writeFileSync(path, `\ufeff${readFileSync(path, "utf8")}`, "utf16le");
    expect(days(saves)).toEqual({ s: 31 });
  });

  test.each(listSlots("saves/format-1"))(
    "leaves the released $mode save $slot playing the same",
    async ({ mode, slot }) => {
      async function playedAfter(change) {
        const saves = scratch();
        cpSync("saves/format-1", saves, { recursive: true });
        for (const path of readdirSync(saves, { recursive: true }))
          if (path.endsWith(".json")) change(join(saves, path));
        const open = await openSlot(saves, mode, slot);
        const { game, content } = open.session;
        const stream = openStream(slot, "test");
        let { state } = open.session;
        for (let step = 0; step < 15 && !game.isOver(state); step++)
          state = game.reduce(content, state, pick(stream, game.legalActions(content, state))).state;
        open.close();
        return hashOf([state, open.progress()]);
      }
      expect(await playedAfter(reformat)).toBe(await playedAfter(() => undefined));
    },
  );
});

describe("a lock whose process id now belongs to another program", () => {
  async function locked() {
    const saves = scratch();
    saveIn(saves, await gameBehind("campaign/pause"), "s");
    writeFileSync(join(folderIn(saves), `${STEM}.lock-${process.ppid}-`), "");
    return saves;
  }

  test("is offered to be taken over on the title screen", async () => {
    const screen = closing(mountApp(await locked()));
    await screen.press("enter", "enter");
    await expect.poll(() => screen.text()).toContain(`locked by process ${process.ppid}`);
    await screen.press("enter");
    await expect.poll(() => screen.text()).toContain("₩");
    await expect.poll(() => screen.text()).not.toContain("New campaign");
  });

  test("is offered in the plain mode, and a script is told of --take-over", async () => {
    const saves = await locked();
    const args = ["campaign", "--slot", "s", "--saves", saves];
    expect(run(["headless", ...args])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--take-over"),
    });
    expect(run(["play", "--plain", ...args], { input: "1\n" }).stdout).toMatch(/1\. take over[\s\S]*₩/);
    expect(
      run(["headless", "--take-over", "campaign", "--slot", "s", "--saves", await locked()]).status,
    ).toBe(0);
  });
});

test("a save that could not be written is tried again when the game is closed", async () => {
  const saves = scratch();
  saveIn(saves, await gameBehind("campaign/first-morning"), "s");
  const game = await openSlot(saves, "campaign", "s");
  mkdirSync(file(saves, `${STEM}.b`));
  const action = game.session.game.parseAction({ type: "setPrice", recipe: "fried", price: 25_000 });
  expect(() => game.session.send(action)).toThrow("disk.EISDIR");
  rmSync(file(saves, `${STEM}.b`), { recursive: true });
  game.close();
  expect(hashOf(await reopen(saves, "campaign", "s"))).toBe(hashOf(game.session.state));
});

test("a save that fails its check names the first bad field", async () => {
  const [saves, exported] = [scratch(), join(scratch(), "s.json")];
  const { game, state } = await gameBehind("campaign/pause");
  saveIn(saves, { game, state: { ...state, shop: { ...state.shop, cash: "plenty" } } }, "s");
  cpSync(file(saves, `${STEM}.a`), exported);
  for (const args of [
    ["saves", "import", exported],
    ["headless", "campaign", "--slot", "s"],
  ])
    expect(run([...args, "--saves", saves]).stderr).toContain("value at state.shop.cash is wrong");
});
