import { describe, expect, onTestFinished, test } from "vitest";
import { FULL_HEAT } from "../../../src/engine/night/fight/heat.js";
import { landOf, TILE } from "../../../src/engine/night/fight/land.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { offering, veteran as veteranOn } from "../../../src/gallery/night.js";
import { mountExhibit, mountGame } from "../../../src/gallery/testing.js";
import { Remarks } from "../../../src/text/night/remarks.js";
import { Game, STAGES, unarmed } from "../../engine/night/support.js";
import { content, en } from "../../support/content.js";
import { closing, exhibitsOf } from "../../support/screens.js";

const COUNT = 1250;
const SETTLE = 400;

async function open(game, options = {}) {
  const screen = await mountGame("night", { state: game.state, content: game.content, ...options });
  onTestFinished(() => screen.unmount());
  return screen;
}

const fieldOf = (screen) => screen.session.state.night.field;
const exhibits = await exhibitsOf("night");
const veteran = () => veteranOn(content);

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(exhibits)("the %s screen", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(screen.text()).toMatchSnapshot();
    expect(screen.press("?").overflows()).toEqual([]);
  });

  test("every card and item fits its dialog", async () => {
    const inThrees = (list) =>
      list.flatMap((_, at) => (at % 3 === 0 ? [list.slice(at, at + 3).map(({ id }) => id)] : []));
    const worn = {
      weapon: "shaman-fan",
      hat: "sangmo",
      robe: "hemp-shroud",
      shoes: "cloud-shoes",
      charm: "fox-bead",
    };
    const games = [
      ...inThrees(content.cards).map((offer) => offering(veteran().enter(), "card", offer)),
      ...inThrees(content.items).map((offer) =>
        offering(veteran().set({ gear: worn }).enter(), "reward", offer),
      ),
    ];
    // With these met, an offer has both its advice and a note.
    const met = ["climb", "cards.choice", "cards.places", "cards.unions"];
    for (const game of games) expect((await open(game, { language, met })).overflows()).toEqual([]);
  });

  test("every stage, hero and trait fits its list", async () => {
    const screen = (await open(veteran().set({ omens: 1 }), { language })).press("1");
    for (const _ of STAGES) expect(screen.press("down").overflows()).toEqual([]);
    screen.press("escape", "6");
    for (const _ of content.heroes) expect(screen.press("down").overflows()).toEqual([]);
    screen.press("escape", "2");
    for (const _ of content.traits) expect(screen.press("down").overflows()).toEqual([]);
  });

  test("the busiest rest fits", async () => {
    const game = new Game({ traits: { warmth: 50 }, level: 60 }).enter();
    for (const { id } of content.enemies) game.kill(id).arrange(({ field }) => field.foes.splice(0));
    const screen = (await open(game.clearSegment(), { language, reducedMotion: true })).advance(SETTLE);
    expect(screen.overflows()).toEqual([]);
  });

  test("every shelf of the collection fits", async () => {
    const screen = closing(await mountExhibit("night/collection", { language }));
    for (let shelf = 0; shelf < 5; shelf++) expect(screen.press("right", "end").overflows()).toEqual([]);
  });
});

