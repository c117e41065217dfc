import type { ReactElement } from "react";
import type { Sprite } from "../../../engine/entries.js";
import { sum } from "../../../engine/numbers.js";
import { type Report, TURNED_AWAY } from "../../../engine/shop/report.js";
import { THEME } from "../../../text/theme.js";
import { useApp } from "../../host.js";
import { useAnimation } from "../../kit/animation.js";
import { useWidth } from "../../kit/line.js";
import { SceneCanvas } from "../../scene/canvas.js";
import type { Scene } from "../../scene/scene.js";
import { widest } from "../../scene/sprites.js";

export const STREET_ROWS = 5;
/** Customers that one figure stands for. */
const CROWD = 8;
const STRIDE = 5;
const TICKS = 40;
const COATS = [0x5aa0e0, 0xe07a9a, 0x6cc08a, 0xb89ae8, 0xe8b860];

/** The day's customers walking home: with a box if they were served, and grey if they were not. */
export function StreetScene({ report }: { report: Report }): ReactElement {
  const { art } = useApp().content;
  const columns = useWidth();
  const { tick } = useAnimation(TICKS, { passThrough: true });
  const served = Math.ceil(report.sold / CROWD);
  const everyone = served + Math.round(sum(TURNED_AWAY, (reason) => report.turnedAway[reason]) / CROWD);

  function paint(scene: Scene): void {
    const draw = (sprite: Sprite | undefined, column: number, coat?: number): void => {
      const palette = coat === undefined ? undefined : { c: coat };
      if (sprite) scene.sprite(sprite, column, scene.height - 1, { palette });
    };
    const door = widest(art.stall?.pixels ?? []) + 1;
    const stride = Math.min(STRIDE, (columns - door - STRIDE) / Math.max(1, everyone));
    scene.fill(0, STREET_ROWS * 2 - 1, columns, 1, THEME.band);
    for (let nth = everyone - 1; nth >= 0; nth--) {
      const column = door + Math.round((nth * stride * tick()) / TICKS);
      if (nth < served) draw(art.diner, column, COATS[(nth + report.day) % COATS.length]);
      else draw(art.unfed, column);
    }
    draw(art.stall, 0);
    // On some days a spirit is drawn at the end of the street.
    if (report.day % 5 === 3) draw(art.wisp, columns - 4);
  }
  return <SceneCanvas columns={columns} rows={STREET_ROWS} paint={paint} />;
}
