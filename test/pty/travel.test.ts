import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { Pty } from "../support/pty.js";
import { clockOn, runFor, saveUnhurtable } from "../support/travel/terminal.js";
import { Trip } from "../support/travel/trips.js";

const JUMPING = '\\(">/';
const SLIDING = "#\\_\\__,";
const upright = (text) => text.includes(' (">') && !text.includes(SLIDING);

class Missed extends Error {}

/** Plays a scene on a running lane. A busy machine may stall the game or drop a whole jump: then it tries again. */
async function onLane(scene) {
  const saves = scratch();
  const record = join(saves, "run.jsonl");
  const args = saveUnhurtable(saves, new Trip().start("new-york"));
  // No answers: one would land inside the split report, which a real terminal sends whole.
  const pty = new Pty([...args, "--ascii", "--lang", "en", "--record", record], { answers: false });
  onTestFinished(() => pty.kill());
  const see = (wanted) => {
    const from = clockOn(pty.text());
    return pty.waitFor((text) => {
      if (text.includes("Paused") || clockOn(text) < from - 2.5)
        throw new Missed(`Never saw ${wanted}:\n${text}`);
      return typeof wanted === "string" ? text.includes(wanted) : wanted(text);
    });
  };
  const pass = async (seconds) => {
    await see((text) => clockOn(text) > 0);
    const from = clockOn(pty.text());
    await see((text) => clockOn(text) <= from - seconds);
  };
  const pressed = () => readFileSync(record, "utf8").match(/(?<="press":")\w+/g) ?? [];
  for (let tries = 1; ; tries++) {
    await runFor(pty, tries === 1 ? 0.2 : 1.2);
    const before = pressed().length;
    try {
      return await scene({ pty, see, pass, record, presses: () => pressed().slice(before) });
    } catch (error) {
      if (!(error instanceof Missed) || tries === 12) throw error;
      pty.send("\x1b[<2;40;12m");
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
