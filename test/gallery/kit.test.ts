// The testing kit and `midnight-fryer/content`, as a developer meets them.
import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  loadPacks,
  mountApp,
  mountExhibit,
  mountGame,
  mountSave,
  PackError,
} from "../../src/gallery/testing.js";
import { run, scratch } from "../support/command.js";

const RICH = {
  "rich/pack.yaml":
    "shopRules: { start: { cash: 7654321 } }\nrecipes: [{ id: fried, name: Moon bird, about: Round., category: fried, price: 20000 }]",
};
const menuOf = (screen) => {
  const text = screen.press("m").text();
  screen.unmount();
  return text;
};

test("packs load into the engine's content and into mountGame", async () => {
  const pack = join(scratch(RICH), "rich");
  const { content, warnings } = await loadPacks([pack]);
  expect([content.shopRules.start.cash, warnings[0].code]).toEqual([7_654_321, "missing-ko"]);
  const screen = (await mountGame("campaign", { packs: [pack] })).press("enter");
  expect(screen.session.state.shop.cash).toBe(7_654_321);
  screen.unmount();
});

test("a pack's code runs only when it is allowed, and a mistake is thrown with its line", async () => {
  const pack = scratch({
    "pack.yaml": "pack: { code: mod.mjs }",
    "mod.mjs": "export default { conditions: [] };",
  });
  const mods = async (options) => (await loadPacks([pack], options)).mods.length;
  expect([await mods(), await mods({ allowCode: true })]).toEqual([0, 1]);
  const error = await loadPacks([scratch({ "a.yaml": "\nevnets: []" })]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PackError);
  expect(error.message).toMatch(/a\.yaml:2:1: error: `evnets` is unknown; did you mean `events`/);
});

test("mountSave opens a save's packs, and says so if one is gone", async () => {
  const [folder, saves] = [scratch(RICH), scratch()];
  const input = [{ type: "pickCharacter", character: "chef" }];
  run(["headless", "campaign", "--slot", "a", "--saves", saves, "--content", join(folder, "rich")], {
    input,
  });
  const file = join(folder, "a.json");
  run(["saves", "export", "a", file, "--saves", saves]);
  expect(menuOf(await mountSave(file))).toContain("Moon bird");

  const moved = join(scratch(), "elsewhere");
  renameSync(join(folder, "rich"), moved);
  await expect(mountSave(file)).rejects.toThrow(/rich, which is gone/);
  expect(menuOf(await mountSave(file, { packs: [moved] }))).toContain("Moon bird");
  expect(readdirSync(folder)).toEqual(["a.json"]);
});

test("an unknown mode, language, option, exhibit or key is named", async () => {
  await expect(mountGame("shop")).rejects.toThrow('no mode "shop". It can be campaign, lab, travel, night.');
  await expect(mountGame("lab", { language: "kr" })).rejects.toThrow('no language "kr". Did you mean "ko"?');
  await expect(mountGame("lab", { colums: 90 })).rejects.toThrow(
    'no option "colums". Did you mean "columns"?',
  );
  await expect(mountExhibit("lab/shpo")).rejects.toThrow('Did you mean "lab/shop"?');
  await expect(mountSave(join(scratch({ x: "{}" }), "x"))).rejects.toThrow(/x is not a .*save/);
  const screen = mountApp(scratch());
  expect(() => screen.press("Return")).toThrow(/no key "Return".*enter/);
  await expect(screen.waitFor("Never", 20)).rejects.toThrow(/"Never" did not appear in 20 ms:\n.*Settings/s);
  screen.unmount();
});

test.each(["staff", "letting-someone-go", "branches", "a-branch", "closing-a-branch"])(
  "the released id campaign/%s still opens a screen",
  async (name) => {
    const screen = await mountExhibit(`campaign/${name}`);
    expect(screen.text()).toContain("People");
    screen.unmount();
  },
);
