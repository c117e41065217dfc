import { join } from "node:path";
import { expect, test } from "vitest";
import { OpenGame } from "../../../src/app/open-game.js";
import { SharedStore } from "../../../src/storage/shared-store.js";
import { Slot } from "../../../src/storage/slots.js";
import { Game } from "../../engine/night/support.js";
import { run, scratch } from "../../support/command.js";

const ENTER = { type: "enter", stage: "shrine-pass" };

test("headless plays to a death, and its recording replays to the same state", () => {
  const record = join(scratch(), "night.jsonl");
  const input = [
    ENTER,
    { type: "advance", ticks: 0 },
    { type: "advance", ticks: 600, walk: 1 },
    { type: "advance", ticks: 3600 },
  ];
  const { lines } = run(["headless", "night", "--seed", "a", "--record", record], { input });
  expect(lines[2].error.code).toBe("night-ticks");
  expect(lines.at(-1)).toMatchObject({ over: true, view: { phase: "dead" } });
  expect(JSON.stringify(lines.map(({ view }) => view))).not.toContain('"s0"');
  expect(run(["replay", record, "--json"]).lines[0].hash).toBe(lines.at(-1).hash);
});

test("simulate runs a bot", () => {
  expect(
    run(["simulate", "night", "--bot", "random", "--runs", "3", "--jobs", "1", "--json"]).lines[0],
  ).toMatchObject({ runs: 3, wins: 0 });
});

/** Opens one slot again and again, as a player who closes the game would. */
function slotWith(game) {
  const folder = scratch();
  const warn = (failure) => {
    throw failure;
  };
  const first = new Slot(folder, "night", "a");
  first.write({ packs: [], summary: {}, crashed: true, state: game.state });
  first.close();
  let opened = null;
  return async () => {
    opened?.close();
    const [profile, slot] = [new SharedStore(folder, "profile", warn), new Slot(folder, "night", "a")];
    opened = await OpenGame.open({
      mode: "night",
      options: { saves: folder, content: [] },
      profile,
      slot,
      warn,
    });
    return opened;
  };
}

const nightIn = ({ session }) => session.state.night;

test("closing the game inside a stage is a death, but in the village or after a boss it is not", async () => {
  const reopen = slotWith(new Game({ level: 7 }));
  (await reopen()).session.send(ENTER);
  expect(nightIn(await reopen())).toMatchObject({ level: 1, death: { cause: "quit" } });

  const won = slotWith(new Game({ level: 30 }).enter().toCrossroads());
  (await won()).session.send({ type: "auto-feed", on: false });
  expect(nightIn(await won())).toMatchObject({ phase: "crossroads", level: 30 });
});

test("a crash is not a death, and excuses only itself", async () => {
  const reopen = slotWith(new Game({ level: 7 }).enter());
  expect(nightIn(await reopen())).toMatchObject({ phase: "fight", level: 7 });
  expect(nightIn(await reopen()).phase).toBe("dead");
});

test("an item is saved as it is equipped", async () => {
  const reopen = slotWith(new Game().enter().set({ choice: { of: "item", offer: ["apron"] } }));
  (await reopen()).session.send({ type: "equip", item: "apron" });
  expect(nightIn(await reopen())).toMatchObject({ phase: "dead", kit: { gear: { robe: "apron" } } });
});
