// The busiest moment of each boss and each stage, in both looks.
import { describe, expect, test } from "vitest";
import { isHarmful } from "../../../src/engine/night/fight/hazards.js";
import { busiestAmbush, busiestLair } from "../../../src/gallery/busiest.js";
import { Cells } from "../../../src/terminal/cells.js";
import { widthOf } from "../../../src/terminal/text.js";
import { sceneryOf } from "../../../src/ui/night/scene/backdrop.js";
import { SHADES } from "../../../src/ui/night/scene/danger-look.js";
import { paintField } from "../../../src/ui/night/scene/field.js";
import { View } from "../../../src/ui/night/scene/view.js";
import { Scene } from "../../../src/ui/scene/scene.js";
import { Surface } from "../../../src/ui/scene/surface.js";
import { BANNER_WIDTH } from "../../../src/ui/scene/words.js";
import { content } from "../../support/content.js";

function picture({ kit }, stage, field, ascii) {
  const cells = new Cells(80, 20);
  const view = new View(
    new Scene(new Surface(cells, { x: 0, y: 0, width: 80, height: 20 }), ascii),
    field.camera,
  );
  paintField(view, content, sceneryOf(content, stage), field, { calm: true, bare: false, kit, puffs: [] });
  /** The cells of a box, each as its glyph and colours. */
  const within = (box) => {
    const { x, y, width, height } = view.rect(box);
    return [...cells.glyphs.keys()]
      .filter(
        (at) =>
          at % 80 >= x &&
          at % 80 < x + width &&
          2 * Math.floor(at / 80) + 1 >= y &&
          2 * Math.floor(at / 80) < y + height,
      )
      .map((at) => [cells.glyphs[at], cells.fg[at], cells.bg[at]]);
  };
  return { within, colours: new Set([...cells.fg, ...cells.bg]) };
}

describe.each(content.nightStages)("at $id", (stage) => {
  const moments = [busiestLair, busiestAmbush].map((find) => find(content, stage.id).night);

  test.each([true, false])(
    "with ASCII %s, nothing covers the hero, and only dangers have their look",
    (ascii) => {
      for (const night of moments) {
        const { field } = night;
        const draw = (changes) => picture(night, stage, { ...field, ...changes }, ascii);
        const [all, safe] = [draw({}), draw({ foes: [], hazards: [] })];
        // The chest, which every hero's figure fills.
        const chest = { ...field.hero, y: field.hero.y + 180, w: 60, h: 120 };
        const alone = draw({ foes: [], hazards: [], shots: [], flashes: [], pickups: [] });
        expect(all.within(chest)).toEqual(alone.within(chest));
        const reds = Object.values(SHADES).map(({ backing, outline }) => (ascii ? backing : outline));
        expect([all, safe].map(({ colours }) => reds.some((red) => colours.has(red)))).toEqual([true, false]);
        for (const danger of [
          ...field.foes.filter(isHarmful),
          ...field.hazards.filter(({ life }) => life > 0),
        ]) {
          // With the turf under it, where its mark is cut.
          const box = { ...danger, y: danger.y - 120, w: danger.w + 120, h: danger.h + 240 };
          if (all.within(box).length > 0)
            expect(all.within(box), danger.kind ?? danger.cause).not.toEqual(safe.within(box));
        }
      }
    },
  );
});

test("an enemy's introduction is one line, so that it never hides the party's", () => {
  const lines = content.enemies.flatMap(({ name, tip }) =>
    ["ko", "en"].map((it) => `${name[it]}: ${tip[it]}`),
  );
  expect(lines.filter((line) => widthOf(line) > BANNER_WIDTH)).toEqual([]);
});
