import { expect, test } from "vitest";
import { CONTROLS, clashOf, isControl, keyOf, readKeymap } from "../../src/content/controls.js";
import { gallery, mountApp, mountExhibit } from "../../src/gallery/testing.js";
import { scratch } from "../support/command.js";
import { en, ko } from "../support/content.js";
import { closing } from "../support/screens.js";

const keyBar = (screen) => screen.text().split("\n").at(-1);
const open = async (id, keys) => closing(await mountExhibit(id, { keys }));

test("every control is named in both languages, and no two defaults clash", () => {
  for (const t of [en, ko]) expect(CONTROLS.filter((control) => !t.has(`control.${control}`))).toEqual([]);
  expect(CONTROLS.filter((control) => clashOf({}, control, keyOf({}, control)))).toEqual([]);
});

test("a key is moved, refused where it clashes, kept for the next start, and reset", () => {
  const saves = scratch();
  const screen = closing(mountApp(saves)).press("7", "9").clickOn("Switch the look");
  expect(screen.press("e").text()).toContain("e is taken by 'End the day'");
  expect(screen.press("enter", "3").text()).toContain("Menus need 3");
  expect(screen.press("enter", "enter").text()).toContain("Choose a letter");
  // With a Korean input method on, ㅓ is the j key.
  expect(screen.press("enter", "ㅓ").text()).toContain("Switch the look is now j");
  const next = closing(mountApp(saves));
  expect(keyBar(next)).toContain("j look");
  const before = next.text();
  expect([next.press("a").text() === before, next.press("j").text() === before]).toEqual([true, false]);
  next.press("7", "9", "end", "enter", "2");
  expect(keyBar(closing(mountApp(saves)))).toContain("a look");
});

test.each([
  ["campaign/first-morning", { "shop.books": "k" }, "b", "k", "The books"],
  ["lab/aiming", { "lab.build": "k" }, "b", "k", en("lab.build")],
  ["travel/lesson", { pause: "k" }, "p", "k", "Rule book"],
  ["night/fight", { pause: "k" }, "p", "k", "Rule book"],
])("in %s the new key works and the old one does not", async (id, keys, old, moved, shows) => {
  const screen = await open(id, keys);
  const before = screen.text();
  expect(screen.press(old).text()).toBe(before);
  expect(screen.press(moved).text()).not.toBe(before);
  expect(screen.text()).toContain(shows);
});

test("key bars and help name the player's keys, and the arrows still work in menus", async () => {
  const keys = { up: "k", down: "j", "shop.end": "y", "lab.tilt-left": ",", "lab.tilt-right": "." };
  const shop = await open("campaign/first-morning", keys);
  expect(keyBar(shop)).toMatch(/kj choose.*y end day/);
  expect(shop.press("j", "down").text()).toContain("> 3 ");
  expect(shop.press("?").text()).toContain("press y to trade");
  expect(keyBar(await open("lab/aiming", keys))).toContain(",. tilt");
  expect(keyBar(await open("night/fight", { "night.left": "h", "night.right": "l" }))).toContain("hl walk");
});

test("the runner jumps and slides on the player's keys", async () => {
  const keys = { "travel.jump": "w", "travel.slide": "up" };
  const after = async (...pressed) =>
    (await open("travel/lesson", keys))
      .advance(1500)
      .press(...pressed)
      .advance(150)
      .text();
  const usual = async (key) => (await open("travel/lesson", {})).advance(1500).press(key).advance(150).text();
  const scene = (text) => text.split("\n").slice(6, -1).join("\n");
  expect(scene(await after("w"))).toBe(scene(await usual("space")));
  expect(scene(await after("up"))).toBe(scene(await usual("down")));
  expect(scene(await after("space"))).toBe(scene(await after()));
  expect(scene(await after("w"))).not.toBe(scene(await after()));
  expect(await after()).toContain("left click, or w");
});

test("a saved keymap loses only what is unknown or clashes", () => {
  const swapped = { "shop.end": "r", "shop.repeat": "e" };
  expect(readKeymap({ ...swapped, fly: "z", look: "\x1b[2J", help: 7, "lab.swap": "b" })).toEqual(swapped);
  for (const odd of [null, "abc", 3, []]) expect(readKeymap(odd)).toEqual({});
});

test("keys chosen in version 0.1 stand, and a later control that had one of them moves to a free key", () => {
  const chosen = {
    look: "l",
    "night.left": "a",
    "night.right": "d",
    "night.stop": "s",
    "night.dash": "c",
    "shop.end": "n",
    "shop.week": "v",
    "lab.swap": "y",
  };
  const keymap = readKeymap(chosen);
  expect(keymap).toMatchObject(chosen);
  expect(CONTROLS.filter((control) => clashOf(keymap, control, keyOf(keymap, control)))).toEqual([]);
});

test("every letter on a key bar can be moved", async () => {
  const fixed = [];
  for (const exhibit of await gallery()) {
    if (
      !/^(campaign\/first-morning|campaign\/menu-and|lab\/(aiming$|shop|result)|night\/(fight|cards)|recruits\/full)/.test(
        exhibit.id,
      )
    )
      continue;
    const { display } = closing(await mountExhibit(exhibit));
    const firsts = display.bindings().flatMap(({ keys, label }) => (label ? keys.slice(0, 1) : []));
    expect(firsts.length).toBeGreaterThan(2);
    fixed.push(...firsts.filter((key) => key.length === 1 && !isControl(key)));
  }
  expect(fixed).toEqual([]);
});
