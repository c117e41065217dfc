import { expect, test } from "vitest";
import { openStream, pick } from "../../../src/engine/random.js";
import { content } from "../../support/content.js";
import { showCampaign, veteran } from "../../support/screens.js";
import { mondayTable, Table } from "../../support/shop.js";

const shop = (screen) => screen.session.state.shop;

/** A Monday on the game's own content, with no event waiting. */
function monday() {
  const table = mondayTable([], (own) => Object.assign(own, { orders: content.orders }));
  table.shopState.character = "chef";
  return table.do("suggestWeek");
}

test("the board opens by itself on Monday, and its choices reach the shop", async () => {
  const screen = await showCampaign(monday());
  expect(screen.text()).toContain("[Board]");
  screen.press("1", "1", "tab", "1", "3");
  expect(shop(screen).markets[0].stores[0].special).toBeDefined();
  expect(shop(screen).week.dice[4].use).toBeDefined();
  expect(screen.press("escape").text()).not.toContain("[Board]");
  expect(screen.press("p").text()).toContain("[Board]");
});

test("the plan is edited a day or a row at a time, and a full day says why", async () => {
  const table = monday();
  table.shopState.weekPlan = Array(7).fill([]);
  const screen = (await showCampaign(table, { progress: veteran })).press("tab", "tab", "3");
  const prepared = () => shop(screen).weekPlan.map((day) => day.some(({ work }) => work === "prepare"));
  expect(prepared()).toEqual([false, false, true, false, false, false, false]);
  screen.press("8");
  expect(prepared()).not.toContain(false);
  const fill = (name) => {
    for (let row = 0; row < 40 && !screen.text().includes(`> ${name}`); row++) screen.press("down");
    return screen.press("1");
  };
  for (const name of ["Cook", "Flyers", "Management"]) fill(name);
  expect(shop(screen).weekPlan[0]).toHaveLength(4);
  expect(fill("Time off").text()).toContain("A day has only 12 hours.");
});

test("the last die of a tradition asks what comes off a full wall, and the moment is marked", async () => {
  const table = monday();
  table.shopState.week.openings = [];
  table.shopState.week.dice = [{ roll: 5, spent: false }];
  table.shopState.traditions = {
    ...table.shopState.traditions,
    held: ["the-usual", "head-to-head"],
    open: [{ id: "dice-jar", slots: [{ min: 1, max: 10, isFilled: false }] }],
  };
  const screen = (await showCampaign(table)).press("tab", "2", "1");
  expect(screen.text()).toContain("which comes down?");
  expect(screen.press("2").text()).toContain("The dice crock goes up on the wall.");
  expect(shop(screen).traditions.held).toEqual(["the-usual", "dice-jar"]);
  expect(screen.press("enter").text()).not.toContain("A new tradition");
});

test("an order cannot be ticked before the special has its trait", async () => {
  const table = monday();
  const kind = content.orders.find(({ trait }) => trait === "crisp").id;
  table.shopState.week.orders = [{ kind, day: 11, boxes: 10, price: 20_000, packed: 0, goods: 0 }];
  const screen = await showCampaign(table);
  expect(screen.press("2").text()).toContain("Choose a crisp special first.");
  expect(shop(screen).week.orders[0].takenBy).toBeUndefined();
  screen.press("1", "end", "enter", "2");
  expect(shop(screen).week.orders[0].takenBy).toBe("player");
});

test("a failed check is pushed with a die from the hand", async () => {
  const table = monday().rig(97);
  table.shopState.week.dice = [{ roll: 20, spent: false }];
  const screen = (await showCampaign(table)).press("escape", "2", "1");
  expect(screen.text()).toContain("u push");
  expect(screen.press("d", "u").session.events[0].roll).toMatchObject({ roll: 20, pushed: true });
});

test.each(["en", "ko"])(
  "random keys on the week's screen in %s never crash it or overflow it",
  async (language) => {
    const screen = await showCampaign(monday(), { language });
    const stream = openStream(language, "week keys");
    const keys = [..."1234568gdup", "tab", "tab", "enter", "escape", "down", "left", "right"];
    for (let press = 0; press < 100; press++) {
      if (press === 70) screen.resize(160, 48);
      expect(screen.press(pick(stream, keys)).overflows()).toEqual([]);
    }
  },
);

/** Each Monday it picks the special and an order, places a die on a crowd, and tries two openings and a tradition. */
const MONDAY = ["1", "1", "2", "tab", "1", "5", "2", "1", "4", "1", "6", "1"];

test("a season from the screen takes under a quarter of 1,500 key presses", {
  timeout: 120_000,
}, async () => {
  const screen = await showCampaign(new Table(content, "keys", "chef"));
  const counts = { all: 0, dismissing: 0 };
  let planned = 0;
  function press(key, dismisses = false) {
    counts.all++;
    counts.dismissing += Number(dismisses);
    screen.press(key);
  }
  press("e");
  while (shop(screen).day <= 91 && counts.all < 1000) {
    const text = screen.text();
    const keys = text.trimEnd().split("\n").at(-1);
    if (keys.includes("continue")) {
      // After a choice, the key that runs the week also closes its outcome.
      const goesOn = keys.includes("run week") && !text.includes("╭ Day");
      press(goesOn ? "w" : "enter", !goesOn);
    } else if (text.includes("[Board]") && planned < shop(screen).day) {
      planned = shop(screen).day;
      for (const key of shop(screen).day < 15 ? ["1", "1"] : MONDAY) press(key);
    } else press(keys.includes("run week") ? "w" : "enter");
  }
  expect(counts.dismissing / counts.all).toBeLessThan(1 / 5);
  expect(counts.all).toBeLessThan(1500 / 4);
});
