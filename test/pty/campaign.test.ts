import { expect, test } from "vitest";
import { hashOf } from "../../src/engine/json.js";
import { mountGame } from "../../src/gallery/testing.js";
import { SharedStore } from "../../src/storage/shared-store.js";
import { run, scratch } from "../support/command.js";
import { en } from "../support/content.js";
import { closing } from "../support/screens.js";
import { reopen } from "../support/slots.js";
import { expectRestored, start } from "../support/terminals.js";

test("plays several days as the testing kit does, quits, and carries on where it left off", async () => {
  const [saves, slot] = [scratch(), "우리 가게"];
  new SharedStore(saves, "settings", expect.unreachable).update(() => ({ reducedMotion: true }));
  const twin = closing(
    await mountGame("campaign", { seed: "pty", reducedMotion: true, ascii: false, met: [] }),
  );
  const game = start(["play", "campaign", "--seed", "pty", "--slot", slot, "--saves", saves]);
  const edges = (screen) => `${screen.split("\n")[0]}\n${screen.split("\n")[23]}`;
  async function type(bytes) {
    const wanted = edges(twin.type(bytes).text());
    await game.send(bytes).waitFor((screen) => edges(screen) === wanted);
  }
  const isAtDesk = () => twin.display.topLayer() === 0 && twin.text().includes("e end day");

  await type("");
  for (const keys of ["\r", "\r", "\r", "12", "s", "\r"]) await type(keys);
  for (let day = 1; day <= 4; day++) {
    await type(day === 1 ? "e" : "r");
    // The report, then whatever the morning brings. An event's last choice is always open, and `p` shuts the board.
    for (let pages = 0; pages < 10 && !isAtDesk(); pages++)
      await type(
        twin
          .text()
          .split("\n")[23]
          .includes(`Esc ${en("week.key.shop")}`)
          ? "p"
          : "\x1b[F\r",
      );
  }
  expect(twin.session.state.shop).toMatchObject({ day: 5, plan: [{ work: "cook" }] });
  expect(await game.send("\x03").exited()).toBe(130);
  expectRestored(game);
  expect(hashOf(await reopen(saves, "campaign", slot))).toBe(hashOf(twin.session.state));

  const again = await start(["--saves", saves]).waitFor(slot);
  await again.send("\r\r").waitFor(twin.text().split("\n")[0]);
  expect(run(["headless", "campaign", "--slot", slot, "--saves", saves]).stderr).toContain(
    "open in another copy",
  );
});