describe("playing", () => {
  const playing = async (game = new Game({ rules: unarmed }).enter(), options = {}) =>
    (await open(game, options)).advance(COUNT);

  test("nothing moves until the count is over, and a direction given during it is kept", async () => {
    const screen = (await open(new Game().enter())).press("right", "space").advance(1100);
    expect(fieldOf(screen).tick).toBe(0);
    expect(fieldOf(screen.advance(300)).hero).toMatchObject({ walk: 1, airborne: 0 });
  });

  test.each([
    ["x", "x"],
    ["Tab", "\t"],
    ["0", "0"],
    ["x with a Korean input method on", "ㅌ"],
  ])("%s dashes", async (_name, bytes) => {
    const screen = await playing();
    expect(fieldOf(screen.type(bytes).advance(400)).hero.x / PX).toBe(28 + 21);
  });

  test("a pause stops time, and Korean keys work in it", async () => {
    const screen = (await playing()).type("ㅔ");
    const { tick } = fieldOf(screen);
    expect(fieldOf(screen.advance(500)).tick).toBe(tick);
    expect(screen.text()).toContain("Closing the game here counts as a");
    expect(fieldOf(screen.type("ㅔ").advance(COUNT + 100)).tick).toBeGreaterThan(tick);
  });

  test("keys meant for the fight do not pick a card, and play goes on after a count", async () => {
    const screen = await playing(new Game({ exp: 135 }).enter().meet("broom", 30, { hp: 0 }));
    screen.press("1", "enter").advance(SETTLE).press("space");
    expect(screen.text()).toContain("Level 2! Take a card");
    const { night } = screen.session.state;
    screen.press("right", "enter").advance(1100);
    expect(screen.session.state.night).toMatchObject({
      kit: { cards: { [night.choice.offer[1]]: 1 } },
      field: { tick: 1 },
    });
    expect(fieldOf(screen.advance(300)).tick).toBeGreaterThan(1);
  });

  test("a card can be clicked", async () => {
    const screen = await open(offering(new Game().enter(), "card", ["static", "salt", "one-more"]));
    expect(screen.clickOn("Coarse salt").session.state.night.kit.cards).toEqual({ salt: 1 });
  });

  test("a death rings the bell, and one key goes again", async () => {
    const screen = await playing(new Game().enter().meet("broom", 0, { hp: 1e6 }), { bell: true });
    expect([screen.bells, screen.text().includes("Stub broom touched you.")]).toEqual([1, true]);
    expect(screen.advance(SETTLE).press("2").session.state.night).toMatchObject({
      phase: "fight",
      deaths: 1,
    });
  });

  test("a boss comes apart before its reward is offered", async () => {
    const game = new Game({ level: 30 }).enter().toLair();
    game.arrange(({ field }) => (field.hunt = null));
    const screen = await playing(game.arrange(({ field }) => Object.assign(field.foes[0], { hp: 0 })));
    expect(screen.text()).toContain("[%%%%%%%]");
    expect(screen.advance(1400).text()).toContain("What it left behind");
  });

  test("a long shot that comes off in a lair is shown before the crossroads, and only once", async () => {
    const game = new Game().enter().toLair();
    game.state.roster = { ...game.roster, fallen: Array(900).fill("ghost-fire") };
    const screen = await open(game.toCrossroads());
    expect(screen.advance(700).text()).toContain("Spirit binder: Ghost fire");
    expect(screen.press("enter").advance(SETTLE).press("4").text()).toContain("Captured:");
    expect(screen.press("escape").text()).toContain("Return to the village");
  });

  test("the slower setting slows the game and marks the climb", async () => {
    const screen = (await open(new Game(), { speed: 70 })).press("1", "enter").advance(1200).advance(1000);
    expect(fieldOf(screen).tick).toBeCloseTo(42, -0.7);
    expect(screen.session.state.night.climb.slower).toBe(true);
  });

  test("a larger window shows no more of the enemies", async () => {
    const game = () => new Game().enter().meet("jangseung", 57);
    const screen = await open(game(), { columns: 100, rows: 34 });
    expect(screen.overflows()).toEqual([]);
    expect(screen.text()).not.toContain("(O,O)");
    expect((await open(game().meet("jangseung", 40), { columns: 100, rows: 34 })).text()).toContain("(O,O)");
  });
});

test("a glaze asks for its weapon, and Esc goes back to the offer", async () => {
  const screen = (await open(offering(veteran().enter(), "card", ["lemon", "soy"]))).advance(SETTLE);
  expect(screen.press("1", "escape").advance(SETTLE).text()).toContain("Take a glaze");
  expect(screen.press("2").text()).toContain("Soy: on which weapon?");
  expect(screen.press("2").session.state.night.kit.glazes).toEqual({ soy: "salt" });
});

test("a large window shows the weapons and their glazes over the fight", async () => {
  const game = veteran().set({ cards: { salt: 1, lemon: 1 }, glazes: { lemon: "salt" } });
  const screen = (await open(game.enter(), { columns: 160, rows: 48 })).advance(COUNT);
  expect(screen.text()).toMatch(/Salt 1.*\n.*0% Lemon/);
});

test("after a first climb, the village opens one place with each visit to another", async () => {
  const stage = content.nightStages[0];
  const screen = await open(new Game({ cleared: [stage.id], met: [stage.lair.boss] }), { met: ["climb"] });
  const places = () => screen.text().match(/\d (Traits|Equipment|Recruits|Food|Practi[cs]e)/g);
  expect(places()).toEqual(["2 Traits"]);
  screen.press("2", "escape");
  // Food waits for someone to eat it.
  expect(places()).toEqual(["2 Traits", expect.stringMatching(/4 Practi/)]);
});

