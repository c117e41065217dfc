import { expect, test } from "vitest";
import { openStream, pick } from "../../../src/engine/random.js";
import { campaignOn, showCampaign } from "../../support/screens.js";

const shop = (screen) => screen.session.state.shop;

test("the dice show their chance first, land after a moment, and then run no timer", async () => {
  const screen = (await showCampaign(campaignOn(1), { reducedMotion: false })).press("1", "2").advance(100);
  expect(screen.text()).toContain("75 or under passes");
  expect(screen.text()).not.toMatch(/Success|Failure/);
  const { roll } = screen.session.events[0];
  expect(screen.advance(600).text()).toMatch(
    new RegExp(`${roll.roll} [≤>] 75  ${roll.success ? "Success" : "Failure"}`),
  );
  // The shop's picture goes on moving a little longer.
  expect(screen.advance(2500).clock.pending).toBe(0);
});

test("a key skips the roll of an event without also dismissing its outcome", async () => {
  const table = campaignOn(3);
  table.campaignState.events.open = { event: "dangerous-stock", cast: {} };
  const screen = (await showCampaign(table, { reducedMotion: false })).press("2", "enter");
  expect(screen.text()).toMatch(/Success|Failure/);
  expect(screen.press("enter").text()).not.toContain("Dangerous stock");
});

test("a day can be played with the mouse alone", async () => {
  const screen = await showCampaign(undefined);
  screen
    .clickOn("Kang Do-yun")
    .clickOn("Advertise")
    .clickOn("1 Flyers")
    .clickOn("6 Prices")
    .clickOn("change")
    .clickOn("Esc back")
    .clickOn("8 Trade");
  expect(shop(screen)).toMatchObject({ character: "rider", day: 2, plan: [{ work: "flyers" }] });
  expect(shop(screen).markets[0].stores[0].products[0].price).toBe(21_000);
});

test("keys typed in one burst each meet the screen that the last one left", async () => {
  const screen = (await showCampaign(campaignOn(1))).type("1112e\r");
  expect(shop(screen).plan.map(({ work }) => work)).toEqual(["prepare", "cook"]);
});

test("letter keys work with a Korean input method on, and a paste presses none", async () => {
  const screen = (await showCampaign(campaignOn(1))).type("\x1b[200~eee\x1b[201~");
  expect(shop(screen).day).toBe(1);
  expect(shop(screen.type("ㄷ")).day).toBe(2);
});

test("only the top layer gets keys", async () => {
  const screen = (await showCampaign(campaignOn(1))).press("m", "e", "?", "right", "escape");
  expect([shop(screen).day, shop(screen).markets[0].stores[0].products[0].price]).toEqual([1, 20_000]);
  expect(screen.text()).toContain("Today's forecast");
});

test("a price can be typed, and a bad one says why", async () => {
  const screen = (await showCampaign(campaignOn(1))).press("m", "enter").type("19500\r");
  expect(screen.text()).toContain("steps of ₩1,000");
  expect(screen.display.cursor).toBeDefined();
  screen.type("\x7f\x7f\x7f000\r");
  expect(shop(screen).markets[0].stores[0].products[0].price).toBe(19_000);
});

test("a closed choice says what it needs, and cannot be taken", async () => {
  const table = campaignOn(3);
  table.shopState.cash = 5;
  table.campaignState.events.open = { event: "fryer-breakdown", cast: {} };
  const screen = (await showCampaign(table)).press("1");
  expect(screen.text()).toContain("Needs cash of ₩1,000,000 or more.");
  expect(screen.session.state.events.open).toBeDefined();
});

test("the language can be switched in the middle of a day", async () => {
  const screen = (await showCampaign(campaignOn(1))).press("escape", "4", "enter", "escape", "escape");
  expect(screen.text()).toContain("1일째 · 3/1 월 · 봄");
});

test("a larger window is used, and a smaller one gets a notice that fits and takes no keys", async () => {
  const screen = await showCampaign(campaignOn(1), { showAll: true });
  expect(screen.resize(100, 40).text().split("\n")[37]).toHaveLength(100);
  expect(screen.overflows()).toEqual([]);
  expect(screen.resize(40, 10).text()).toContain("Please make the window larger.");
  expect([screen.resize(6, 1).text(), screen.resize(1, 1).press("e").text()]).toEqual(["80x24", "!"]);
  expect(screen.resize(80, 24).text()).toContain("Day 1 · Mon");
});

test.each(["en", "ko"])("random keys in %s never crash a screen or overflow it", async (language) => {
  const table = campaignOn(40);
  table.shopState.cash = 60_000_000;
  const screen = await showCampaign(table, { language });
  const stream = openStream(language, "keys");
  const keys = [..."123456789mbsxrew?", "enter", "enter", "enter", "escape", "down", "up", "left", "right"];
  for (let press = 0; press < 250; press++) {
    expect(screen.press(pick(stream, keys)).overflows()).toEqual([]);
  }
  expect(shop(screen).day).toBeGreaterThan(42);
});

test("a launch says beforehand what it does to the kitchen, and afterwards what is on sale", async () => {
  const screen = await showCampaign(campaignOn(4));
  const kitchen = () => Number(/kitchen (\d+)/.exec(screen.text())[1]);
  const before = kitchen();
  const [, from, to] = /Kitchen (\d+) → (\d+)/.exec(screen.press("m", "down").text()).map(Number);
  expect(from).toBe(before);
  expect(to).toBeLessThan(from);
  screen.press("enter");
  expect(screen.text()).toContain(" is on the menu");
  expect(kitchen()).toBe(to);
});

test("a special that is not launched has a marked row for its price, and another to launch it", async () => {
  const table = campaignOn(4);
  const { recipe } = table.shopState.recipes[0];
  table.do("setSpecial", { recipe });
  const screen = (await showCampaign(table)).press("m", "down");
  expect(screen.text()).toMatch(/> 2 Scallion chicken Special/);
  expect(screen.text()).not.toMatch(/Kitchen \d+ →/);
  expect(screen.press("down").text()).toMatch(/> 3 Scallion chicken +Launch.*Kitchen \d+ →/s);
});
