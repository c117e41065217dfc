import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/command.js";
import { Pty } from "../support/pty.js";

test("the packed tarball plays outside the checkout with no other package, and follows an edit to its content", async () => {
  const folder = scratch();
  execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder]);
  execFileSync("tar", ["-xzf", readdirSync(folder)[0]], { cwd: folder });
  const installed = join(folder, "package");
  expect(readdirSync(installed)).toEqual(expect.arrayContaining(["LICENSE", "content", "dist"]));
  expect(readdirSync(installed)).not.toContain("src");
  expect(readdirSync(join(installed, "dist"))).toContain("THIRD-PARTY-NOTICES.txt");

  appendFileSync(
    join(installed, "content/shop/characters.yaml"),
    "\n---\nevents:\n  - { id: x, kind: opportunity, weight: 999999, title: Edited in place, text: Yes., effects: { cash: 1 } }\n",
  );
  const game = new Pty(["play", "campaign", "--seed", "packed", "--saves", scratch()], {
    command: [join(installed, "dist/cli.js")],
    cwd: folder,
  });
  onTestFinished(() => game.kill());
  await game.waitFor("Who takes over");
  await game.send("\re").waitFor("Edited in place");
});
