import { describe, expect, onTestFinished, test } from "vitest";
import { household as householdOn } from "../../../src/gallery/recruits.js";
import { mountExhibit, mountGame } from "../../../src/gallery/testing.js";
import { Game } from "../../engine/night/support.js";
import { content } from "../../support/content.js";
import { closing, exhibitsOf } from "../../support/screens.js";

async function panel(game, language = "en") {
  const screen = await mountGame("night", { state: game.state, language });
  onTestFinished(() => screen.unmount());
  return screen.press("4");
}

const exhibits = await exhibitsOf("recruits");
const household = () => householdOn(content);
const recruitsOf = (screen) => screen.session.state.roster.recruits;

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(exhibits)("the panel: %s", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(screen.text()).toMatchSnapshot();
  });

  test("every recruit fits its row", async () => {
    const screen = await panel(new Game().recruit(...content.recruitable.map(({ id }) => id)), language);
    for (const _ of content.recruitable) expect(screen.press("down").overflows()).toEqual([]);
  });
});

test("a key adds and removes, the footer counts, and a full party offers a swap", async () => {
  const screen = await panel(household());
  expect(screen.press("2").text()).toContain("Captured: 4 · Party: 2");
  expect(screen.press("3", "4").text()).toContain("The party holds 3");
  expect(recruitsOf(screen.press("1")).map(({ inParty }) => inParty)).toEqual([false, true, true, true]);
  expect(screen.press("2").text()).toContain("Captured: 4 · Party: 2");
});

test("a short list has portraits, and a button for each", async () => {
  const screen = await panel(new Game().recruit("imp", "toad"));
  expect(screen.clickOn("[Add to party]").text()).toContain("Captured: 2 · Party: 1");
});

test("a starving recruit can be fed, with a Korean input method on", async () => {
  const screen = await panel(household());
  expect(screen.text()).toContain("Starving");
  expect(screen.type("ㄹ").press("enter").text()).not.toContain("Starving");
  expect(recruitsOf(screen)[0].hp).toBe(23);
});

test("it says when the skill is what was missing", async () => {
  const game = new Game();
  game.state.skills = [];
  const screen = await panel(game.enter().kill("broom").clearSegment().do("abandon").do("return"));
  expect(screen.text()).toContain("Stub broom: you lack the Spirit binder skill");
});

test.each(["en", "ko"])(
  "a bound soul is rolled for on screen, and then play goes on (%s)",
  async (language) => {
    const game = new Game().enter().tie("broom");
    game.arrange(({ field }) => Object.assign(field.hunt.quarry, { held: 999, done: 999 }));
    const screen = closing(await mountGame("night", { state: game.state, language }));
    expect(screen.advance(1500).advance(1500).overflows()).toEqual([]);
    expect(screen.text()).toMatchSnapshot();
    const { tick } = screen.session.state.night.field;
    expect(screen.press("enter").advance(2000).session.state.night.field.tick).toBeGreaterThan(tick);
  },
);

test("the dice are not given away by the party behind them", async () => {
  const game = new Game().enter().tie("broom");
  game.arrange(({ field }) => Object.assign(field.hunt.quarry, { held: 999, done: 999 }));
  const screen = closing(await mountGame("night", { state: game.state }));
  expect(screen.advance(1500).text()).toContain("Spirit binder");
  expect(screen.text()).not.toMatch(/joins|Clean sweep/);
});

test("one that is still wild can be sought, which packs its bait, and a miss gives away its riddle", async () => {
  const game = new Game({ wisps: 99 }).recruit("broom");
  game.state.roster = { ...game.roster, misses: { imp: 1 } };
  const screen = (await panel(game)).press("s");
  expect(screen.text()).toContain("29 still wild");
  expect(screen.text()).toContain("Condition: Run past, to its back");
  expect(screen.press("enter", "enter").session.state.roster.bait).toBe("whole-bird");
  expect(screen.press("down").text()).toContain("Condition: ?");
});

test("between two fights a member can be heard, and the newest catch can take a full party's place", async () => {
  const game = new Game().bring("imp", "toad", "crow");
  game.roster.recruits[0].bond = content.recruitRules.bond.hearts[0];
  game.enter().tie("broom");
  game.arrange(({ field }) => Object.assign(field.hunt.quarry, { held: 999, done: 999 }));
  game.wait(2).wait(2).takeCards().clearSegment().takeCards();
  const screen = closing(await mountGame("night", { state: game.state }));
  expect(screen.advance(1500).text()).toContain("Hear what Little dokkaebi has to say");
  screen.press("1", "1", "enter").advance(1500);
  expect(recruitsOf(screen)[0].answers).toEqual([0]);
  expect(screen.press("1").text()).toContain("Stub broom takes whose place?");
  expect(recruitsOf(screen.press("2")).map(({ inParty }) => inParty)).toEqual([true, false, true, true]);
});

test("a rest offers one from the bench who would break the stage's barriers", async () => {
  const game = new Game({ cleared: ["shrine-pass"] }).bring("toad").recruit("imp");
  const screen = closing(await mountGame("night", { state: game.enter("misty-mere").clearSegment().state }));
  expect(screen.advance(1500).text()).toContain("Barriers: Dokkaebi ✗");
  expect(screen.clickOn("Bring Little dokkaebi").text()).toContain("Barriers: Dokkaebi ✓");
});

test("a newcomer can be named as it joins", async () => {
  const game = new Game().enter().tie("broom");
  game.arrange(({ field }) => Object.assign(field.hunt.quarry, { held: 999, done: 999 }));
  const screen = closing(await mountGame("night", { state: game.state }));
  screen.advance(1500).advance(1500).press("2").type("Dusty").press("enter");
  expect(screen.advance(100).text()).toContain("1 Dusty");
});

test("the list of stages opens the panel for the chosen one, and comes back to it", async () => {
  const game = new Game({ cleared: content.nightStages.map(({ id }) => id) }).bring("toad");
  const screen = closing(await mountGame("night", { state: game.state })).press("1", "up", "p");
  expect(screen.text()).toContain("Barriers: White Summit");
  expect(screen.press("escape").text()).toMatch(/> 8 White Summit/);
});

test("no name is cut short in the list", async () => {
  const text = (await panel(new Game().recruit("mountain-lord", "gumiho", "imp", "toad")))
    .press("down", "down")
    .text();
  expect(text).toMatch(/The Lord of the Mountain +Striker/);
  expect(text).toMatch(/The Nine-Tailed Fox +Hexer +10/);
});

test("letting one go asks first", async () => {
  const screen = (await panel(household())).press("f", "6");
  expect(recruitsOf(screen.press("enter"))).toHaveLength(4);
  expect(screen.press("f", "6", "2").text()).toContain("Keep the deposit");
  expect(recruitsOf(screen.press("2"))).toHaveLength(4);
  expect(recruitsOf(screen.press("f", "6", "2", "1"))).toHaveLength(3);
});
