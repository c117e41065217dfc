import type { ReactElement } from "react";
import type { Sprite } from "../../engine/entries.js";
import { widthOf } from "../../terminal/text.js";
import { useApp, useAscii } from "../host.js";
import { Canvas } from "../scene/canvas.js";
import { type Surface, widest } from "../scene/surface.js";
import { THEME } from "../theme.js";

const SKY = [0x0d0b1f, 0x141032, 0x1d1545, 0x2b1b56, 0x41225e];
const RIDGES = [
  { colour: 0x3a2f6e, outline: 0x7a6cc0, peak: 0.72, height: 0.84, slope: 0.62 },
  { colour: 0x241c4a, outline: 0x574a94, peak: 0.16, height: 0.62, slope: 0.5 },
];
const STREET = 0x2b2636;
/** The row of the shop sprite, in cells, that carries its sign. */
const SIGN_ROW = 1;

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

/** The shop at the foot of the mountain. It stands still: an idle screen writes nothing. */
export function TitleScene({ columns, rows }: { columns: number; rows: number }): ReactElement {
  const { content, t } = useApp();
  const ascii = useAscii();
  function paint(surface: Surface): void {
    const place = (sprite: Sprite | undefined, across: number, row: number): void => {
      if (!sprite) return;
      const column = Math.round((columns - widest(sprite.pixels)) * across);
      if (!ascii) {
        surface.sprite(sprite, column, row * 2);
        return;
      }
      for (const [down, line] of sprite.ascii.entries()) {
        surface.text(column + line.search(/\S|$/), row + down, " ".repeat(line.trim().length), THEME.ink);
      }
      surface.asciiSprite(sprite, column, row);
    };
    const { shopfront, moon, wisp, dokkaebi } = content.art;
    const standing = (sprite: Sprite | undefined): number => rows - 1 - (sprite?.ascii.length ?? 0);
    paintSky(surface, ascii);
    place(moon, 0.14, 1);
    paintRidges(surface, ascii);
    place(wisp, 0.76, Math.round(rows * 0.4));
    place(wisp, 0.9, Math.round(rows * 0.52));
    if (ascii) surface.text(0, rows - 1, "=".repeat(columns), THEME.faint);
    else surface.fill(0, rows * 2 - 2, columns, 2, STREET);
    place(shopfront, 0.25, standing(shopfront));
    place(dokkaebi, 0.93, standing(dokkaebi));
    const shopWidth = widest(shopfront?.pixels ?? []);
    const name = t("app.sign");
    const signColumn = Math.round((columns - shopWidth) * 0.25) + ((shopWidth - widthOf(name)) >> 1);
    surface.text(signColumn, standing(shopfront) + SIGN_ROW, name, 0xffe9a8, undefined, true);
  }
  return <Canvas columns={columns} rows={rows} paint={paint} />;
}
