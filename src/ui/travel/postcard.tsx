import type { ReactElement } from "react";
import { entry } from "../../engine/entries.js";
import { useApp } from "../host.js";
import { SceneCanvas } from "../scene/canvas.js";
import type { Scene } from "../scene/scene.js";
import { paintBackdrop, paintRoad } from "./backdrop.js";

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
  function paint(scene: Scene): void {
    const scenery = entry(content.travelScenery, stage);
    const ground = scene.height - 2;
    const scroll = (Math.max(0, (COMPOSED - scene.width) >> 1) * 100) / (scenery.landmarks.pace || 100);
    paintBackdrop(scene, scenery, { scroll, horizon: ground, ground, plain: scroll > 0 });
    paintRoad(scene, scenery, () => ground);
  }
  return <SceneCanvas columns={columns} rows={rows} least={SKYLINE} paint={paint} />;
}
