import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { Pty } from "../support/pty.js";
import { saveUnhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";

const JUMPING = '\\(">/';
const SLIDING = "#\\_\\__,";
const clock = (text) => Number(/km\/h +([\d.]+) s/.exec(text)?.[1]);
const upright = (text) => text.includes(' (">') && !text.includes(SLIDING);

class Missed extends Error {}

/** Plays a scene on a running lane. On a busy machine the game may stall or drop a whole jump: it gets six tries. */
async function onLane(scene) {
  for (let tries = 1; ; tries++) {
    const saves = scratch();
    const record = join(saves, "run.jsonl");
    const pty = new Pty([
      ...saveUnhurtable(saves, new Trip().start("new-york")),
      "--ascii",
      "--lang",
      "en",
      "--record",
      record,
    ]);
    onTestFinished(() => pty.kill());
    const see = (wanted) => {
      const from = clock(pty.text());
      return pty.waitFor((text) => {
        if (text.includes("Paused") || clock(text) < from - 4)
          throw new Missed(`Never saw ${wanted}:\n${text}`);
        return typeof wanted === "string" ? text.includes(wanted) : wanted(text);
      });
    };
    const pass = async (seconds) => {
      await see((text) => clock(text) > 0);
      const from = clock(pty.text());
      await see((text) => clock(text) <= from - seconds);
    };
    const presses = () => readFileSync(record, "utf8").match(/(?<="press":")\w+/g);
    try {
      await pass(0.2);
      return await scene({ pty, see, pass, presses, record });
    } catch (error) {
      if (!(error instanceof Missed) || tries === 6) throw error;
    } finally {
      pty.kill();
    }
  }
}

test("a left click jumps, even when its report is split across two reads", () =>
  onLane(async ({ pty, see, pass, presses }) => {
    pty.send("\x1b[<0;40;12M\x1b[<0;40;12m");
    await see(JUMPING);
    await see(upright);
    pty.send("\x1b[<0;4");
    await pass(0.15);
    expect(presses()).toEqual(["jump"]);
    pty.send("0;12M");
    await see(JUMPING);
    expect(presses()).toEqual(["jump", "jump"]);
  }));

test("a held right button slides until it is released", () =>
  onLane(async ({ pty, see, pass, presses }) => {
    pty.send("\x1b[<2;40;12M");
    await see(SLIDING);
    await pass(1.5);
    await see(SLIDING);
    pty.send("\x1b[<2;40;12m");
    await see(upright);
    expect(presses()).toEqual(["hold", "release"]);
  }));

test("↓ slides and ends with no key release, and the recording replays", () =>
  onLane(async ({ pty, see, presses, record }) => {
    pty.send("\x1b[B");
    await see(SLIDING);
    await see(upright);
    expect(presses()).toEqual(["slide"]);
    pty.send("\x03");
    await pty.exited();
    expect(run(["replay", record, "--json"]).lines[0].steps).toBeGreaterThan(3);
  }));
