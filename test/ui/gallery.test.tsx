import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Component, createRef } from "react";
import { expect, test } from "vitest";
import { gallery, mountExhibit } from "../../src/cli/testing.js";
import { Confirm, Dialog } from "../../src/ui/kit/dialog.js";
import { Screen } from "../../src/ui/kit/screen.js";
import { run } from "../support/command.js";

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

test("every screen and dialog in src/ui is in the gallery", async () => {
  for (const exhibit of exhibits) {
    const witness = createRef();
    const screen = await mountExhibit({
      ...exhibit,
      open: async (room) => <Witness ref={witness}>{await exhibit.open(room)}</Witness>,
    });
    let top = witness.current._reactInternals;
    while (top.return) top = top.return;
    note(top.stateNode.current);
    screen.unmount();
  }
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