test.each(["en", "ko"])(
  "in %s, the list of stages gains who is left to catch, and then bait",
  async (language) => {
    const parts = { en: [/to catch/, /No bait/], ko: [/남은 영입/, /미끼 없/] }[language];
    const screen = await open(new Game({ cleared: [content.nightStages[0].id] }), {
      met: ["climb"],
      language,
    });
    const shown = [["1"], ["escape", "1"]].map((keys) => {
      const text = screen.press(...keys).text();
      expect(screen.overflows()).toEqual([]);
      return parts.map((part) => part.test(text));
    });
    expect(shown).toEqual([
      [true, false],
      [true, true],
    ]);
  },
);

test("a newcomer is warned of the first thorns, once, before reaching them", () => {
  const { field } = veteran().enter().state.night;
  const route = ["lane", "bramble"];
  const thorns = landOf(content, route).mark.indexOf("^") * TILE;
  const saidAt = (remarks, x, tick) => {
    const now = { ...field, route, tick, foes: [], allies: [], lesson: null, hero: { ...field.hero, x } };
    remarks.follow([], now);
    return remarks.current(now)?.text;
  };
  const remarks = new Remarks(content, en, new Set(), true);
  expect(saidAt(remarks, thorns - 70 * PX, 0)).toBeUndefined();
  expect(saidAt(remarks, thorns - 30 * PX, 60)).toContain("thorns ahead");
  expect(saidAt(remarks, thorns - 30 * PX, 600)).toBeUndefined();
  expect(saidAt(new Remarks(content, en, new Set()), thorns - 30 * PX, 0)).toBeUndefined();
});

test("a newcomer is told of a quarry without its condition", () => {
  const field = { ...veteran().enter().state.night.field, lesson: null };
  const said = [true, false].map((isNewcomer) => {
    const remarks = new Remarks(content, en, new Set(), isNewcomer);
    remarks.follow([{ type: "quarry", step: "marked", character: "broom" }], field);
    return remarks.current(field).text;
  });
  expect(said).toEqual(["Quarry: Stub broom", "Quarry: Stub broom · Jump while it is tied"]);
});

test("a newcomer's oil, and its key, come when it is first hot", async () => {
  const game = veteran().enter();
  const screen = (await open(game, { met: ["climb"] })).advance(COUNT);
  expect(screen.text()).not.toMatch(/Oil|boil/);
  const hot = structuredClone(game.state);
  hot.night.climb.heat = FULL_HEAT - 1;
  const later = (await open({ ...game, state: hot }, { met: ["climb"] })).advance(COUNT).press("right");
  for (let second = 0; second < 10 && !later.text().includes("The oil is hot"); second++) later.advance(1000);
  expect(later.text()).toMatch(/The oil is hot.* d boil/s);
});

test("a village offers a newcomer only what can be used", async () => {
  // Wisps can come from the shop before a first climb.
  const games = [new Game(), new Game({ wisps: 1 }), new Game({ cleared: [content.nightStages[0].id] })];
  const shown = [];
  for (const game of games) shown.push((await open(game)).text().includes("Equipment"));
  expect(shown).toEqual([false, false, true]);
});

test.each(["en", "ko"])("in %s, a newcomer's offers of cards gain one part each", async (language) => {
  const parts = {
    places: /\d\/\d/,
    unions: new RegExp(content.cards.find(({ id }) => id === "storm").name[language]),
    pass: / n /,
  };
  const ideas = ["choice", ...Object.keys(parts)];
  for (const at of ideas.keys()) {
    const game = offering(veteran().enter(), "card", ["static", "salt", "one-more"]);
    const met = ["climb", "cards.ranks", ...ideas.slice(0, at).map((idea) => `cards.${idea}`)];
    const screen = (await open(game, { met, language })).advance(SETTLE);
    const dialog = screen.text().slice(screen.text().indexOf("╭"));
    expect(Object.keys(parts).filter((part) => parts[part].test(dialog))).toEqual(ideas.slice(1, at + 1));
    expect(screen.overflows()).toEqual([]);
  }
});
