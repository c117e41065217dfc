import { describe, expect, test } from "vitest";
import { BEER_HALL_IN_SUMMER, staged } from "../../../src/gallery/premises.js";
import { mountExhibit, mountGame } from "../../../src/gallery/testing.js";
import { THEME } from "../../../src/text/theme.js";
import { listen, script } from "../../plain/support.js";
import { content } from "../../support/content.js";
import { closing, exhibitsOf } from "../../support/screens.js";

const exhibits = await exhibitsOf("premises");
const LARGE = { columns: 160, rows: 48 };

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(exhibits)("%s", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(`\n${screen.text()}\n`).toMatchSnapshot();
  });
});

async function beerHall(change = (_shop) => {}, options = {}) {
  const { state } = staged(BEER_HALL_IN_SUMMER)(content).with(change);
  return closing(await mountGame("campaign", { state, ...options }));
}
const cellsOf = (screen) => {
  const { glyphs, fg, bg } = screen.cells();
  return glyphs.map((glyph, at) => `${glyph} ${fg[at]} ${bg[at]}`);
};

describe.each([true, false])("with ASCII %s", (ascii) => {
  test("a large window is mostly filled, and two shops on three days are six different pictures", async () => {
    const days = [
      "premises/a-first-morning-under-the-mountain",
      ...["a-beer-hall", "a-house-for-spirits"].flatMap((shop) =>
        ["summer", "winter"].map((season) => `premises/${shop}-in-${season}`),
      ),
      "premises/a-first-morning-by-the-station",
    ];
    const pictures = [];
    for (const id of days) {
      const screen = closing(await mountExhibit(id, { ascii, ...LARGE }));
      const { glyphs, bg } = screen.cells();
      expect(screen.overflows()).toEqual([]);
      expect(
        glyphs.filter((glyph, at) => glyph === " " && bg[at] === THEME.paper).length / glyphs.length,
        id,
      ).toBeLessThan(0.5);
      pictures.push(cellsOf(screen).slice(LARGE.columns, LARGE.columns * 27));
    }
    for (const [nth, one] of pictures.entries())
      for (const other of pictures.slice(nth + 1))
        expect(one.filter((cell, at) => cell !== other[at]).length / one.length).toBeGreaterThan(0.25);
  });

  test("every fitting is drawn, even in the smallest window", async () => {
    const screen = await beerHall(undefined, { ascii, reducedMotion: true });
    const pictureWith = (...fittings) => {
      screen.session.state.shop.premises.fittings = fittings;
      return cellsOf(screen.press("escape", "escape"))
        .slice(80, 80 * 11)
        .join();
    };
    const pictures = [pictureWith(), ...content.fittings.map(({ id }) => pictureWith(id))];
    expect(new Set(pictures).size).toBe(pictures.length);
  });
});

test("buying from the dealer fits it, and holding marks it", async () => {
  const screen = await beerHall(({ shopState }) =>
    Object.assign(shopState.premises, { offers: ["boot-wash", "dice-table"] }),
  );
  expect(screen.press("f", "down", "h").text()).toMatch(/Dice table.* held/);
  screen.press("up", "enter");
  expect(screen.session.state.shop.premises).toMatchObject({ offers: ["dice-table"], held: "dice-table" });
});

test.each(["en", "ko"])(
  "in %s the dealer tells of a fitting's own opening, in the smallest window",
  async (language) => {
    const offers = content.openings.flatMap(({ fitting }) => fitting ?? []);
    const screen = await beerHall(
      ({ shopState }) => Object.assign(shopState.premises, { offers, fittings: [] }),
      { language },
    );
    screen.press("f");
    for (const id of offers) {
      expect(screen.text(), id).toMatch(/Each week, for|매주 한 번/);
      expect(screen.overflows()).toEqual([]);
      screen.press("down");
    }
  },
);

test("trade is watched for a few seconds, names what turns people away, and ends by itself or at a key", async () => {
  const soldOut = ({ shopState }) => {
    shopState.markets[0].stores[0].stock[0].amount = 20;
    shopState.markets[0].stores[0].stock.length = 1;
  };
  const screen = await beerHall(soldOut);
  expect(screen.press("e").advance(2800).text()).toContain("Sold out!");
  expect(screen.advance(1000).advance(20).text()).not.toContain("open for trade");
  expect((await beerHall(soldOut)).press("e", "x").text()).not.toContain("open for trade");
});

test("the picture stops moving by itself", async () => {
  const screen = await beerHall();
  const first = cellsOf(screen);
  const later = cellsOf(screen.advance(3000));
  expect(later).not.toEqual(first);
  expect(cellsOf(screen.advance(1000))).toEqual(later);
});

test("the dealer and the posts work in the plain mode", async () => {
  const answers = script("f", /^Builder/, /^A larger kitchen/, "0", "0", "n", /^Part-timers/, "1", /^Door/);
  const { state, heard } = await listen("campaign", answers, { from: "premises/a-beer-hall-in-summer" });
  expect(heard).toContain("Kitchen +15");
  expect([state.shop.premises.extensions, state.shop.markets[0].stores[0].staff[0].life.post]).toEqual([
    { kitchen: 1 },
    "door",
  ]);
});
