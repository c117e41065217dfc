import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Component, createRef } from "react";
import { expect, test } from "vitest";
import { gallery, mountExhibit } from "../../src/cli/testing.js";
import { LANGUAGES } from "../../src/content/translator.js";
import { openStream, pick } from "../../src/engine/random.js";
import { Confirm, Dialog } from "../../src/ui/kit/dialog.js";
import { Screen } from "../../src/ui/kit/screen.js";
import { run } from "../support/command.js";
import { monkey } from "../support/monkey.js";
import { closing } from "../support/screens.js";

const exhibits = await gallery();
const FRAMES = new Set([Screen, Dialog, Confirm]);

/** Each component of src/ui that puts up a screen or a dialog, as `Shop <Screen>`. Two may share a name. */
function written() {
  const files = readdirSync("src/ui", { recursive: true }).filter((path) =>
    /^(?!gallery).*\.tsx$/.test(path),
  );
  return files.flatMap((path) =>
    readFileSync(join("src/ui", path), "utf8")
      .split(/^(?:export )?(?:function|const) (?=[A-Z][a-z])/m)
      .flatMap((source) => {
        const frames = new Set(source.match(/(?<=<)(Screen|Dialog|Confirm)\b/g));
        return [...frames].map((frame) => `${/^\w+/.exec(source)} <${frame}>`);
      }),
  );
}

/** The components seen to put up each of those. React's development build knows who made each element. */
const seen = new Map();
function note(fiber) {
  for (; fiber; fiber = fiber.sibling) {
    if (FRAMES.has(fiber.type)) {
      const { type: owner } = fiber._debugOwner;
      const name = `${owner.name} <${fiber.type.name}>`;
      seen.set(name, (seen.get(name) ?? new Set()).add(owner));
    }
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
  const shown = [...seen].flatMap(([name, owners]) => [...owners].map(() => name));
  const missing = written().filter((name) => !shown.includes(name) || !shown.splice(shown.indexOf(name), 1));
  expect(missing, "add these to src/cli/gallery/").toEqual([]);
  expect(
    shown.filter((name) => !name.startsWith("Gallery")),
    "the source was not read rightly",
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
