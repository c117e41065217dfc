import type { ReactElement } from "react";
import { findEntry, type Sprite } from "../../engine/entries.js";
import { mix } from "../../terminal/colour.js";
import { widthOf } from "../../terminal/text.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { SceneCanvas } from "../scene/canvas.js";
import { paintBands, paintSkyline } from "../scene/landscape.js";
import type { Scene } from "../scene/scene.js";
import { widest } from "../scene/sprites.js";
import type { Surface } from "../scene/surface.js";

export type TitleItem = "continue" | "new" | "arcade" | "daily" | "collection" | "book" | "settings" | "quit";

const SKY = [0x0d0b1f, 0x141032, 0x1d1545, 0x2b1b56, 0x41225e];
const RIDGES = [
  { colour: 0x3a2f6e, peak: 0.72, height: 0.84, slope: 0.62 },
  { colour: 0x241c4a, peak: 0.16, height: 0.62, slope: 0.5 },
] as const;
const STREET = 0x2b2636;
/** The row of the shop sprite, in cells, that carries its sign. */
const SIGN_ROW = 1;
/** The enemy drawn as the customer for each menu item. The others get the dokkaebi. */
const CUSTOMERS: Partial<Record<TitleItem, string>> = {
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

function paintSky(scene: Scene): void {
  const { surface } = scene;
  paintBands(scene, SKY, 0, scene.height);
  for (let star = 0; star < surface.columns / 3; star++) {
    const [x, y] = [
      (star * star * 7 + star * 23) % surface.columns,
      (star * 11 + star * star) % surface.rows,
    ];
    scene.dot(x, y, star % 4 === 0 ? "*" : ".", star % 4 === 0 ? THEME.ink : 0x6a6296);
  }
}

function paintRidges(scene: Scene): void {
  for (const ridge of RIDGES) {
    const heightAt = (x: number): number => scene.height - ridgeTop(ridge, x, scene.surface);
    paintSkyline(scene, { base: scene.height, heightAt, colour: ridge.colour });
  }
}

/** A winding line of lanterns up to the peak. */
function paintTrail(scene: Scene): void {
  const { surface } = scene;
  const [ridge] = RIDGES;
  const peak = Math.round(ridge.peak * surface.columns);
  const top = ridgeTop(ridge, peak, surface);
  for (let step = 0; step < LANTERNS; step++) {
    const [x, y] = [peak + Math.round(Math.sin(step * 1.1) * step), top + 2 + step * 2];
    scene.dot(x, y, "'", mix(ridge.colour, THEME.gold, 0.4 + (0.6 * step) / LANTERNS));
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
  at: TitleItem;
  columns: number;
  rows: number;
}): ReactElement {
  const { content, t } = useApp();
  function paint(scene: Scene): void {
    const { surface, ascii } = scene;
    const place = (sprite: Sprite | undefined, across: number, row: number, flip = false): void => {
      if (!sprite) return;
      const column = Math.round((columns - widest(sprite.pixels)) * across);
      scene.sprite(sprite, column, (row + sprite.ascii.length) * 2, { flip });
    };
    const { shopfront, moon, wisp, dokkaebi } = content.art;
    const standing = (sprite: Sprite | undefined): number => rows - 1 - (sprite?.ascii.length ?? 0);
    paintSky(scene);
    place(moon, 0.14, 1);
    paintRidges(scene);
    paintTrail(scene);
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
    const spirit = findEntry(content.figures, CUSTOMERS[at] ?? "")?.sprite;
    place(spirit ?? dokkaebi, 0.9, standing(spirit ?? dokkaebi), spirit !== undefined);
    paintSpeech(surface, t(`title.${at}.said`), Math.round(columns * 0.84), standing(spirit ?? dokkaebi) - 2);
    const name = t("app.sign");
    const signColumn = shopColumn + ((shopWidth - widthOf(name)) >> 1);
    surface.text(signColumn, standing(shopfront) + SIGN_ROW, name, 0xffe9a8, undefined, true);
  }
  return <SceneCanvas columns={columns} rows={rows} paint={paint} />;
}
