import type { ReactElement } from "react";
import { entry } from "../../engine/entries.js";
import { useApp, useAscii } from "../host.js";
import { Canvas } from "../scene/canvas.js";
import type { Surface } from "../scene/surface.js";
import { paintBackdrop, paintGround } from "./backdrop.js";
import { Brush, scaleFor } from "./brush.js";

interface PostcardProps {
  stage: string;
  columns: number;
  rows: number;
}

/** The width at which a city's landmarks are composed. A narrower card shows the middle of it. */
const COMPOSED = 80;
/** The cells that show enough of a skyline. */
const SKYLINE = { columns: 60, rows: 15 };

/** A city's skyline, standing still. */
export function Postcard({ stage, columns, rows }: PostcardProps): ReactElement {
  const { content } = useApp();
  const ascii = useAscii();
  function paint(surface: Surface): void {
    const brush = new Brush(surface, ascii, scaleFor(surface, ascii, SKYLINE));
    const scenery = entry(content.travelScenery, stage);
    const ground = brush.height - 2;
    const scroll = (Math.max(0, (COMPOSED - brush.width) >> 1) * 100) / (scenery.landmarks.pace || 100);
    paintBackdrop(brush, scenery, { scroll, horizon: ground, ground, plain: scroll > 0 });
    paintGround(brush, scenery, ground);
  }
  return <Canvas columns={columns} rows={rows} paint={paint} />;
}
