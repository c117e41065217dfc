// What players have saved must open in every later version. The files in saves/ are never regenerated.
import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { modeEntry } from "../../src/app/modes/index.js";
import { LANGUAGES } from "../../src/content/translator.js";
import { MODES } from "../../src/engine/game.js";
import { openStream, pick } from "../../src/engine/random.js";
import { mountSave } from "../../src/gallery/testing.js";
import { MIGRATIONS } from "../../src/storage/format.js";
import { readSettings } from "../../src/storage/settings.js";
import { SharedStore } from "../../src/storage/shared-store.js";
import { listSlots } from "../../src/storage/slot-list.js";
import { run, scratch } from "../support/command.js";
import { monkey } from "../support/monkey.js";
import { closing } from "../support/screens.js";
import { openSlot } from "../support/slots.js";

const FORMATS = Array.from({ length: MIGRATIONS.length + 1 }, (_, older) => `format-${older + 1}`);

function copyOf(format) {
  const folder = scratch();
  cpSync(join("saves", format), folder, { recursive: true });
  return folder;
}

/** Fields that are no longer kept. Only an empty one may be lost. */
const RETIRED = /"lured":\[\],|"mastery":null,|"excess":0,/g;

/** A save with the fields that have a new name since format 1 under that name, and without the retired. */
const renamed = (state) =>
  JSON.parse(JSON.stringify(state).replaceAll('"custom":', '"averageDemand":').replaceAll(RETIRED, ""));

test("there are examples of every format", () => {
  expect(readdirSync("saves").sort()).toEqual(FORMATS);
});

describe.each(FORMATS)("%s", (format) => {
  const slots = listSlots(join("saves", format));

  test("has a slot of every mode, the settings and the profile", () => {
    const folder = copyOf(format);
    const stored = (name) => new SharedStore(folder, name, expect.unreachable).values;
    expect(new Set(slots.map(({ mode }) => mode))).toEqual(new Set(MODES));
    expect(readSettings(stored("settings"), "en")).toMatchObject({ language: "ko", bell: true });
    expect(stored("profile").campaign.events.length).toBeGreaterThan(20);
  });

  test.each(LANGUAGES)("is listed in %s", (language) => {
    const { status, stdout } = run(["saves", "list", "--lang", language, "--saves", copyOf(format)]);
    expect([status, stdout.trim().split("\n").length]).toEqual([0, slots.length]);
    expect(stdout).not.toMatch(/[{}]|NaN|undefined/);
  });

  const files = readdirSync(join("saves", format, "slots"), { recursive: true });
  test.each(files.filter((path) => path.endsWith(".json")))("%s is played on its screens", async (path) => {
    const screen = closing(await mountSave(join("saves", format, "slots", path)));
    expect(screen.session.game.mode).toBe(dirname(path));
    await monkey(screen, path, 10);
  });

  test.each(slots)("$mode: $slot opens whole and plays on", async ({ mode, slot, save }) => {
    const folder = copyOf(format);
    const game = await modeEntry(mode).game();
    const opened = await openSlot(folder, mode, slot);
    const { session } = opened;
    expect(game.restore(opened.content, save.state)).toMatchObject(renamed(save.state));
    expect(game.summary(session.state)).toEqual(save.summary);
    const stream = openStream(slot, "test");
    for (let step = 0; step < 15 && !game.isOver(session.state); step++) {
      expect(session.send(pick(stream, game.legalActions(opened.content, session.state))).ok).toBe(true);
    }
    opened.close();
  });
});
