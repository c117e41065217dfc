import { Component, createRef } from "react";
import { expect, test } from "vitest";
import { modeEntry } from "../../src/app/modes/index.js";
import { LANGUAGES } from "../../src/content/translator.js";
import { MODES } from "../../src/engine/game.js";
import { openStream, pick } from "../../src/engine/random.js";
import { gallery, mountExhibit } from "../../src/gallery/testing.js";
import { screensOf } from "../../src/ui/screens.js";
import { run } from "../support/command.js";
import { monkey } from "../support/monkey.js";
import { everySite } from "../support/native.js";
import { closing } from "../support/screens.js";

const exhibits = await gallery();
// Loaded now, so that a game opened from the title arrives within one move.
await Promise.all(MODES.flatMap((mode) => [modeEntry(mode).game(), screensOf(mode)]));

/** The places in the source of the screens and dialogs that have been shown. */
const seen = new Set();
function note(fiber) {
  for (; fiber; fiber = fiber.sibling) {
    seen.add(fiber.memoizedProps?.site);
    note(fiber.child);
  }
}

class Witness extends Component {
  render() {
    return this.props.children;
  }
}

// MOVES=300 SEED=x makes a long trial of it.
const { MOVES = 12, SEED = "" } = process.env;

test.each(exhibits.map((exhibit) => [exhibit.id, exhibit]))("%s takes random input", async (id, exhibit) => {
  const witness = createRef();
  const watched = {
    ...exhibit,
    open: async (room) => <Witness ref={witness}>{await exhibit.open(room)}</Witness>,
  };
  // The snapshots show each in ASCII and both languages, so here the chance goes to pixels.
  const stream = openStream(id + SEED, "look");
  const look = { language: pick(stream, LANGUAGES), ascii: pick(stream, [false, false, true]) };
  const screen = closing(await mountExhibit(watched, look));
  let top = witness.current._reactInternals;
  while (top.return) top = top.return;
  note(top.stateNode.current);
  await monkey(screen, id + SEED, Number(MOVES));
});

test("those were every screen and dialog in src/ui", () => {
  const sites = everySite().filter((site) => !site.includes("gallery"));
  expect(sites.length).toBeGreaterThan(50);
  expect(
    sites.filter((site) => !seen.has(site)),
    "add these to src/gallery/",
  ).toEqual([]);
});

test("gallery --print writes a screen as text, and suggests the id that was meant", () => {
  const { status, stdout } = run(["gallery", "lab/shop", "--print", "--lang", "ko"]);
  expect([status, stdout.trimEnd().split("\n").length]).toEqual([0, 25]);
  expect(stdout).toMatch(/^lab\/shop\n.*[가-힣]/);
  expect(run(["gallery", "lab/shap"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("lab/shop"),
  });
  expect(run(["gallery", "--json"]).lines[0].screens).toEqual(exhibits.map(({ id }) => ({ id })));
});
