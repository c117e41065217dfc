import type { ReactElement } from "react";
import { findEntry, type Sprite } from "../../engine/entries.js";
import { mix } from "../../terminal/colour.js";
import { widthOf } from "../../terminal/text.js";
import { THEME } from "../../text/theme.js";
import { useApp, useAscii } from "../host.js";
import { Canvas } from "../scene/canvas.js";
import { legibleSprite } from "../scene/sprites.js";
import { type Surface, widest } from "../scene/surface.js";

const SKY = [0x0d0b1f, 0x141032, 0x1d1545, 0x2b1b56, 0x41225e];
const RIDGES = [
  { colour: 0x3a2f6e, outline: 0x7a6cc0, peak: 0.72, height: 0.84, slope: 0.62 },
  { colour: 0x241c4a, outline: 0x574a94, peak: 0.16, height: 0.62, slope: 0.5 },
];
const STREET = 0x2b2636;
/** The row of the shop sprite, in cells, that carries its sign. */
const SIGN_ROW = 1;
/** The spirit who calls for each item of the menu. The dokkaebi takes the rest. */
const CUSTOMERS: Record<string, string> = {
  continue: "maiden",
  arcade: "gangsi",
  daily: "crow",
  collection: "shoe-thief",
  book: "reaper",
  settings: "egg-ghost",
  quit: "water-ghost",
};
/** How far across the spare width the shop stands. */
const SHOP_ACROSS = 0.1;
const LANTERNS = 9;

/** Pixels from the top to the ridge line. The small teeth keep it from being a bare triangle. */
function ridgeTop({ peak, height, slope }: (typeof RIDGES)[number], x: number, surface: Surface): number {
  const teeth = Math.abs((x % 14) - 7) * 0.45;
  return Math.round(surface.rows * 2 * (1 - height) + Math.abs(x - peak * surface.columns) * slope + teeth);
}

function paintSky(surface: Surface, ascii: boolean): void {
  const band = Math.ceil(surface.rows / SKY.length) * 2;
  if (!ascii)
    for (const [index, colour] of SKY.entries()) surface.fill(0, index * band, surface.columns, band, colour);
  for (let star = 0; star < surface.columns / 3; star++) {
    const [x, y] = [
      (star * star * 7 + star * 23) % surface.columns,
      (star * 11 + star * star) % surface.rows,
    ];
    if (ascii) surface.glyph(x, y >> 1, star % 4 === 0 ? "*" : ".", THEME.dim);
    else surface.pixel(x, y, star % 4 === 0 ? THEME.ink : 0x6a6296);
  }
}

function paintRidges(surface: Surface, ascii: boolean): void {
  for (const ridge of RIDGES) {
    for (let x = 0; x < surface.columns; x++) {
      const top = ridgeTop(ridge, x, surface);
      if (!ascii) {
        surface.fill(x, top, 1, surface.rows * 2, ridge.colour);
        continue;
      }
      const [before, here, after] = [x - 1, x, x + 1].map((at) => ridgeTop(ridge, at, surface) >> 1) as [
        number,
        number,
        number,
      ];
      for (let row = here; row < surface.rows; row++) surface.glyph(x, row, " ", ridge.outline);
      surface.glyph(x, here, before > here ? "/" : after > here ? "\\" : "-", ridge.outline);
    }
  }
}

/** Someone has hung lanterns all the way to the top. */
function paintTrail(surface: Surface, ascii: boolean): void {
  const [ridge] = RIDGES as [(typeof RIDGES)[number]];
  const peak = Math.round(ridge.peak * surface.columns);
  const top = ridgeTop(ridge, peak, surface);
  for (let step = 0; step < LANTERNS; step++) {
    const [x, y] = [peak + Math.round(Math.sin(step * 1.1) * step), top + 2 + step * 2];
    if (ascii) surface.glyph(x, y >> 1, "'", THEME.gold);
    else surface.pixel(x, y, mix(ridge.colour, THEME.gold, 0.4 + (0.6 * step) / LANTERNS));
  }
}

function paintSpeech(surface: Surface, words: string, column: number, row: number): void {
  const width = widthOf(words) + 2;
  surface.text(
    Math.min(column - (width >> 1), surface.columns - width - 1),
    row,
    ` ${words} `,
    THEME.paper,
    THEME.ink,
  );
  surface.glyph(column, row + 1, "\\", THEME.ink);
}

/** The shop at the foot of the mountain, with a customer for the menu item that is `at`. It stands still: an idle screen writes nothing. */
export function TitleScene({
  at,
  columns,
  rows,
}: {
  at: string;
  columns: number;
  rows: number;
}): ReactElement {
  const { content, t } = useApp();
  const ascii = useAscii();
  function paint(surface: Surface): void {
    const place = (sprite: Sprite | undefined, across: number, row: number, flip = false): void => {
      if (!sprite) return;
      const column = Math.round((columns - widest(sprite.pixels)) * across);
      if (!ascii) {
        surface.sprite(sprite, column, (row + sprite.ascii.length) * 2 - sprite.pixels.length, { flip });
        return;
      }
      for (const [down, line] of sprite.ascii.entries()) {
        const indent = flip ? widest(sprite.ascii) - line.length : line.search(/\S|$/);
        surface.text(column + indent, row + down, " ".repeat(line.trim().length), THEME.ink);
      }
      surface.asciiSprite(legibleSprite(sprite), column, row, { flip });
    };
    const { shopfront, moon, wisp, dokkaebi } = content.art;
    const standing = (sprite: Sprite | undefined): number => rows - 1 - (sprite?.ascii.length ?? 0);
    paintSky(surface, ascii);
    place(moon, 0.14, 1);
    paintRidges(surface, ascii);
    paintTrail(surface, ascii);
    place(wisp, 0.42, Math.round(rows * 0.28));
    if (ascii) surface.text(0, rows - 1, "=".repeat(columns), THEME.faint);
    else surface.fill(0, rows * 2 - 2, columns, 2, STREET);
    const shopWidth = widest(shopfront?.pixels ?? []);
    const shopColumn = Math.round((columns - shopWidth) * SHOP_ACROSS);
    // The window's light, on the street.
    for (let down = 0; !ascii && down < 2; down++)
      surface.fill(
        shopColumn + 3 - down,
        rows * 2 - 2 + down,
        17 + 2 * down,
        1,
        mix(STREET, THEME.gold, 0.4 - 0.18 * down),
      );
    place(shopfront, SHOP_ACROSS, standing(shopfront));
    const spirit = findEntry(content.enemies, CUSTOMERS[at] ?? "")?.sprite;
    place(spirit ?? dokkaebi, 0.9, standing(spirit ?? dokkaebi), spirit !== undefined);
    paintSpeech(
      surface,
      t.unchecked(`title.${at}.said`),
      Math.round(columns * 0.84),
      standing(spirit ?? dokkaebi) - 2,
    );
    const name = t("app.sign");
    const signColumn = shopColumn + ((shopWidth - widthOf(name)) >> 1);
    surface.text(signColumn, standing(shopfront) + SIGN_ROW, name, 0xffe9a8, undefined, true);
  }
  return <Canvas columns={columns} rows={rows} paint={paint} />;
}
