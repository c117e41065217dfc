// Each outing played from the day screen and back to it, by keys alone.
import { expect, test } from "vitest";
import { outAndAbout } from "../../../src/gallery/campaign.js";
import { content } from "../../support/content.js";
import { campaignOn, showCampaign, tableAt } from "../../support/screens.js";

const out = (...keys) =>
  showCampaign(tableAt(outAndAbout(content)), { playback: 0 }).then((screen) => screen.press("o", ...keys));
const whole = (screen) => screen.session.state;

function until(screen, text, act = () => screen.advance(500)) {
  for (let tries = 0; tries < 400 && !screen.text().includes(text); tries++) act();
  expect(screen.text()).toContain(text);
  expect(screen.overflows()).toEqual([]);
  return screen;
}

test("going home from the Lab's menu asks in sight, with the menu closed", async () => {
  const screen = await showCampaign(tableAt(outAndAbout(content).try("goOut", { to: "lab" })));
  const text = screen.press("2", "escape", "2").text();
  expect(text).toContain("The beaker will keep");
  expect(text).not.toContain("Give up");
});

test("Go out is not on the menu until the story has opened something", async () => {
  expect((await showCampaign(campaignOn(3))).press("o").text()).not.toContain("Go out");
  const later = (await showCampaign(campaignOn(6))).press("o").text();
  expect(later).toContain("The back room");
  expect(later).not.toMatch(/The mountain|A trip/);
});

test("Esc leaves a category on any day, and only then pauses", async () => {
  const screen = await showCampaign(campaignOn(7));
  screen.press("e");
  until(screen, "1 Cook", () => screen.press("escape"));
  expect(screen.press("1", "escape").text()).not.toMatch(/Paused|Today ›/);
  expect(screen.press("escape").text()).toContain("Paused");
});

test("a visit to the Lab ends on what it brought, on the same day", async () => {
  const screen = await out("1", "1");
  expect(screen.text()).not.toContain("Unlock all");
  screen.clickOn("New run").press("escape").clickOn("Give up").press("2");
  until(screen, "Back to the shop");
  expect(screen.text()).not.toContain("Title screen");
  until(screen.press("enter"), "The beaker has gone cold");
  expect(screen.press("enter").text()).toContain("Day 40");
  expect(whole(screen).outings.away).toBeUndefined();
});

test("leaving an outing that has come to nothing asks first", async () => {
  const screen = await out("1", "1", "escape");
  expect(whole(screen.press("enter")).outings.away.to).toBe("lab");
  until(screen.press("escape", "2"), "empty-handed");
});

test("turning back from a trip before the run asks first too", async () => {
  const screen = await out("2", "1");
  until(screen, "Back to the shop", () => screen.press("enter").advance(500));
  expect(screen.press("2").text()).toContain("The day is spent already");
  expect(whole(screen).outings.away.to).toBe("travel");
  until(screen.press("2"), "empty-handed");
});

test("a missed appointment offers another day or the way home, and the shut day is reported", async () => {
  const screen = await out("2", "1");
  until(screen, "Back to the shop", () => screen.press("enter").advance(500));
  until(screen.press("enter"), "Stay another day", () => screen.press("r").advance(1000));
  expect(screen.text()).not.toMatch(/> \d Stay another day/);
  expect(whole(screen).shop.day).toBe(40);
  until(screen.clickOn("Back to the shop"), "You were late in Osaka");
  until(screen.press("enter"), "Day 40 (Fri): the till");
  expect(whole(screen).shop.report.sold).toBe(0);
});

test("a night shows the till, the village, the death and the morning, in that order", async () => {
  const screen = await out("3", "1");
  until(screen, "the till");
  expect(screen.text()).not.toContain("r repeat");
  until(screen.press("enter"), "Back to the shop");
  until(screen.press("enter", "enter"), "Wake in the shop", () =>
    screen.press(...(screen.text().includes("Take a") ? ["1"] : ["right", "space"])).advance(1000),
  );
  until(screen.advance(500).press("enter"), "You fell at Shrine Pass");
  expect(whole(screen).shop).toMatchObject({ day: 41 });
  expect(screen.text()).toContain("Mountain birds +");
});

test("a recruit is put on the shift from its own screen", async () => {
  const screen = await out("4", "down", "down", "w");
  expect(whole(screen).outings.shift).toEqual(["broom", "snail-bride"]);
  expect(screen.text()).toContain("Shift 2/5");
});

test("the difficulty is chosen with the owner", async () => {
  const screen = (await showCampaign(undefined)).press("right", "enter");
  expect(whole(screen).difficulty).toBe("hard");
});

test("the mountain's offer warns of waking weak, with the fatigue that the morning then brings", async () => {
  const offerAt = async (fatigue) => {
    const scenario = outAndAbout(content).with(({ shopState }) => {
      Object.assign(shopState, { fatigue, hours: 0, plan: [], weekPlan: null });
    });
    return (await showCampaign(tableAt(scenario))).press("o", "3");
  };
  expect((await offerAt(10)).text()).not.toContain("You wake at");
  const tired = await offerAt(40);
  expect(tired.text()).toContain("You wake at 65/60: weak");
  expect(tired.overflows()).toEqual([]);
  expect(whole(tired.press("2")).shop).toMatchObject({ day: 41, fatigue: 65 });
});
