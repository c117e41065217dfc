import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { loadPacks } from "../../../src/app/content-library.js";
import { campaign } from "../../../src/engine/campaign/index.js";
import { rehearse } from "../../../src/engine/campaign/rehearsal.js";
import { tableOf } from "../../../src/engine/records.js";
import { STATS } from "../../../src/engine/shop/vocabulary.js";
import { mountGame } from "../../../src/gallery/testing.js";
import { withSlot } from "../../../src/storage/slots.js";
import { run, scratch } from "../../support/command.js";

const EXAMPLE = resolve("examples/moon-market");
const { content } = await loadPacks([EXAMPLE]);
const MORNING = { roll: 0, day: 30, cash: 5_000_000, flags: [], stats: tableOf(STATS, () => 50) };
const stateAt = (event, more = {}) => rehearse(content, event, "s", { ...MORNING, ...more }).state;
const showing = (event, more = {}, language = "en") =>
  mountGame("campaign", { content, language, state: stateAt(event, more) });
const words = (screen) => screen.text().replace(/[\s│]+/g, " ");

describe("the example pack's story, on screen", () => {
  test.each([
    [{ times: 0 }, "en", "A stranger has set up"],
    [{ times: 0, counters: { rapport: 1 } }, "en", "Your friend the rabbit"],
    [{ times: 0 }, "ko", "낯선 상인이 뒷문에"],
    [{ times: 0, counters: { rapport: 1 } }, "ko", "낯익은 토끼가 뒷문에"],
    [{ times: 1, flags: ["moon-jar"] }, "en", "dew on the stall. He asks after"],
    [{ times: 1, day: 300 }, "ko", "눈이 앉았다"],
    [{ times: 2 }, "en", "₩5,000,000 in that till, Chef"],
  ])("with %j in %s reads %s", async (more, language, text) => {
    const screen = await showing("rabbit-haggles", more, language);
    expect(words(screen)).toContain(text);
    screen.unmount();
  });

  test("gives the writer's reason for a locked choice, and drops one that was to be asked once", async () => {
    const screen = await showing("rabbit-haggles", { turn: "talk" });
    expect(words(screen.press("down", "down"))).toContain("He does not know you well enough.");
    screen.press("up", "up", "enter").advance(2000);
    expect(words(screen)).toContain("It is quiet.");
    expect(words(screen)).toContain("The rabbit's goodwill +1");
    screen.press("enter").advance(2000);
    expect(words(screen)).toContain("Buy rice cakes");
    expect(words(screen)).not.toContain("Ask about the moon");
    screen.unmount();
  });

  test("does not say beforehand what an answer will do to a counter", async () => {
    const screen = await showing("rabbit-haggles", { turn: "talk" });
    expect(words(screen)).toContain("Ask about the moon");
    expect(words(screen)).not.toContain("goodwill +1");
    screen.unmount();
  });

  test("pages a long text before its choices, and shows a secret choice only once it is earned", async () => {
    const lastPage = async (rapport) => {
      const screen = await showing("rabbit-leaves", { counters: { rapport } });
      expect(words(screen)).toContain("The stalls fold");
      expect(words(screen)).not.toContain("smooth as a plate");
      for (let page = 0; page < 3 && !words(screen).includes("Take the mallet"); page++)
        screen.press("enter").advance(2000);
      expect(screen.overflows()).toEqual([]);
      const text = words(screen);
      screen.unmount();
      return text;
    };
    expect(await lastPage(3)).toMatch(/smooth as a plate.*Take the mallet(?!.*ladder)/);
    expect(await lastPage(4)).toContain("Follow him up the ladder");
  });
});

test("the example pack's story plays in --plain, and resumes on the turn where it was left", () => {
  const saves = scratch();
  const state = stateAt("rabbit-haggles");
  withSlot(saves, "campaign", "s", (slot) =>
    slot.write({ packs: [EXAMPLE], summary: campaign.summary(state), crashed: false, state }),
  );
  const play = (input) =>
    run(["play", "campaign", "--plain", "--slot", "s", "--saves", saves], { input }).stdout;
  expect(play("1\n")).toMatch(
    /A stranger has set up.*What would you like to know.*He does not know you well enough/s,
  );
  const resumed = play("1\n");
  expect(resumed).not.toContain("A stranger has set up");
  expect(resumed).toMatch(/What would you like to know.*It is quiet/s);
});

test("the example pack's owner starts with the kit", () => {
  const { state } = campaign.start(content, {
    seed: "s",
    options: {},
    unlocks: campaign.freshProgress(content),
  });
  const started = campaign.reduce(content, state, { type: "pickCharacter", character: "moon-apprentice" });
  expect(started.state.events.counters).toEqual({ rapport: 2 });
});
