// Still scenes: the village, a stage seen from afar, and the moment of death.
import type { ReactElement } from "react";
import { entry, findEntry } from "../../../engine/entries.js";
import type { NightStage } from "../../../engine/night/content.js";
import { landOf, TILE } from "../../../engine/night/land.js";
import { PX } from "../../../engine/night/space.js";
import type { Field } from "../../../engine/night/state.js";
import { clamp } from "../../../engine/numbers.js";
import { useApp, useAscii } from "../../host.js";
import { Canvas } from "../../scene/canvas.js";
import { THEME } from "../../theme.js";
import { paintField } from "./field.js";
import { Pen } from "./pen.js";
import { artOf, paintBackdrop, paintGround } from "./scenery.js";

interface Size {
  columns: number;
  rows: number;
}

/** The yard behind the shop, with everyone who has followed you home. */
export function VillagePicture({
  columns,
  rows,
  recruits,
}: Size & { recruits: readonly string[] }): ReactElement {
  const { content } = useApp();
  const ascii = useAscii();
  const scenery = content.nightStages[0]?.scenery;
  return (
    <Canvas
      columns={columns}
      rows={rows}
      paint={(surface) => {
        if (!scenery) return;
        const pen = new Pen(surface, ascii, 0, rows + 1);
        const stand = (name: string, x: number): void => pen.sprite(artOf(content.art, name), x * PX, TILE);
        paintBackdrop(pen, content, { scenery, camera: 0, bare: true });
        paintGround(pen, landOf(content, [content.nightRules.clearing]), scenery);
        stand("hanok", 13);
        stand("jars", 32);
        stand("gate", 71);
        for (const [index, id] of recruits.slice(0, 6).entries()) {
          const sprite = findEntry(content.enemies, id)?.sprite;
          const [x, y] = index < 2 ? [53 - index * 10, 0] : [(index - 2) * 10 + 6, index < 4 ? 10 : 7];
          if (sprite) pen.sprite(sprite, x * PX, TILE + y * PX);
        }
        stand("hero", 61);
      }}
    />
  );
}

/** A stage with its boss, who is a shadow until it has been beaten. */
export function StagePicture({
  columns,
  rows,
  stage,
  beaten,
}: Size & { stage: NightStage; beaten: boolean }): ReactElement {
  const { content } = useApp();
  const ascii = useAscii();
  return (
    <Canvas
      columns={columns}
      rows={rows}
      paint={(surface) => {
        const pen = new Pen(surface, ascii, 0, rows + 1);
        const { scenery, lair } = stage;
        paintBackdrop(pen, content, { scenery, camera: 0 });
        paintGround(pen, landOf(content, [content.nightRules.clearing]), scenery);
        pen.sprite(artOf(content.art, "hero"), 6 * PX, TILE);
        const colour = beaten ? undefined : THEME.faint;
        pen.sprite(entry(content.bosses, lair.boss).sprite, pen.xAt(columns - 14), TILE, {
          flip: true,
          colour,
        });
      }}
    />
  );
}

/** The field as it was left, cut to the rows around the hero. */
export function LastMoment({
  columns,
  rows,
  stage,
  field,
}: Size & { stage: NightStage; field: Field }): ReactElement {
  const { content } = useApp();
  const ascii = useAscii();
  return (
    <Canvas
      columns={columns}
      rows={rows}
      paint={(surface) => {
        const { x, y } = field.hero;
        const pen = new Pen(
          surface,
          ascii,
          field.camera,
          rows + clamp(Math.round(y / PX / 2) + 7 - rows, 0, 20),
        );
        paintField(
          pen,
          content,
          stage,
          { ...field, shots: [], flashes: [] },
          { calm: true, bare: ascii, puffs: [] },
        );
        pen.label(x, y + 11 * PX, pen.ascii ? "\\V/" : " ▼ ", THEME.paper, THEME.gold);
      }}
    />
  );
}
