import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mount, mountApp, mountExhibit } from "../../src/gallery/testing.js";
import { dailySeed } from "../../src/storage/daily.js";
import { Line } from "../../src/ui/kit/line.js";
import { Panel } from "../../src/ui/kit/panel.js";
import { Screen } from "../../src/ui/kit/screen.js";
import { run, scratch } from "../support/command.js";
import { en } from "../support/content.js";
import { closing, exhibitsOf } from "../support/screens.js";

function withSaves(...slots) {
  const saves = scratch();
  const input = [{ type: "pickCharacter", character: "chef" }, { type: "endDay" }];
  for (const slot of slots)
    run(["headless", "campaign", "--seed", "1", "--slot", slot, "--saves", saves], { input });
  return saves;
}

const exhibits = await exhibitsOf("app");

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(exhibits)("%s", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(`\n${screen.text()}\n`).toMatchSnapshot();
  });

  test("the saves, and the collection", async () => {
    const screen = closing(mountApp(withSaves("우리 가게", "evil\x1b[2J"), { language })).press("1");
    expect(`\n${screen.text()}\n`).toMatchSnapshot();
    await screen.press("escape", "5").waitFor("%");
    expect(`\n${screen.text()}\n`).toMatchSnapshot();
    expect(screen.overflows()).toEqual([]);
  });
});

test("a new campaign is saved under the name typed, and Continue opens it", async () => {
  const screen = closing(mountApp(scratch())).press("2").type("닭 집\r");
  await screen.waitFor("Shop for sale");
  screen.press("enter", "2", "enter", "e", "enter", "enter");
  expect(screen.press("escape", "2").text()).toMatch(/닭 집 .*\n.*Day 2 · ₩/);
  await screen.press("enter", "enter").waitFor("Day 2 · Tue");
  expect(screen.press("escape", "2", "2").type("닭 집\r").text()).toContain("That name is taken");
});

test("settings are kept for the next start", () => {
  const saves = scratch();
  closing(mountApp(saves)).press("7", "enter");
  expect(closing(mountApp(saves)).text()).toContain("새로 개업");
});

test("a damaged save is explained on screen", async () => {
  const saves = withSaves("s");
  const folder = join(saves, "slots/campaign");
  writeFileSync(join(folder, readdirSync(folder)[0]), "");
  const screen = await closing(mountApp(saves)).press("1", "1").waitFor("last good save");
  expect(screen.press("enter").text()).toContain("Day 1 · Mon");
});

test("the title runs no timer, and Quit quits", () => {
  let quit = false;
  const screen = closing(
    mountApp(scratch(), {}, () => {
      quit = true;
    }),
  );
  expect([screen.clock.pending, screen.press("8") && quit]).toEqual([0, true]);
});

test("the overflow check sees a clipped line and a row too many", () => {
  const screen = closing(
    mount(
      <Screen title="" help="">
        <Panel width={12} height={3}>
          <Line text="far too long for it" />
          <Line text="second" />
        </Panel>
      </Screen>,
    ),
  );
  expect(screen.overflows()).toEqual(["far too long for it", "second"]);
});

test("a slot is deleted only once that is confirmed", () => {
  const screen = closing(mountApp(withSaves("keep", "drop")));
  expect(screen.press("1", "d", "enter").text()).toContain("drop · Campaign");
  const left = screen.press("d", "2", "1").text();
  expect([left.includes("drop"), left.includes("keep · Campaign")]).toEqual([false, true]);
});

test("a save whose pack has gone can be opened as a copy, and is itself left alone", async () => {
  const [saves, pack] = [scratch(), scratch({ "a.yaml": "events: []" })];
  const input = [{ type: "pickCharacter", character: "chef" }];
  run(["headless", "campaign", "--slot", "s", "--saves", saves, "--content", pack], { input });
  const exported = () => run(["saves", "export", "s", "--saves", saves]).stdout;
  const before = exported();
  rmSync(pack, { recursive: true });
  const screen = await closing(mountApp(saves)).press("1", "1").waitFor("open a copy");
  await screen.press("enter").waitFor("Day 1 · Mon");
  expect(screen.press("e", "enter", "enter", "escape", "2").text()).toContain("s 2");
  expect(exported()).toBe(before);
});

test("today's seed is the date, in a slot that keeps it through a restart", async () => {
  const saves = scratch();
  const today = dailySeed();
  const screen = await closing(mountApp(saves)).press("4", "2").waitFor("The back room");
  expect(screen.text()).toContain(`Seed ${today}`);
  screen.press("2", "escape", "3", "2");
  expect(screen.clickOn(en("lab.again")).text()).toMatch(new RegExp(`The Lab +Seed ${today}`));
  expect(screen.press("escape", "4").text()).toMatch(/Campaign +not begun.*\n.*The Lab +(?!not begun)\S/);
  expect(dailySeed(new Date(2027, 0, 5, 23, 59))).toBe("2027-01-05");
});

test("the collection counts a campaign's finds, and opens each shelf", async () => {
  const screen = await closing(mountApp(withSaves("s")))
    .press("5")
    .waitFor("Lab codex");
  expect(screen.text()).toMatch(/Recipes .* 3\/\d+/);
  const tabs = ["[Reactions]", "The fridge", "[Recruits]", "[Spirits]", "[Recipes]", "[Events]", "[Endings]"];
  for (const [at, tab] of tabs.entries()) {
    expect(screen.press(String(at + 1)).text()).not.toContain("Lab codex");
    expect([screen.text().includes(tab), screen.overflows()]).toEqual([true, []]);
    screen.press("escape");
  }
});

test("a new campaign that is left before an owner is chosen leaves no save", async () => {
  const screen = await closing(mountApp(scratch())).press("2", "enter").waitFor("Shop for sale");
  expect(screen.press("escape", "1").text()).toContain("There is no saved game");
});

test.each([
  ["a new campaign", [], ["2", "enter"], "Shop for sale"],
  ["a saved one", ["mine"], ["1", "enter"], "Day 2 · Tue"],
])("Enter, pressed again while %s opens, does not open it twice", async (_name, slots, keys, arrived) => {
  const screen = closing(mountApp(withSaves(...slots))).press(...keys, "enter", "enter");
  await screen.waitFor(arrived);
  expect(screen.text()).not.toContain("another copy");
});
