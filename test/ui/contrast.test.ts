import { describe, expect, test } from "vitest";
import { mountExhibit } from "../../src/gallery/testing.js";
import { appearanceOf, contrast, difference } from "../../src/terminal/vision.js";
import { legible, THEME } from "../../src/text/theme.js";
import { CONTRAST_THEME, contrasted, PLANES } from "../../src/ui/contrast.js";
import { tintsOf } from "../../src/ui/lab/tints.js";
import { content } from "../support/content.js";
import { closing } from "../support/screens.js";

// `difference` and `contrast` give the worst of typical sight, protanopia, deuteranopia and tritanopia.
const least = (measure, some, others) =>
  Math.min(...some.flatMap((a) => others.map((b) => measure(appearanceOf(a), appearanceOf(b)))));
const closest = (colours) =>
  Math.min(...colours.map((colour, at) => least(difference, [colour], colours.slice(at + 1))));
const inks = ({ paper, band, faint, ...rest }) => Object.values(rest);
const shades = (plane) => [
  ...new Set(Array.from({ length: 256 }, (_, grey) => contrasted(grey * 0x010101, plane))),
];

test("the simulation confuses what each dichromacy confuses", () => {
  const seen = (a, b) =>
    appearanceOf(a).map(
      ({ lab }, vision) =>
        Math.hypot(...lab.map((value, at) => value - appearanceOf(b)[vision].lab[at])) < 12,
    );
  // Typical sight, protanopia, deuteranopia, tritanopia.
  expect(seen(0xff0000, 0x6d5f00)).toEqual([false, true, false, false]);
  expect(seen(0xff0000, 0xa39000)).toEqual([false, false, true, false]);
  expect(seen(0x0000ff, 0x006087)).toEqual([false, false, false, true]);
  expect(least(contrast, [0], [0xffffff])).toBeCloseTo(21, 1);
});

test("the text colours are readable and apart for everyone, as the usual ones are not", () => {
  const { paper, band } = CONTRAST_THEME;
  expect(least(contrast, inks(CONTRAST_THEME), [paper, band])).toBeGreaterThan(4.5);
  expect(closest(inks(CONTRAST_THEME))).toBeGreaterThan(20);
  expect(closest(inks(THEME))).toBeLessThan(20);
});

test("the player, friends and dangers stand out from the scenery and from each other", () => {
  const planes = Object.keys(PLANES);
  for (const [at, plane] of planes.entries())
    expect(least(difference, shades(plane), planes.slice(at + 1).flatMap(shades))).toBeGreaterThan(19);
  expect(least(contrast, ["self", "friend", "danger"].flatMap(shades), shades("scenery"))).toBeGreaterThan(3);
});

test("no two materials look alike, and each has a glyph of its own", () => {
  const tints = [...tintsOf(content).values()];
  expect(closest(tints)).toBeGreaterThan(7);
  expect(least(contrast, tints, [CONTRAST_THEME.paper])).toBeGreaterThanOrEqual(2);
  expect(new Set(content.materials.map(({ glyph }) => glyph)).size).toBe(content.materials.length);
});

describe.each([true, false])("on screen (ASCII: %s)", (ascii) => {
  async function shown(id, highContrast = true) {
    const screen = closing(await mountExhibit(id, { ascii, highContrast })).advance(
      id === "travel/lesson" ? 2600 : 1500,
    );
    const { fg, bg, glyphs } = screen.cells();
    const coloursFrom = (first) =>
      new Set([...bg.slice(first), ...fg.filter((_, at) => at >= first && glyphs[at] !== " ")]);
    return {
      text: screen.text(),
      colours: coloursFrom(0),
      inPanels: coloursFrom(
        80 *
          screen
            .text()
            .split("\n")
            .findIndex((row) => row.includes("1 Cook")),
      ),
    };
  }

  test.each(["travel/lesson", "night/fight"])("%s is drawn in the checked colours alone", async (id) => {
    const { colours } = await shown(id);
    const checked = [...Object.values(CONTRAST_THEME), ...Object.keys(PLANES).flatMap(shades)];
    expect([...colours].filter((colour) => !checked.includes(colour))).toEqual([]);
    for (const plane of ["self", "danger"])
      expect(shades(plane).some((colour) => colours.has(colour))).toBe(true);
  });

  test("the shop has the checked text colours alone, and the beaker marks its materials", async () => {
    // Above the day's panels is the shop's picture, which keeps its own colours as portraits do.
    const colours = [
      ...(await shown("campaign/first-morning")).inPanels,
      ...(await shown("campaign/week-board")).colours,
    ];
    expect(colours.filter((colour) => !Object.values(CONTRAST_THEME).includes(colour))).toEqual([]);
    const water = tintsOf(content).get("water");
    const lab = await shown("lab/aiming");
    expect([lab.colours.has(ascii ? legible(water) : water), /~{8}/.test(lab.text)]).toEqual([true, true]);
    expect(/~{8}/.test((await shown("lab/aiming", false)).text)).toBe(ascii);
  });
});
