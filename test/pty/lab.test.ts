import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { Pty } from "../support/pty.js";

function play(saves, ...flags) {
  const game = new Pty(["play", "lab", "--lang", "en", "--slot", "night one", "--saves", saves, ...flags]);
  onTestFinished(() => game.kill());
  return game;
}

test("the guided run is played in a terminal, and resumes after being killed in the middle of a pour", async () => {
  const saves = scratch();
  const first = await play(saves).waitFor("First run (guided)");
  await first.send("\r").waitFor("pour the sand");
  await first.send("\r").waitFor("water on the sand");
  await first.send("\r").waitFor(/Mud new +\+?\d+/);
  first.kill();
  await first.exited();

  const second = await play(saves, "--ascii").waitFor("Drop embers on the oil");
  await second.send("t").waitFor("4 x Lv1 x size");
  await second.send("t\t\t\t").waitFor("free the gem");
  await second.send("\r").waitFor("Target met!");
  await second.send("\r").waitFor("Total");
  expect(second.text()).toMatch(/Total +\$7/);
});

test("headless refuses a bad pour, saves to its slot, and its recording replays to the same hash", () => {
  const saves = scratch();
  const record = join(scratch(), "run.jsonl");
  const pour = { type: "pour", vial: 0, x: 24, angle: 0 };
  const input = [{ type: "begin", deck: "back-room", stake: "plain" }, { ...pour, x: 99 }, pour, pour];
  const { lines } = run(
    ["headless", "lab", "--seed", "s", "--slot", "a", "--record", record, "--saves", saves],
    { input },
  );
  expect(lines[2]).toMatchObject({ error: { code: "lab-outside" }, hash: lines[1].hash });
  expect(lines[4].view).toMatchObject({ pours: 2, beaker: { length: 40 } });
  expect(JSON.parse(run(["replay", record, "--json"]).stdout)).toEqual({ hash: lines[4].hash, steps: 3 });
  expect(run(["headless", "lab", "--slot", "a", "--saves", saves]).lines[0].hash).toBe(lines[4].hash);
});
