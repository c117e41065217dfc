import { expect, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { expectRestored, start } from "../support/terminals.js";

test("plays several days, quits, and carries on where it left off", async () => {
  const saves = scratch();
  const args = ["play", "campaign", "--seed", "pty", "--slot", "우리 가게", "--saves", saves];
  const game = await start(args).waitFor("Who takes over");
  await game.send("\r").waitFor("Day 1 · Mon");
  await game.send("12").waitFor(/\d+ [≤>] 75 {2}(Success|Failure)/);
  await game.send("s").waitFor("Top up each morning");
  await game.send("\re").waitFor("Day 1 (Mon): the till");
  for (const day of [2, 3, 4]) {
    await game.send("\r").waitFor(/Esc leave/);
    if (!game.text().includes("e end day")) {
      // An event is waiting, and its last choice is open.
      await game.send("\x1b[F\r").waitFor(/Enter continue/);
      await game.waitFor((screen) => !screen.includes("or under passes"));
      await game.send("\r").waitFor("e end day");
    }
    await game.send("r").waitFor(new RegExp(`Day ${day} \\(\\w+\\): the till`));
  }
  const [topLine] = game.text().split("\n");
  expect(topLine).toContain("Day 5 Fri");
  expect(await game.send("\x03").exited()).toBe(130);
  expectRestored(game);

  const again = await start(["--saves", saves]).waitFor("우리 가게");
  await again.send("\r\r").waitFor(topLine);
  expect(run(["headless", "campaign", "--slot", "우리 가게", "--saves", saves]).stderr).toContain(
    "open in another copy",
  );
});
