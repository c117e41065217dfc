// Still scenes: the village, a stage seen from afar, and the moment of death.

import type { ReactElement } from "react";
import type { Content } from "../../../content/systems/index.js";
import { entry, findEntry } from "../../../engine/entries.js";
import type { NightStage, Scenery } from "../../../engine/night/climb/content.js";
import type { Field } from "../../../engine/night/fight/field.js";
import { landOf, TILE } from "../../../engine/night/fight/land.js";
import { PX } from "../../../engine/night/fight/space.js";
import { THEME } from "../../../text/theme.js";
import { useApp, useAscii } from "../../host.js";
import { Canvas } from "../../scene/canvas.js";
import { artOf } from "../../scene/sprites.js";
import { paintField } from "./field.js";
import { Pen } from "./pen.js";
import { paintBackdrop, paintGround } from "./scenery.js";

interface Size {
  columns: number;
  rows: number;
}

interface StillProps extends Size {
  camera?: number;
  /** Rows of the world that are cut off at the bottom. */
  cut?: number;
  draw(pen: Pen, content: Content): void;
}

function Still({ columns, rows, camera = 0, cut = 1, draw }: StillProps): ReactElement {
  const { content } = useApp();
  const ascii = useAscii();
  return (
    <Canvas
      columns={columns}
      rows={rows}
      paint={(surface) => draw(new Pen(surface, ascii, camera, rows + cut), content)}
    />
  );
}

function paintClearing(pen: Pen, content: Content, scenery: Scenery, bare: boolean): void {
  paintBackdrop(pen, content, { scenery, camera: 0, bare });
  paintGround(pen, landOf(content, [content.nightRules.clearing]), scenery);
}

/** Pixels across and up: two recruits in the yard, two on the roof, one on the jars and one afloat. */
const PERCHES = [
  [53, 0],
  [43, 0],
  [8, 10],
  [18, 10],
  [29, 6],
  [39, 11],
] as const;

/** The yard behind the shop, with those who have followed you home. */
export function VillagePicture({ recruits, ...size }: Size & { recruits: readonly string[] }): ReactElement {
  function draw(pen: Pen, content: Content): void {
    const stand = (name: string, x: number): void =>
      pen.sprite(artOf(content.art, `night-${name}`), x * PX, TILE);
    const [first] = content.nightStages;
    if (first) paintClearing(pen, content, first.scenery, true);
    stand("hanok", 13);
    stand("jars", 32);
    stand("gate", 71);
    for (const [index, [x, y]] of PERCHES.entries()) {
      const sprite = findEntry(content.enemies, recruits[index] ?? "")?.sprite;
      if (sprite) pen.sprite(sprite, x * PX, TILE + y * PX);
    }
    stand("hero", 61);
  }
  return <Still {...size} draw={draw} />;
}

/** A stage with its boss, who is a shadow until it has been beaten. */
export function StagePicture({
  stage,
  beaten,
  ...size
}: Size & { stage: NightStage; beaten: boolean }): ReactElement {
  function draw(pen: Pen, content: Content): void {
    paintClearing(pen, content, stage.scenery, false);
    pen.sprite(artOf(content.art, "night-hero"), pen.xAt(6), TILE);
    const { sprite } = entry(content.bosses, stage.lair.boss);
    pen.sprite(sprite, pen.xAt(size.columns - 14), TILE, {
      flip: true,
      colour: beaten ? undefined : THEME.faint,
    });
  }
  return <Still {...size} draw={draw} />;
}

/** The field as it was left, cut to the rows around the hero. */
export function LastMoment({
  stage,
  field,
  ...size
}: Size & { stage: NightStage; field: Field }): ReactElement {
  const { x, y } = field.hero;
  function draw(pen: Pen, content: Content): void {
    paintField(
      pen,
      content,
      stage,
      { ...field, shots: [], flashes: [] },
      { calm: true, bare: pen.ascii, puffs: [] },
    );
    pen.label(x, y + 11 * PX, pen.ascii ? "\\V/" : " ▼ ", THEME.paper, THEME.gold);
  }
  return (
    <Still
      {...size}
      camera={field.camera}
      cut={Math.max(0, Math.round(y / PX / 2) + 7 - size.rows)}
      draw={draw}
    />
  );
}
