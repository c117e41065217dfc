import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { Cells } from "../../src/terminal/cells.js";
import { FakeClock } from "../../src/terminal/clock.js";
import { Terminal } from "../../src/terminal/terminal.js";

/** A terminal that answers, with one question of ours still unanswered. */
function awaitingAnswer() {
  const fd = openSync(devNull, "w");
  onTestFinished(() => closeSync(fd));
  const [clock, seen] = [new FakeClock(), { raw: false, keys: 0 }];
  const stdin = { setRawMode: (raw) => Object.assign(seen, { raw }) };
  const terminal = new Terminal(
    stdin,
    { fd, write: () => true },
    clock,
    { depth: "true", utf8: true },
    {
      input: () => seen.keys++,
    },
  );
  terminal.enter();
  terminal.decoder.feed("\x1b[0n");
  terminal.show(new Cells(80, 24), undefined, false);
  async function pass(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 5) {
      clock.advance(5);
      await new Promise(setImmediate);
    }
  }
  void terminal.close();
  return { seen, pass, feed: (bytes) => terminal.decoder.feed(bytes) };
}

test("leaving waits for the terminal's last answer, which would otherwise be typed into the shell", async () => {
  const { seen, pass, feed } = awaitingAnswer();
  feed("e");
  await pass(100);
  expect(seen).toEqual({ raw: true, keys: 0 });
  feed("\x1b[0n");
  await pass(10);
  expect(seen.raw).toBe(false);
});

test("but not for ever", async () => {
  const { seen, pass } = awaitingAnswer();
  await pass(310);
  expect(seen.raw).toBe(false);
});
