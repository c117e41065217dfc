import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { MODES } from "../../src/engine/game.js";
import { programs } from "../support/examples.js";
import { start } from "../support/terminals.js";

const TSC = resolve("node_modules/typescript/bin/tsc");
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
/** The dependencies that are code. The rest are types that the package's own refer to. */
const libraries = Object.keys(manifest.dependencies).filter((name) => !name.startsWith("@types/"));
const folder = mkdtempSync(join(tmpdir(), "fryer-"));
const home = join(folder, "home");
const installed = join(home, "node_modules", manifest.name);
const command = [join(home, "node_modules/.bin/midnight-fryer")];
const filesIn = (path) => readdirSync(path, { recursive: true });
const read = (path) => readFileSync(join(installed, path), "utf8");

beforeAll(() => {
  const npm = (cwd, ...args) => execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" }).trim();
  // npm 10 runs `prepare` whatever it is told, which would rebuild dist/ under the other tests.
  const source = join(folder, "source");
  cpSync(".", source, {
    recursive: true,
    filter: (path) => !/^(node_modules|\.git)$/.test(relative(".", path)),
  });
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  if (!existsSync("dist/types"))
    execFileSync(process.execPath, [
      TSC,
      "-p",
      "tsconfig.types.json",
      "--outDir",
      join(source, "dist/types"),
    ]);
  const tarball = join(source, npm(source, "pack"));
  // The lockfile gives the versions that are in npm's cache already.
  cpSync("package-lock.json", join(home, "package-lock.json"));
  writeFileSync(join(home, "package.json"), JSON.stringify({ type: "module" }));
  npm(home, "install", tarball, "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund");
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the package holds the game, its licences and its manual, and nothing else", () => {
  expect(readdirSync(installed).sort()).toEqual([
    "LICENSE",
    "README.ko.md",
    "README.md",
    "content",
    "dist",
    "docs",
    "examples",
    "package.json",
  ]);
  expect(filesIn(installed).filter((path) => /\.(map|tgz|log|snap|tsx)$|(?<!\.d)\.ts$/.test(path))).toEqual(
    [],
  );
  expect([manifest.license, read("LICENSE").split("\n")[0]]).toEqual(["MIT", "MIT License"]);
  const notices = read("dist/THIRD-PARTY-NOTICES.txt")
    .split(/^-{80}\n/m)
    .slice(1);
  expect(notices.map((notice) => notice.split(" ")[0])).toEqual(
    expect.arrayContaining([...libraries, "commander", "yoga-layout"]),
  );
  expect(notices.filter((notice) => !/copyright/i.test(notice))).toEqual([]);
});

test("it depends on exactly the packages that its libraries import", () => {
  const code = filesIn(join(installed, "dist")).filter((path) =>
    /^(library\/.*|engine|content|testing)\.js$/.test(path),
  );
  const imported = code.flatMap(
    (path) => read(join("dist", path)).match(/(?<=^(import|}).* from ")(?!node:)(@[\w-]+\/)?[\w-]+/gm) ?? [],
  );
  expect([...new Set(imported)].sort()).toEqual(libraries.toSorted());
  expect(existsSync(join(home, "node_modules/vitest"))).toBe(false);
});

test("its engine is typed, and it and the testing kit run from there", () => {
  writeFileSync(
    join(home, "typed.ts"),
    `import { labGame, type LabParts } from "midnight-fryer";
    import type { CampaignView, LabAction, NightState, TravelContent } from "midnight-fryer";
    import { type Content, loadPacks, translator } from "midnight-fryer/content";
    import { mountGame } from "midnight-fryer/testing";
    export type Named = [CampaignView, LabAction, NightState];
    const content: Content = (await loadPacks([])).content;
    export const travel: TravelContent = content;
    export const reached: number = (await mountGame("lab", { content })).session.state.ante;
    // @ts-expect-error: there is no such message.
    translator(content, "en")("app.nmae");
    export const ante = (state: LabParts["state"]): number => state.ante;
    // @ts-expect-error: the types are real, so a wrong action is caught.
    export const wrong: Parameters<typeof labGame.reduce>[2] = { type: "dance" };`,
  );
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "typed.ts"];
  const checked = spawnSync(process.execPath, [TSC, ...flags], { cwd: home });
  expect([checked.status, String(checked.stdout)]).toEqual([0, ""]);

  const script = `
    import * as engine from "midnight-fryer";
    import { builtInContent, mountGame } from "midnight-fryer/testing";
    const content = builtInContent();
    for (const game of [engine.campaignGame, engine.labGame, engine.travelGame, engine.nightGame]) {
      const { state } = game.start(content, { seed: "s", options: {}, unlocks: game.freshProgress(content) });
      console.log(game.mode, game.reduce(content, state, game.legalActions(content, state)[0]).ok);
    }
    const screen = await mountGame("campaign", { language: "ko" });
    console.log(screen.press("enter").text().split("\\n")[0]);
    screen.unmount();`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: home,
    env: { ...process.env, NODE_ENV: "test" },
  });
  expect(String(printed)).toMatch(/^campaign true\nlab true\ntravel true\nnight true\n 1일째 · 3\/1 월/);
});

test("the manual's programs compile under strict tsc, and run from there as they are", () => {
  const manual = join(home, "manual");
  mkdirSync(join(manual, "node_modules"), { recursive: true });
  symlinkSync(resolve("node_modules/vitest"), join(manual, "node_modules/vitest"));
  const files = programs().map(({ at, language, code }) => {
    const name = `${at.replace(/\W/g, "-")}${code.includes('"vitest"') ? ".test" : ""}.${language}`;
    writeFileSync(join(manual, name), code);
    return { name, code };
  });
  const env = {
    ...process.env,
    NODE_ENV: "test",
    PATH: `${dirname(command[0])}:${process.env.PATH}`,
    XDG_CONFIG_HOME: folder,
  };
  const node = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: manual,
      env,
      encoding: "utf8",
    });
    expect(status, `${args}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  };
  const typed = files.map(({ name }) => name).filter((name) => name.endsWith(".ts"));
  // Vitest's own types need packages that are not installed here.
  node(TSC, "--strict", "--skipLibCheck", "--module", "nodenext", "--outDir", ".", ...typed);
  node("node_modules/vitest/vitest.mjs", "run", "--update", ".test.js");
  for (const { name, code } of files.filter(({ name }) => !name.includes(".test."))) {
    const printed = node(name.replace(/\.ts$/, ".js"));
    // A comment after a `console.log` is what it prints.
    for (const [, said] of code.matchAll(/console\.log\(.*; \/\/ (.*)/g))
      expect(printed, name).toContain(said);
  }
  expect(typed.length).toBeGreaterThan(3);
});

test.each(MODES)("its command plays %s", async (mode) => {
  const game = await start(["play", mode, "--lang", "en"], { command, cwd: home }).waitFor("? help");
  const edges = (screen) => `${screen.split("\n")[0]}${screen.split("\n").at(-1)}`;
  const first = edges(game.text());
  await game.send("\r").waitFor((screen) => edges(screen) !== first);
  expect(await game.send("\x03").exited()).toBe(130);
});

test("its command follows an edit to the installed content", async () => {
  appendFileSync(
    join(installed, "content/shop/characters.yaml"),
    "\n---\nevents:\n  - { id: x, kind: opportunity, weight: 999999, title: Edited in place, text: Yes., effects: { cash: 1 } }\n",
  );
  const listed = execFileSync(command[0], ["catalog", "--json", "--lang", "en", "--saves", folder], {
    cwd: home,
    maxBuffer: 1 << 26,
  });
  expect(String(listed)).toContain("Edited in place");
});
